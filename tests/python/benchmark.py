"""Steps a second for a learner that moves at random. Each step gives an observation and a mask."""

import random
import statistics
import time

import starhop


def one_game(players):
    start = starhop.Game(players)
    game = start.copy()
    for _ in range(50_000):
        game.observation()
        game.play_action(random.choice(game.action_mask().view(bool).nonzero()[0]))
        if game.is_over:
            game = start.copy()
    return 50_000


def batch(players):
    games = starhop.Batch(256, starhop.Game(players))
    for _ in range(2000):
        games.step(games.sample())
    return 256 * 2000


def rate(run, players):
    started = time.perf_counter()
    return run(players) / (time.perf_counter() - started)


for run in one_game, batch:
    for players in 2, 6:
        median = statistics.median(rate(run, players) for _ in range(3))
        print(f"{run.__name__}, {players} players: {median:,.0f} steps a second")
