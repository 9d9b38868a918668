"""A game and its record."""

from __future__ import annotations

from typing import TYPE_CHECKING

from starhop import _native, _svg
from starhop._board import Move, Seat

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Game:
    """A game in progress. A call that fails raises `Error` and leaves the game as it was.

    Rules are keywords, such as `Game(players=4, teams="opposite", play_on="places")`. The others
    are `marbles`, `jumps`, `rest_in_other_points`, `target_lock`, `win_rule` and `round_limit`.
    A `fen` gives the players and marbles itself.
    """

    __slots__ = ("_native",)

    def __init__(
        self, players: int | None = None, *, fen: str | None = None, **rules: object
    ) -> None:
        if players is not None:
            rules["players"] = players
        named = [(name.replace("_", ""), str(value)) for name, value in rules.items()]
        self._native = _native.Game(named, fen)

    @staticmethod
    def from_pgn(pgn: str) -> Game:
        """The one game of a text, after its last move. `read_pgn` reads several."""
        return _wrap(_native.Game.of_pgn(pgn))

    @property
    def fen(self) -> str:
        """The position as one line."""
        return self._native.fen()

    @property
    def pgn(self) -> str:
        """The record, with any tags and comments that it was read with."""
        return self._native.pgn()

    @property
    def rules(self) -> dict[str, str]:
        """Every rule by the engine's name for it. `Game(**game.rules)` starts another such game."""
        return dict(self._native.rules())

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._native.players()

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self._native.turn()

    @property
    def round(self) -> int:
        """From 1. It goes up when the turn comes back to seat 0."""
        return self._native.round()

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Each seat's marbles, side and place."""
        return tuple(Seat(*seat) for seat in self._native.seats())

    @property
    def is_over(self) -> bool:
        """Also true of a game read from PGN with a result, such as a resignation."""
        return self._native.is_over()

    @property
    def result(self) -> str | None:
        """Once the game is over: "p1win" to "p6win", "draw", or from PGN, such as "p3forfeit"."""
        return self._native.result() if self.is_over else None

    @property
    def winner(self) -> int | None:
        """The seat that won, or the first seat of the team."""
        return self._native.winner()

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place from 1, or None while it is open."""
        return tuple(seat.place for seat in self.seats)

    @property
    def history(self) -> list[Move]:
        """The moves played so far."""
        return [Move(*move) for move in self._native.history()]

    def legal_moves(self) -> list[Move]:
        """Just the pass, "0000", for a seat that cannot move; none once the game is over."""
        return [Move(*move) for move in self._native.legal_moves()]

    def play(self, move: str) -> None:
        """Plays a move such as "c1e5" or "a1-c1-e7", or raises `IllegalMoveError` to say why."""
        self._native.play(move)

    def undo(self) -> None:
        """Takes back the last move."""
        self._native.undo()

    def copy(self) -> Game:
        """A game with the same record, which goes its own way."""
        return _wrap(self._native.copy())

    def svg(self, size: int = 420) -> str:
        """A picture of the board and the last move, `size` pixels wide."""
        history = self.history
        return _svg.draw(self.seats, history[-1].route if history else (), size)

    def observation(self, seat: int | None = None) -> NDArray[np.int8]:
        """The board as `seat` sees it, the mover by default, in the shape (players, 121).

        Row 0 has a 1 for each of its own marbles, row 1 for the next seat's, and so on. The board
        is turned to put its home at the bottom, and the holes are then in the order of `HOLES`.
        """
        return self._native.observation(self._native.turn() if seat is None else seat)

    def action_mask(self) -> NDArray[np.int8]:
        """A 1 for each legal action.

        Action `121 * k + h` takes the k-th marble in row 0 of the observation to hole h of that
        row. The last action is the pass.
        """
        return self._native.action_mask()

    def play_action(self, action: int) -> None:
        """As `play`, for an action."""
        self._native.play_action(action)

    def action_of(self, move: str) -> int:
        """The action of a legal move."""
        return self._native.action_of(move)

    def move_of(self, action: int) -> Move:
        """The move of a legal action."""
        return Move(*self._native.move_of(action))

    def rewards(self) -> list[float]:
        """For each seat: 0 until the end, and then 1 for a win. The sides' rewards add up to 0."""
        return self._native.rewards()

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    # A pickle holds PGN, which every later release reads.
    def __getstate__(self) -> str:
        return self.pgn

    def __setstate__(self, pgn: str) -> None:
        self._native = _native.Game.restore(pgn)

    def __repr__(self) -> str:
        return f"<starhop.Game {self.fen}>"

    def _repr_svg_(self) -> str:
        return self.svg()


def read_pgn(pgn: str) -> list[Game]:
    """Every game of a text, each after its last move."""
    return [_wrap(game) for game in _native.Game.all_of_pgn(pgn)]


def _wrap(native: _native.Game) -> Game:
    game = Game.__new__(Game)
    game._native = native
    return game
