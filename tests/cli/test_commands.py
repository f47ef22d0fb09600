import json
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from freecell import Game, Move, deal
from freecell.cli.parser import parse
from freecell.coach import todays_deal

# Moves that fill the cells and leave deal 1 with no win.
LOSING = "1a 1b 1c 1d"


def test_deal_prints_the_cards_as_dealt(freecell):
    status, out, err = freecell("deal", "#5")
    assert (status, err) == (0, "")
    assert out.splitlines()[1] == "8S AS 5D 7S QH TC AD"
    assert len(out.splitlines()) == 8


def test_deal_can_draw_the_table(freecell):
    assert " J♦   2♦   9♥" in freecell("deal", 1, "--draw").out


def test_today_names_todays_deal(freecell):
    days = {date.today()}
    number = json.loads(freecell("solve", "today", "--json").out)["deal"]
    assert number in map(todays_deal, days | {date.today()})


def test_solve_numbers_its_steps_and_names_the_cards_that_follow(freecell):
    status, out, _ = freecell("solve", 5)
    length = int(re.match(r"Deal 5 is winnable in (\d+) moves", out)[1])
    assert status == 0
    assert re.findall(r"(?m)^ *(\d+)\. \w+[♣♦♥♠].* from ", out) == [
        str(number + 1) for number in range(length)
    ]
    assert "First A♦ goes home" in out
    assert "then all the rest go home" in out


@pytest.mark.parametrize("form", [[], ["--boards"], ["--json"], ["--explicit"]], ids=str)
def test_verify_reads_whatever_solve_prints(freecell, form):
    solution = freecell("solve", 617, "--cells", 5, *form).out
    status, out, _ = freecell("verify", 617, "-", "--cells", 5, stdin=solution)
    assert status == 0
    assert ("autoplay off" if form == ["--explicit"] else "standard notation") in out


def test_explicit_prints_nothing_but_single_card_moves_that_win(freecell):
    position = deal(5, autoplay=False)
    for move in map(Move.parse, freecell("solve", 5, "--explicit").out.split()):
        assert len(position.cards_moved(move)) == 1
        position = position.play(move, autoplay=False)
    assert position.won


def test_solve_prints_a_survey_row_for_a_board(freecell):
    row = json.loads(freecell("solve", "-", "--json", stdin=str(deal(1))).out)
    assert list(row)[:6] == ["deal", "cells", "verdict", "moves", "length", "positions"]
    assert (row["deal"], row["verdict"], row["effort"]) == (None, "winnable", "short")
    assert Game(deal(1), row["moves"].split()).status == "won"


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("solve 11982", 1, "Deal 11982 is impossible"),
        ("solve 11982 --cells 5", 0, "Deal 11982 with 5 cells is winnable"),
        ("solve 11982 --max-positions 1,000", 3, "Deal 11982 is unknown"),
        ("explore 11982", 0, "61,643 positions, with at most 2 cards home"),
        ("explore 11982 --json", 0, '{"positions": 61643, "most_home": 2, "winnable": false'),
        ("explore 1 --max-positions 1000", 3, "not complete"),
        ("explore 1 --max-memory 8M --json", 3, '"complete": false'),
        ("hint 11982", 1, "No win is left"),
        ("rate 11982", 1, "Fewest cells  5"),
        ("rate 1", 0, "Difficulty    hard\nFewest cells  3"),
        ("rate 2 --json", 0, '"difficulty": "easy", "min_cells": 1, "proved": true'),
        ("--version", 0, "freecell "),
    ],
)
def test_the_exit_status_tells_the_answer(freecell, arguments, status, words):
    result = freecell(*arguments.split())
    assert result.status == status
    assert words in result.out


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("1a 2b 3a", "move 3 (3a) is illegal: cell a is full"),
        ("6a 6b", "stops short after 2 moves, with 3 cards home"),
        ("", "stops short after 0 moves"),
    ],
)
def test_verify_says_why_a_solution_does_not_win(freecell, moves, words):
    status, out, _ = freecell("verify", 1, "-", stdin=moves)
    assert status == 1
    assert words in out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_board_is_read_as_windows_saves_it(freecell, encoding):
    Path("board.txt").write_text(f"Partie n° 1\n{deal(1)}\n", encoding, newline="\r\n")
    assert (
        freecell("solve", "board.txt").out.split("\n", 1)[1]
        == (freecell("solve", 1).out.split("\n", 1)[1])
    )


