"""Every seat as an agent, in a PettingZoo environment."""

from __future__ import annotations

from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from starhop import Game, _spaces
from starhop._spaces import Observation


class Env(AECEnv):  # type: ignore[misc]
    """The agents are "player_0" and so on, in the order of play, and `rules` are those of `Game`.

    Rewards are 0 until the game ends, and are then as `Game.rewards` gives them. An action that is
    not in the observation's "action_mask" raises `IllegalMoveError`, and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": "starhop_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, *, render_mode: str | None = None, **rules: Any) -> None:
        super().__init__()
        self._start = Game(**rules)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(self._start.players)]
        agents = self.possible_agents
        self.observation_spaces = {name: _spaces.observation_space(self._start) for name in agents}
        self.action_spaces = {name: _spaces.action_space(self._start) for name in agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = self._start.copy()
        self.agents = self.possible_agents.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.truncations = dict.fromkeys(self.agents, False)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_game()

    def observe(self, agent: str) -> Observation:
        return _spaces.observe(self.game, self.possible_agents.index(agent))

    def step(self, action: int) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        self.game.play_action(int(action))
        self._follow_game()
        self._accumulate_rewards()

    def render(self) -> str | None:
        """The position's FEN. In a notebook, `env.game` draws itself."""
        return self.game.fen if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _follow_game(self) -> None:
        self.rewards = dict(zip(self.agents, self.game.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self.agent_selection = self.agents[self.game.turn]
