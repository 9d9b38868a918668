"""The engine's search and its coach."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from threading import Event

from starhop import _native
from starhop._board import Move
from starhop._game import Game


@dataclass(frozen=True)
class Line:
    """A move, and then those that the search expects of every seat."""

    moves: tuple[Move, ...]
    score: int
    """The lead of the mover's side; 100 is about one move."""
    mate: int | None
    """The plies to a proven win, or minus those to a proven loss."""
    chances: tuple[float, ...]
    """That each seat's side wins, from 0 to 1."""


@dataclass(frozen=True)
class Analysis:
    """What a search has found."""

    lines: tuple[Line, ...]
    """Best first."""
    depth: int
    nodes: int
    milliseconds: int

    @property
    def move(self) -> Move:
        """The move to play."""
        return self.lines[0].moves[0]


@dataclass(frozen=True)
class Solution:
    """A way home for the mover, with every other marble standing still."""

    moves: tuple[Move, ...]
    """Empty if no way was found."""
    proven: bool
    """Whether there is no shorter way, or with no moves, none at all."""


@dataclass(frozen=True)
class Reason:
    """One sentence from the coach, in which "you" is the mover."""

    tag: str
    text: str
    holes: tuple[str, ...]
    is_route: bool
    """Whether the holes are a path, in order, or only a set."""
    is_warning: bool
    """Whether it counts against the move."""


@dataclass(frozen=True)
class Explanation:
    """How good a move is, and why. Printing it gives the coach's words."""

    move: Move
    reasons: tuple[Reason, ...]
    better: Move | None
    """None if the verdict is "best"."""
    better_reasons: tuple[Reason, ...]
    verdict: str
    """One of "best", "good", "inaccuracy", "mistake" and "blunder"."""
    loss: int
    """Against the best move; 100 is about one move."""
    chances_before: tuple[float, ...]
    chances_after: tuple[float, ...]

    def __str__(self) -> str:
        words = [f"{self.move}: {self.verdict}.", *(reason.text for reason in self.reasons)]
        if self.better:
            words += [f"Better is {self.better}.", *(reason.text for reason in self.better_reasons)]
        return " ".join(words)


class Bot:
    """An engine, which may play in any game.

    Its strength is a `level` from 0, for a child, to 20, the default, or else an `elo` on Starhop's
    own scale. `options` are the engine's, such as `{"Hash": 64, "Threads": 2, "Seed": 1}`.

    A search releases the GIL and answers Ctrl-C. A bot makes one search at a time, so give each
    thread its own.
    """

    def __init__(
        self,
        level: int | None = None,
        *,
        elo: int | None = None,
        options: Mapping[str, object] | None = None,
    ) -> None:
        if level is not None and elo is not None:
            raise _native.Error("give a level or an elo, not both")
        self._options: list[tuple[str, str]] = []
        self._engine = _native.Bot()
        self._process = os.getpid()
        for name, value in {"level": level, "elo": elo, **(options or {})}.items():
            if value is not None:
                self.set_option(name, value)

    def set_option(self, name: str, value: object) -> None:
        """Sets one of the engine's options, or "level" or "elo"."""
        self._own.set(name, str(value))
        self._options = [old for old in self._options if old[0] != name] + [(name, str(value))]

    def new_game(self) -> None:
        """Forgets what earlier searches learned, so that the same searches repeat exactly."""
        self._own.new_game()

    def move(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        clock: int | None = None,
        increment: int | None = None,
        stop: Event | None = None,
    ) -> Move:
        """Chooses a move, but does not play it. The limits are those of `analyse`."""
        return self.analyse(
            game,
            nodes=nodes,
            depth=depth,
            movetime=movetime,
            clock=clock,
            increment=increment,
            stop=stop,
        ).move

    def analyse(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        depth: int | None = None,
        movetime: int | None = None,
        clock: int | None = None,
        increment: int | None = None,
        lines: int = 1,
        infinite: bool = False,
        on_progress: Callable[[Analysis], object] | None = None,
        stop: Event | None = None,
    ) -> Analysis:
        """Searches for the best `lines` moves, until the first limit is met or `stop` is set.

        `clock` and `increment` are the mover's, and times are in milliseconds. With no limit, a
        level takes what it needs, and the full engine a second unless the search is `infinite`.
        `on_progress` is called on this thread as the search deepens.
        """
        listener = None if on_progress is None else lambda found: on_progress(_analysis(found))
        limits = (
            _whole("nodes", nodes),
            _whole("depth", depth),
            _whole("movetime", movetime),
            _whole("clock", clock),
            _whole("increment", increment),
        )
        is_stopped = stop.is_set if stop else None
        return _analysis(
            self._own.analyse(_native_of(game), *limits, lines, infinite, listener, is_stopped)
        )

    def solve(
        self,
        game: Game,
        *,
        nodes: int | None = None,
        movetime: int | None = None,
        on_progress: Callable[[Solution], object] | None = None,
        stop: Event | None = None,
    ) -> Solution:
        """Looks for the mover's fewest moves home. With no limit it takes up to some ten seconds.

        `on_progress` hears of each shorter way, and of a proof.
        """
        listener = None if on_progress is None else lambda found: on_progress(_solution(found))
        limits = _whole("nodes", nodes), _whole("movetime", movetime)
        is_stopped = stop.is_set if stop else None
        return _solution(self._own.solve(_native_of(game), *limits, listener, is_stopped))

    def explain(
        self,
        game: Game,
        move: str | None = None,
        *,
        nodes: int | None = None,
        stop: Event | None = None,
    ) -> Explanation:
        """Judges a legal move, or else the best one, at full strength whatever the level."""
        played, better, verdict, loss, before, after = self._own.explain(
            _native_of(game), move, _whole("nodes", nodes), stop.is_set if stop else None
        )
        better_move, better_reasons = _explained(better) if better else (None, ())
        return Explanation(
            *_explained(played),
            better_move,
            better_reasons,
            verdict,
            loss,
            tuple(before),
            tuple(after),
        )

    def __reduce__(self) -> tuple[Callable[[], Bot], tuple[()]]:
        """A copy or a pickle has its options, but nothing that it has learned."""
        return partial(Bot, options=dict(self._options)), ()

    @property
    def _own(self) -> _native.Bot:
        if self._process != os.getpid():
            # A fork has none of the engine's threads, so it can neither use nor end them.
            self._engine.leak()
            self._engine, self._process = _native.Bot(), os.getpid()
            for name, value in self._options:
                self._engine.set(name, value)
        return self._engine


def _native_of(game: object) -> _native.Game:
    if not isinstance(game, Game):
        raise TypeError(f"expected a starhop.Game, not {type(game).__name__}")
    return game._native


def _whole(name: str, value: float | None) -> int | None:
    if value is None:
        return None
    if not hasattr(value, "__float__") or not abs(value) < 2**63 or value != int(value):
        raise _native.Error(f"{name} cannot be {value!r}; expected a whole number")
    return int(value)


def _analysis(found: _native.AnalysisTuple) -> Analysis:
    lines = tuple(
        Line(tuple(Move(*move) for move in moves), score, mate, tuple(chances))
        for moves, score, mate, chances in found[0]
    )
    return Analysis(lines, *found[1:])


def _solution(found: _native.SolutionTuple) -> Solution:
    return Solution(tuple(Move(*move) for move in found[0]), found[1])


def _explained(explained: _native.ExplainedTuple) -> tuple[Move, tuple[Reason, ...]]:
    move, reasons = explained
    return Move(*move), tuple(Reason(*reason) for reason in reasons)
