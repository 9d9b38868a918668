"""A function as an engine that speaks UGI."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from starhop import _native
from starhop._game import Game, _wrap


def serve(pick: Callable[[Game], str], name: str | None = None) -> None:
    """Speaks UGI on standard input and output, with `pick(game)` choosing each move.

    The script can then enter a match or sit at the board, under any rules. `pick` gets a copy of
    the game and none of the limits of `go`. What it prints goes to standard error.
    """
    engine = _Engine(pick, name or Path(sys.argv[0]).stem)
    for line in sys.stdin:
        if not line.strip():
            continue
        command, *words = line.split()
        for reply in engine.answer(command, words):
            print(reply, flush=True)
        if command == "quit":
            return


class _Engine:
    def __init__(self, pick: Callable[[Game], str], name: str) -> None:
        self._pick = pick
        self._name = " ".join(name.split())
        self._start = Game()
        self._game = Game()
        self._withheld: list[str] = []  # The move of an infinite or pondering search

    def answer(self, command: str, words: list[str]) -> list[str]:
        replies = []
        if command not in ("isready", "query", "debug"):
            replies, self._withheld = self._withheld, []
        if command == "go":
            waits = "infinite" in words or "ponder" in words
            (self._withheld if waits else replies).append(f"bestmove {self._best_move()}")
            return replies
        try:
            return replies + self._answer_at_once(command, words)
        except _native.Error as error:
            return [*replies, f"info string error: {error}"]

    def _answer_at_once(self, command: str, words: list[str]) -> list[str]:
        match command, words:
            case "ugi" | "uci", []:
                return [f"id name {self._name}", "id author unknown", *_options(), f"{command}ok"]
            case "isready", []:
                return ["readyok"]
            case "uginewgame" | "ucinewgame" | "stop" | "ponderhit" | "debug" | "quit", _:
                pass
            case "setoption", ["name", rule, "value", value]:
                self._start = self._game = _game([*self._start.rules.items(), (rule, value)])
            case "position", ["startpos", *moves] | ["fen", "startpos", *moves]:
                self._game = _after(self._start, moves)
            case "position", ["fen", *rest]:
                end = rest.index("moves") if "moves" in rest else len(rest)
                rules = self._start.rules
                del rules["Players"], rules["Marbles"]
                self._game = _after(_game(list(rules.items()), " ".join(rest[:end])), rest[end:])
            case "moves", moves:
                self._game = _after(self._game, moves)
            case "query", ["p1turn"]:
                return [f"response {str(self._game.turn == 0).lower()}"]
            case "query", ["gameover"]:
                return [f"response {str(self._game.is_over).lower()}"]
            case "query", ["moves"]:
                return [" ".join(["response", *self._game.legal_moves()])]
            case "query", ["result"]:
                return [f"response {self._game.result or 'none'}"]
            case _:
                raise _native.Error(f"{' '.join([command, *words])[:60]!a} is not a command")
        return []

    def _best_move(self) -> str:
        if self._game.is_over:
            return "(none)"
        with redirect_stdout(sys.stderr):
            move = self._pick(self._game.copy())
        return self._game.move_of(self._game.action_of(move))


def _game(rules: list[tuple[str, str]], fen: str | None = None) -> Game:
    return _wrap(_native.Game(rules, fen))


def _after(start: Game, moves: list[str]) -> Game:
    game = start.copy()
    for move in moves:
        if move != "moves":
            game.play(move)
    return game


def _options() -> list[str]:
    lines = []
    for name, default, values in _native.rule_options():
        if not values:
            kind = f"spin default {default} min 0 max {_native.most_rounds}"
        elif values == ["true", "false"]:
            kind = f"check default {default}"
        else:
            kind = " var ".join([f"combo default {default}", *values])
        lines.append(f"option name {name} type {kind}")
    return lines
