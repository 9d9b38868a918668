"""A bot to start from. It plays under any rules. Change `worth`."""

import math
import random

import starhop

PLACES = {hole.name: (hole.x, hole.y) for hole in starhop.HOLES}


def worth(move: starhop.Move, tip: tuple[float, float]) -> float:
    """Far is good, and better for a marble that has been left behind."""
    if not move.route:
        return 0  # A pass
    before, after = (math.dist(PLACES[hole], tip) for hole in (move.route[0], move.route[-1]))
    return (before - after) * (40 + before + after) + random.random()


def choose(game: starhop.Game) -> starhop.Move:
    target = (PLACES[hole] for hole in game.seats[game.turn].target)
    tip = max(target, key=lambda place: math.hypot(*place))
    return max(game.legal_moves(), key=lambda move: worth(move, tip))


starhop.serve(choose, name="Starter")
