"""Many games at once, for learners."""

from __future__ import annotations

import secrets
from typing import TYPE_CHECKING, NamedTuple

from starhop import _native
from starhop._game import Game

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Step(NamedTuple):
    """Arrays with a row for each game. They are the caller's to keep."""

    observations: NDArray[np.int8]
    """As `Game.observation` gives them, for each game's mover."""
    action_masks: NDArray[np.int8]
    turns: NDArray[np.int8]
    rewards: NDArray[np.float32]
    """For each seat, as `Game.rewards` gives them, from a game that has just ended."""
    ended: NDArray[np.bool_]
    """Where this is true, the first three are of the game that has started in its place."""


class Batch:
    """`size` games from the position of `start`, in which the caller moves for every seat."""

    def __init__(self, size: int, start: Game | None = None, *, seed: int | None = None) -> None:
        seed = secrets.randbits(64) if seed is None else seed % 2**64
        self._native = _native.Batch((start or Game())._native, size, seed)

    def reset(self) -> Step:
        """Starts every game again."""
        return Step(*self._native.reset())

    def step(self, actions: NDArray[np.int64]) -> Step:
        """Plays one action in each game. If any is illegal, it raises and plays none."""
        return Step(*self._native.step(actions))

    def sample(self) -> NDArray[np.int64]:
        """A random legal action for each game, which the seed repeats."""
        return self._native.sample()
