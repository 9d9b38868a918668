"""One seat against Starhop, as a Gymnasium environment. Importing this registers "Starhop-v0"."""

from __future__ import annotations

from typing import Any

import gymnasium

from starhop import Bot, Error, Game, _spaces
from starhop._spaces import Observation


class Env(gymnasium.Env[Observation, int]):
    """The agent plays `seat`, or a random one each game, and bots of `level` play the others.

    `nodes` limits the bots' searches, and `rules` are those of `Game`. The reward is 0 until the
    game ends, and is then as `Game.rewards` gives it. An action that is not in the observation's
    "action_mask" ends the episode with a reward of -1, and `info["illegal"]` says why.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        level: int = 2,
        *,
        seat: int | None = None,
        nodes: int | None = None,
        render_mode: str | None = None,
        **rules: Any,
    ) -> None:
        self._start = Game(**rules)
        self._start.observation(seat)  # Refuses a seat that is not there
        self._fixed_seat = seat
        self._bot = Bot(level, options={"Hash": 2})
        # The full engine would go by time, which no seed repeats.
        self._nodes = 100_000 if nodes is None and level == 20 else nodes
        self.game = self._start.copy()
        self.seat = seat or 0
        self.render_mode = render_mode
        self.observation_space = _spaces.observation_space(self.game)
        self.action_space = _spaces.action_space(self.game)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._bot.set_option("Seed", self.np_random.integers(1, 2**31))
        self._bot.new_game()
        self.game = self._start.copy()
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(self.game.players))
        self._play_until_our_turn()
        return _spaces.observe(self.game, self.seat), {}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        try:
            self.game.play_action(int(action))
        except Error as error:
            return _spaces.observe(self.game, self.seat), -1.0, True, False, {"illegal": str(error)}
        self._play_until_our_turn()
        reward = self.game.rewards()[self.seat]
        return _spaces.observe(self.game, self.seat), reward, self.game.is_over, False, {}

    def action_masks(self) -> Any:
        """The legal actions as booleans, under the name that maskable learners look for."""
        return self.game.action_mask().astype(bool)

    def render(self) -> Any:
        """The position's FEN. In a notebook, `env.unwrapped.game` draws itself."""
        return self.game.fen if self.render_mode else None

    def _play_until_our_turn(self) -> None:
        game = self.game
        while not game.is_over and (game.turn != self.seat or game.seats[self.seat].finished):
            game.play(self._bot.move(game, nodes=self._nodes))


gymnasium.register("Starhop-v0", entry_point="starhop.gymnasium:Env")
