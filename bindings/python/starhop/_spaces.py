"""What the two environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from starhop._game import Game

Observation = dict[str, NDArray[np.int8]]


def observe(game: Game, seat: int) -> Observation:
    """The board as `seat` sees it, in one row, and its legal actions: none out of turn."""
    mask = game.action_mask()
    if seat != game.turn:
        mask[:] = 0
    return {"observation": game.observation(seat).ravel(), "action_mask": mask}


def observation_space(game: Game) -> spaces.Space[Any]:
    return spaces.Dict(
        {key: spaces.Box(0, 1, value.shape, np.int8) for key, value in observe(game, 0).items()}
    )


def action_space(game: Game) -> spaces.Space[Any]:
    return spaces.Discrete(len(game.action_mask()))
