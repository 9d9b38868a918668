"""Starhop, a Chinese Checkers engine.

>>> game = Game(players=3)
>>> game.play("c1e5")
>>> Bot().move(game, nodes=5000) in game.legal_moves()
True

Seats are numbered from 0 in the order of play, holes go by name, and times are in milliseconds.
Environments for learners are in `starhop.gymnasium` and `starhop.pettingzoo`.
"""

from starhop import _native
from starhop._batch import Batch, Step
from starhop._board import HOLES, Hole, Move, Seat
from starhop._bot import Analysis, Bot, Explanation, Line, Reason, Solution
from starhop._game import Game, read_pgn
from starhop._native import Error, IllegalMoveError
from starhop._ugi import serve

__version__ = _native.version
__all__ = [
    "HOLES",
    "Analysis",
    "Batch",
    "Bot",
    "Error",
    "Explanation",
    "Game",
    "Hole",
    "IllegalMoveError",
    "Line",
    "Move",
    "Reason",
    "Seat",
    "Solution",
    "Step",
    "read_pgn",
    "serve",
]
