import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
from functools import partial
from pathlib import Path

import pytest

import starhop


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_plays_a_whole_game_with_the_engines_moves_and_scores(build, players):
    game, bot, scores = starhop.Game(players), starhop.Bot(), []
    while not game.is_over:
        found = bot.analyse(game, nodes=200)
        scores.append(found.lines[0].mate or found.lines[0].score)
        game.play(found.move)
    commands = "".join(f"go nodes 200\nmoves {move}\n" for move in game.history)
    lines = subprocess.check_output(
        [build / "starhop", "--option", f"Players={players}"], input=commands, text=True
    ).splitlines()
    ends = [at for at, line in enumerate(lines) if line.startswith("bestmove")]
    assert [lines[at].split()[1] for at in ends] == game.history
    assert [int(lines[at - 1].split(" score ")[1].split()[1]) for at in ends] == scores


def test_another_thread_runs_during_a_search_and_can_stop_it():
    bot, started, stop, overlaps = starhop.Bot(), threading.Event(), threading.Event(), []

    def interfere():
        started.wait()
        with pytest.raises(RuntimeError, match="busy") as overlap:
            bot.new_game()
        overlaps.append(overlap)
        stop.set()

    thread = threading.Thread(target=interfere)
    thread.start()
    found = bot.analyse(
        starhop.Game(), lines=3, infinite=True, on_progress=lambda _: started.set(), stop=stop
    )
    thread.join()
    assert (len(found.lines), len(overlaps)) == (3, 1)
    assert sum(found.lines[0].chances) == pytest.approx(1)


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_a_search_and_leaves_the_bot_whole(threads):
    bot = starhop.Bot(options={"Threads": threads})
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
        bot.analyse(starhop.Game(6), infinite=True)
    assert bot.move(starhop.Game(), depth=1) in starhop.Game().legal_moves()


def test_a_bot_goes_to_another_process_with_its_options():
    game, bot = starhop.Game(), starhop.Bot(0, options={"Threads": 2, "Seed": 1})
    assert pickle.loads(pickle.dumps(bot)).analyse(game).lines == bot.analyse(game).lines
    bot.set_option("level", 20)
    search = partial(bot.move, game, nodes=500)
    child = multiprocessing.get_context("fork").Process(target=search, daemon=True)
    child.start()
    child.join(60)
    assert child.exitcode == 0


def test_an_error_in_a_callback_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        starhop.Bot().analyse(starhop.Game(), infinite=True, on_progress=lambda _: 1 / 0)


def test_refuses_bad_settings():
    with pytest.raises(starhop.Error, match="level cannot be '21'"):
        starhop.Bot(21)
    with pytest.raises(starhop.Error, match="not both"):
        starhop.Bot(2, elo=1500)
    with pytest.raises(MemoryError, match="Hash"):
        starhop.Bot(options={"Hash": 2**25})
    with pytest.raises(starhop.Error, match="nodes cannot be 0"):
        starhop.Bot().move(starhop.Game(), nodes=0)
    with pytest.raises(starhop.Error, match=r"movetime cannot be 0\.1"):
        starhop.Bot().move(starhop.Game(), nodes=1e3, movetime=0.1)
    with pytest.raises(TypeError, match="Game, not str"):
        starhop.Bot().move(starhop.Game().fen)
    with pytest.raises(starhop.IllegalMoveError, match="over"):
        starhop.Bot().move(starhop.Game.from_pgn("1. c1-e5 1-0"))


def test_the_coach_finds_a_missed_win():
    game = starhop.Game(fen="A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40")
    said = starhop.Bot(0).explain(game, "m6m7", nodes=2000)
    assert (said.verdict, said.better, said.better_reasons[0].tag) == ("blunder", "m6n2", "win")
    assert "Better is m6n2" in str(said)


def test_solve_reports_each_shorter_way_home():
    seen = []
    way = starhop.Bot().solve(starhop.Game(players=3), nodes=1_000_000, on_progress=seen.append)
    assert [len(found.moves) for found in seen][:3] == [42, 39, 36]
    assert (way, way.proven, way.moves[0].seat) == (seen[-1], False, 0)
    assert starhop.Bot().solve(starhop.Game()) == starhop.Solution((), True)


def test_the_starter_passes_the_check(build):
    starter = Path(__file__).parents[2] / "docs/example/starter.py"
    command = [
        build / "starhop-match",
        "check",
        "-engine",
        f"cmd={sys.executable}",
        f"arg={starter}",
    ]
    assert "every move of 'query moves'" in subprocess.check_output(command, text=True)


@pytest.fixture
def script(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(
        "import starhop\n"
        "bot = starhop.Bot(3)\n"
        "starhop.serve(lambda game: print('noise') or bot.move(game))\n"
    )
    return path


def test_a_function_plays_a_match_under_house_rules(build, script):
    output = subprocess.check_output(
        [
            *(build / "starhop-match", "-players", "4", "-rule", "Teams=opposite", "Jumps=long"),
            *("-engine", f"cmd={sys.executable}", f"arg={script}", "name=mine"),
            *("-engine", f"cmd={build / 'starhop'}", "option.Skill Level=0"),
            *("-each", "st=30", "-rounds", "1", "-strict"),
        ],
        text=True,
    )
    assert "Finished match" in output


def test_a_served_function_refuses_a_bad_command_and_keeps_its_game(script):
    commands = "position startpos moves c1e5\r\n\nmoves o1m7 a1a1\nfly\nquery p1turn\nquit\nisready"
    lines = subprocess.check_output([sys.executable, script], input=commands, text=True)
    assert [line[:18] for line in lines.splitlines()] == [
        "info string error:",
        "info string error:",
        "response false",
    ]


def test_a_served_function_keeps_an_infinite_search_until_stop(script):
    commands = "go infinite\nisready\nstop\nstop\nisready\n"
    lines = subprocess.check_output([sys.executable, script], input=commands, text=True)
    assert [line.split()[0] for line in lines.splitlines()] == ["readyok", "bestmove", "readyok"]
