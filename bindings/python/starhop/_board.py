"""Holes, moves and seats."""

from __future__ import annotations

from dataclasses import dataclass

from starhop import _native


@dataclass(frozen=True)
class Hole:
    """Where to draw a hole: neighbours are 1 apart, the centre is 0, 0, and y grows downwards."""

    name: str
    x: float
    y: float
    point: int | None
    """Its point of the star, clockwise from 0 at the bottom."""


HOLES: tuple[Hole, ...] = tuple(Hole(*hole) for hole in _native.holes())
"""All 121, row by row from a1 to q1."""


class Move(str):
    """A move as the protocol writes it, such as "a1e7", or "0000" for a pass."""

    seat: int
    route: tuple[str, ...]
    """The holes that it visits, with both ends. A pass has none."""

    def __new__(cls, text: str, seat: int, route: tuple[str, ...]) -> Move:  # noqa: PYI034
        move = super().__new__(cls, text)
        move.seat = seat
        move.route = route
        return move

    def __reduce__(self) -> tuple[type[Move], _native.MoveTuple]:
        return Move, (str(self), self.seat, self.route)


@dataclass(frozen=True)
class Seat:
    """One player's marbles, and how they stand."""

    side: int
    """The first seat of its team, or itself."""
    marbles: tuple[str, ...]
    home: tuple[str, ...]
    target: tuple[str, ...]
    point: int
    """The point of the star that is its home."""
    finished: bool
    place: int | None
    """From 1, once it is decided."""
