import importlib
import random

import numpy as np
import pytest

import starhop

RULES = [
    {},
    {"players": 3, "marbles": 15, "jumps": "long"},
    {"players": 4, "teams": "opposite"},
    {"players": 6, "play_on": "places"},
]


@pytest.mark.parametrize("rules", RULES)
def test_actions_are_the_legal_moves_as_the_mover_sees_them(rules):
    game, choice = starhop.Game(**rules), random.Random(1).choice
    for _ in range(60):
        actions = np.flatnonzero(game.action_mask())
        assert sorted(game.move_of(action) for action in actions) == sorted(game.legal_moves())
        action, seat = choice(actions), game.turn
        assert game.action_of(game.move_of(action)) == action
        row = game.observation()[0]
        row[[np.flatnonzero(row)[action // 121], action % 121]] = 0, 1
        game.play_action(action)
        assert (game.observation(seat)[0] == row).all()


def test_every_seat_sees_the_same_start():
    game = starhop.Game(6)
    assert list(np.flatnonzero(game.observation()[0])) == list(range(10))
    assert all((game.observation(seat) == game.observation()).all() for seat in range(6))


@pytest.mark.parametrize("rules", RULES)
def test_a_batch_plays_as_single_games_do(rules):
    start = starhop.Game(round_limit=5, **rules)
    batch, games, ended = starhop.Batch(3, start, seed=1), [start.copy() for _ in range(3)], 0
    for _ in range(12 * start.players):
        actions = batch.sample()
        step = batch.step(actions)
        for at, action in enumerate(actions):
            games[at].play_action(action)
            assert step.ended[at] == games[at].is_over
            assert list(step.rewards[at]) == games[at].rewards()
            if step.ended[at]:
                assert step.rewards[at].sum() == pytest.approx(0, abs=1e-6)
                assert games[at].winner is None or step.rewards[at][games[at].winner] == 1
                games[at], ended = start.copy(), ended + 1
            assert step.turns[at] == games[at].turn
            assert (step.observations[at] == games[at].observation()).all()
            assert (step.action_masks[at] == games[at].action_mask()).all()
    assert ended == 6


def test_one_bad_action_stops_the_whole_step():
    batch = starhop.Batch(2)
    actions = batch.sample()
    with pytest.raises(starhop.IllegalMoveError, match="game 1"):
        batch.step([actions[0], 0])
    with pytest.raises(starhop.Error, match="expected 0 to 1210"):
        batch.step([actions[0], -1])
    with pytest.raises(starhop.Error, match="2 actions"):
        batch.step(actions[:1])
    assert list(batch.step(actions).turns) == [1, 1]


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_the_environment_and_a_better_player_wins(rules):
    gymnasium = pytest.importorskip("gymnasium")
    importlib.import_module("starhop.gymnasium")
    env = gymnasium.make("Starhop-v0", level=0, **rules)
    importlib.import_module("gymnasium.utils.env_checker").check_env(env.unwrapped)

    env.reset(seed=1)
    assert env.step(0)[1:3] == (-1, True)
    observation, _ = env.reset(seed=1)
    game, bot, ended = env.unwrapped.game, starhop.Bot(), False
    while not ended:
        action = game.action_of(bot.move(game, nodes=100))
        assert observation["action_mask"][action]
        observation, reward, ended, _, _ = env.step(action)
    assert reward == 1


@pytest.mark.parametrize("rules", RULES)
def test_pettingzoo_accepts_the_environment(rules):
    pytest.importorskip("pettingzoo")
    checks = importlib.import_module("pettingzoo.test")
    env = importlib.import_module("starhop.pettingzoo").Env(round_limit=20, **rules)
    checks.api_test(env, num_cycles=200)
    assert env.game.players == len(env.possible_agents)