def test_review_finds_the_move_that_lost(freecell):
    status, out, _ = freecell("review", 1, "-", "--json", stdin=LOSING)
    review = json.loads(out)
    verdicts = [step["verdict"] for step in review["steps"]]
    assert (status, verdicts[0], verdicts[-1]) == (0, "winnable", "impossible")
    assert review["losing"] == verdicts.index("impossible")
    assert [step["move"] for step in review["steps"]] == [None, *LOSING.split()]
    text = freecell("review", 1, "-", stdin=LOSING).out
    assert f"Move {review['losing']} lost the game" in text
    assert "Better: " in text


@pytest.mark.parametrize("command", ["review", "hint"])
def test_an_illegal_line_gets_no_advice(freecell, command):
    status, out, err = freecell(command, 1, "-", stdin="1a 2a")
    assert (status, out) == (1, "")
    assert "move 2 (2a) is illegal" in err


def test_a_hint_goes_on_from_the_moves_so_far(freecell):
    hint = json.loads(freecell("hint", 1, "-", "--json", stdin="6a 6b").out)
    assert Game(deal(1), ["6a", "6b", *hint["plan"].split()]).status == "won"
    assert f"({hint['move']}).\n{hint['reason']}." in freecell("hint", 1, "-", stdin="6a 6b").out


def test_pick_gives_a_deal_of_the_difficulty_asked_for(freecell):
    number = freecell("pick", "--difficulty", "medium").out.strip()
    assert "medium" in freecell("rate", number).out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("shuffle", "`shuffle` is not a command"),
        ("deal", "required: N"),
        ("deal 0", "numbered 1 to 8,589,934,591"),
        ("deal x", "not a deal number"),
        ("solve 8589934592", "numbered 1 to"),
        ("solve -5", "neither a deal number nor a file"),
        ("solve .", "freecell: .: "),
        ("solve empty.txt", "empty.txt: the board has no cards"),
        ("solve huge.txt", "over the limit of 1,000,000 bytes"),
        ("solve 1 --cells 9", "from 0 to 8"),
        ("solve 1 --effort most", "invalid choice"),
        ("solve 1 --max-positions 0", "from 1 to"),
        ("solve 1 --max-memory lots", "not a size"),
        ("solve 1 --json --explicit", "not allowed with"),
        ("verify 1", "name the solution's file"),
        ("verify 1 lost.txt", "lost.txt: No such file"),
        ("verify - -", "cannot both"),
        ("verify empty.txt", "no rows"),
        ("report empty.txt", "no rows"),
        ("verify huge.txt", "line 1 is too long"),
        ("pick --difficulty brutal", "the levels are easy"),
        ("survey 9-5", "runs backwards"),
        ("survey 1 --jobs 0 --out new.jsonl", "number of jobs"),
        ("survey 1 --player me", "hint and simple"),
        ("survey 1 --min-cells --cells 2", "takes no"),
        ("survey 1 --player simple --effort best", "takes no effort"),
        ("survey 1 --out nowhere/rows.jsonl", "No such file"),
        ("play 1 --cells 5", "0 to 4 free cells"),
        ("play --port 65536", "from 0 to 65,535"),
    ],
)
def test_bad_input_gets_one_line_and_status_two(freecell, arguments, words):
    Path("empty.txt").touch()
    Path("huge.txt").write_bytes(b"A" * 1_000_001)
    status, out, err = freecell(*arguments.split())
    assert (status, out) == (2, "")
    assert words in err
    assert len(err.splitlines()) == 1


@pytest.mark.parametrize("size", ["512", "512M", "512 MB", "512MiB", "0.5g", "536870912"])
def test_a_memory_limit_is_read_in_any_unit(size):
    assert parse(["solve", "1", "--max-memory", size]).max_memory == 512 * 2**20


def test_with_no_command_it_plays():
    assert (parse([]).command, parse(["--port", "5"]).port) == ("play", 5)


@pytest.mark.parametrize("arguments", ["deal 1", "solve 1", "survey 1-9 --jobs 1"])
def test_quick_commands_load_no_large_library(arguments):
    code = (
        f"import sys; from freecell.cli import main; main({arguments.split()}); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "freecell.cli" in loaded
    assert not {"rich", "starlette", "asyncio", "multiprocessing", "numpy"} & set(loaded)


def test_a_reader_that_stops_early_gets_no_traceback(start):
    process = start("survey", "1-8000000000", "--out", "-")
    assert json.loads(process.stdout.readline())["cells"] == 4
    process.stdout.close()
    assert process.wait(timeout=30) != 0
    assert "Traceback" not in process.stderr.read()
