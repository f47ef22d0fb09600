import base64
import json
import re
from pathlib import Path

import pytest

# Rows as the first release wrote them, and one with only the keys that any writer must give.
FIRST_RELEASE = Path(__file__).with_name("survey-0.1.jsonl")
BARE = {"deal": 9, "cells": 4, "verdict": "unknown", "moves": None, "length": None, "positions": 1}


def write(rows, name="rows.jsonl"):
    Path(name).write_text("".join(f"{json.dumps(row)}\n" for row in rows))
    return name


@pytest.fixture
def rows():
    return [json.loads(line) for line in FIRST_RELEASE.read_text().splitlines()]


@pytest.mark.parametrize("jobs", [1, 2])
def test_every_kind_of_row_from_the_first_release_verifies(freecell, rows, jobs):
    status, out, _ = freecell(
        "verify", write([*rows, BARE | {"new": [1], "positions": 1.0}]), "--jobs", jobs
    )
    assert status == 0
    assert out.splitlines() == [
        "7 rows, none wrong.",
        "1 won: replayed",
        "3 winnable: replayed",
        "1 unknown: no line to replay",
        "1 lost: replayed",
        "1 impossible: no line to replay",
    ]


@pytest.mark.parametrize(
    ("index", "change", "fault"),
    [
        (0, {"moves": "1a 2a"}, "move 2 is illegal: cell a is full"),
        (0, {"moves": "6a 6b", "length": 2}, "it is winnable but its moves leave 3 cards home"),
        (0, {"length": 3}, "its length is 3"),
        (0, {"cells": 1}, "is illegal"),
        (0, {"verdict": "impossible"}, "it is impossible but has moves"),
        (1, {"deal": 1}, "it has an earlier row too"),
        (3, {"min_cells": 2}, "its win uses 3 cells"),
        (4, {"won": True}, "it is won but its moves leave"),
        (4, {"home": 51}, "cards home, not 51"),
    ],
)
def test_verify_names_a_row_that_does_not_hold(freecell, rows, index, change, fault):
    rows[index] |= change
    status, out, _ = freecell("verify", write(rows), "--jobs", 1)
    assert status == 1
    assert re.match(f"line {index + 1}, deal 1: .*{fault}.*\n6 rows: 1 wrong", out)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[1]\n", "a row is a JSON object"),
        ("deal,cells\n", "not JSON"),
        ('{"deal": 2, "cells": 4, "verd', "cut short"),
        (json.dumps(BARE | {"deal": 0}), "numbered 1 to"),
        (json.dumps(BARE | {"deal": None}), "its `deal` is missing or wrong"),
        (json.dumps(BARE | {"cells": True}), "its `cells` is missing or wrong"),
        (json.dumps(BARE | {"verdict": "maybe"}), "its `verdict` is not one of"),
        (json.dumps(BARE | {"verdict": "winnable"}), "has no `moves`"),
    ],
    ids=range(8),
)
@pytest.mark.parametrize("command", [["verify", "--jobs", 1], ["report"]], ids=str)
def test_an_unreadable_row_is_named_by_its_line(freecell, command, line, cause):
    status, _, err = freecell(*command, "-", stdin=f"{json.dumps(BARE)}\n{line}")
    assert status == 2
    assert re.match(f"freecell: standard input: line 2 .*{cause}", err)


@pytest.mark.parametrize(
    ("chosen", "figure", "titles"),
    [
        (slice(3), "1 (deal 11982)", ["Verdicts", "Length of the wins", "Effort"]),
        (slice(2, 3), "0 of 1", ["Verdicts", "Effort"]),
        (
            slice(3, 4),
            "Need 3 cells",
            ["Verdicts", "Length of the wins", "Effort", "Fewest cells that win"],
        ),
        (slice(4, 5), "Cards home", ["Games", "How far the games got"]),
    ],
)
def test_a_report_is_one_page_with_its_plots_inside(freecell, rows, chosen, figure, titles):
    assert freecell("report", write(rows[chosen]))[:2] == (0, "rows.html\n")
    page = Path("rows.html").read_text(encoding="utf-8")
    sources = re.findall('(?:src|href)="(.*?)"', page)
    assert figure in page
    assert re.findall("<h2>(.*?)</h2>", page) == titles
    assert len(sources) == len(titles)
    for source in sources:
        assert b"<svg" in base64.b64decode(source.removeprefix("data:image/svg+xml;base64,"))


def test_a_files_name_stays_text_in_its_report(freecell, rows):
    name = write(rows[:1], "a&b $plots.jsonl")
    page = freecell("report", name, "--out", "-").out
    assert "survey: a&amp;b $plots.jsonl</h1>" in page


def test_a_report_replaces_an_earlier_report_and_nothing_else(freecell, rows):
    name = write(rows[2:3])
    before = Path(name).read_text()
    assert [freecell("report", name).status for _ in range(2)] == [0, 0]
    assert freecell("report", name, "--out", name).status == 2
    assert Path(name).read_text() == before


def test_a_report_does_not_mix_surveys(freecell, rows):
    assert "line 4 was made with other settings" in freecell("report", write(rows)).err
