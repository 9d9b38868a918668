import copy
import doctest
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import starhop

ROOT = Path(__file__).parents[2]
LAST_ROUND = "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40"


def played(*moves, **rules):
    game = starhop.Game(**rules)
    for move in moves:
        game.play(move)
    return game


def test_moves_have_routes_and_can_be_taken_back():
    game = played("c1e5", "o1m7")
    chain = next(move for move in game.legal_moves() if move == "a1e7")
    assert (chain.route, chain.seat) == (("a1", "c1", "e7"), 0)
    game.play(chain)
    assert game.history == ["c1e5", "o1m7", "a1e7"]
    assert "e7" in game.seats[0].marbles
    game.undo()
    assert game.fen == played("c1e5", "o1m7").fen


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("e5e6", starhop.IllegalMoveError, "e5 is empty"),
        ("0000", starhop.IllegalMoveError, "pass"),
        ("héllo\0", starhop.Error, "not a move"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, error, words):
    game = starhop.Game()
    with pytest.raises(error, match=words):
        game.play(move)
    assert game.pgn == starhop.Game().pgn


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"players": 5}, "2, 3, 4 or 6"),
        ({"colour": "red"}, "not a rule"),
        ({"teams": "opposite"}, "Teams"),
        ({"jumps": "long Players=3"}, "Jumps"),
        ({"fen": "A/B A 1"}, "rows"),
        ({"players": 3, "fen": LAST_ROUND}, "the FEN has 2"),
    ],
)
def test_a_bad_start_is_a_value_error(given, words):
    with pytest.raises(ValueError, match=words):
        starhop.Game(**given)


def test_rules_results_and_places():
    game = starhop.Game(4, teams="opposite", rest_in_other_points=False)
    assert [seat.side for seat in game.seats] == [0, 1, 0, 1]
    assert starhop.Game(**game.rules).rules["RestInOtherPoints"] == "false"
    game = played("m6n2", fen=LAST_ROUND, play_on="round")
    assert (game.places, game.result) == ((1, None), None)
    game.play("e7d3")
    assert (game.places, game.result, game.winner) == ((1, 1), "draw", None)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_has_the_record_and_goes_its_own_way(clone):
    game = starhop.Game.from_pgn('[White "Zoë"] [Jumps "long"] 1. c1-e5 {good} o1-m7 *')
    other = clone(game)
    assert other.pgn == game.pgn
    other.undo()
    assert len(game.history) == 2
    assert clone(game.history[0]).route == ("c1", "e5")


def test_the_first_pickle_still_opens():
    game = pickle.loads((ROOT / "tests/data/game-v1.pickle").read_bytes())
    assert (game.history, game.rules["Teams"]) == (["c1e5"], "opposite")


def test_reads_several_games():
    text = "1. c1-e5 1-0\n\n1. d1-e6 *"
    assert [game.winner for game in starhop.read_pgn(text)] == [0, None]
    with pytest.raises(starhop.Error, match="holds 2 games"):
        starhop.Game.from_pgn(text)


def test_draws_every_hole_and_the_last_move():
    svg = ElementTree.fromstring(played("c1e5", players=6)._repr_svg_())
    assert [text.text for text in svg.findall("{*}text")] == [hole.name for hole in starhop.HOLES]
    assert len({circle.get("fill") for circle in svg.findall("{*}circle")}) == 8
    assert len(svg.find("{*}polyline").get("points").split()) == 2


def test_the_examples_run():
    assert doctest.testmod(starhop) == (0, 3)
    names = {}
    for code in re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S):
        if not re.search("serve|gymnasium|pettingzoo", code):
            exec(code, names)
    assert names["game"].history
