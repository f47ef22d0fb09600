import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from freecell import Game, deal
from freecell.study import read_survey

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and resource limits")
FILE = Path("rows.jsonl")
ENDLESS = "1-8589934591"


def deals_in(path=FILE):
    return sorted(row["deal"] for row in read_survey(path))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def grown_to(size):
    return lambda: FILE.exists() and FILE.stat().st_size >= size


def whole_lines():
    return FILE.read_bytes().rpartition(b"\n")[0]


def finishes(freecell, last):
    """Carries on to the deal `last`, and checks that what was there stays and nothing doubles."""
    before = whole_lines()
    status, out, _ = freecell("survey", f"1-{last}", "--jobs", 1, "--out", FILE)
    assert status == 0
    assert out.startswith(f"{last:,} deals")
    assert FILE.read_bytes().startswith(before)
    assert deals_in() == list(range(1, last + 1))


def highest_deal():
    return max(json.loads(line)["deal"] for line in whole_lines().splitlines())


def test_a_survey_sums_up_its_rows(freecell):
    status, out, err = freecell("survey", "11980-11984,5,11981", "--jobs", 1, "--out", FILE)
    rows = list(read_survey(FILE))
    lengths = [row["length"] for row in rows if row["deal"] != 11982]
    assert (status, err) == (0, "")
    assert deals_in() == [5, *range(11980, 11985)]
    assert out.splitlines()[:5] == [
        "6 deals, 4 cells, fast effort",
        "Winnable       5 of 6",
        "Impossible     1 (deal 11982)",
        "Unknown        0",
        f"Mean win       {sum(lengths) / 5:.2f} moves",
    ]
    assert f"Longest win    {max(lengths)} moves" in out
    assert "Hardest deals  11982 (" in out


def test_rows_and_summary_do_not_depend_on_the_number_of_jobs(freecell, start):
    alone = freecell("survey", "1-3000", "--jobs", 1, "--out", "-")
    out, err = start("survey", "1-3000", "--jobs", 3, "--out", "-").communicate(timeout=60)
    assert sorted(out.splitlines()) == sorted(alone.out.splitlines())
    assert err == alone.err


def test_deals_can_come_from_standard_input(freecell):
    freecell("survey", "-", "--jobs", 1, "--out", FILE, stdin="7\n3-4\n")
    assert deals_in() == [3, 4, 7]


def test_a_list_that_could_be_one_number_is_pointed_out(freecell):
    result = freecell("survey", "11,982", "--jobs", 1)
    assert result.out.startswith("2 deals")
    assert "read as a list" in result.err


@pytest.mark.parametrize("player", ["simple", "hint"])
def test_a_players_rows_hold_the_games_played(freecell, player):
    out = freecell("survey", "1-3", "--player", player, "--jobs", 1, "--out", FILE).out
    for row in read_survey(FILE):
        game = Game(deal(row["deal"]), row["moves"].split())
        assert list(row)[:7] == ["deal", "cells", "player", "won", "moves", "length", "home"]
        assert (row["home"], row["length"]) == (game.position.home, len(game.moves))
    assert f"Won            {sum(row['won'] for row in read_survey(FILE))} of 3" in out
    assert freecell("verify", FILE, "--jobs", 1).status == 0


def test_min_cells_rows_hold_a_win_with_the_fewest_cells(freecell):
    out = freecell("survey", "1-5,11982", "--min-cells", "--jobs", 1, "--out", FILE).out
    assert [row["min_cells"] for row in read_survey(FILE)] == [3, 1, 2, 2, 1, 5]
    assert "Need 1 cell    2\nNeed 2 cells   2\n" in out
    assert freecell("verify", FILE, "--jobs", 1).status == 0
    assert freecell("survey", "1-6", "--min-cells", "--jobs", 1, "--out", FILE).status == 0


def test_a_finished_survey_is_summed_up_again_and_left_alone(freecell):
    first = freecell("survey", "1-20", "--jobs", 1, "--out", FILE)
    rows = FILE.read_bytes()
    assert freecell("survey", "1-20", "--out", FILE).out == first.out
    assert freecell("survey", "3-4", "--out", FILE).out.startswith("2 deals")
    assert FILE.read_bytes() == rows


def test_a_file_cut_at_any_byte_is_finished(freecell):
    freecell("survey", "1-2", "--jobs", 1, "--out", FILE)
    whole = FILE.read_bytes()
    for size in range(len(whole)):
        FILE.write_bytes(whole[:size])
        assert freecell("survey", "1-2", "--jobs", 1, "--out", FILE).status == 0
        assert FILE.read_bytes() == whole


def test_a_file_saved_by_an_editor_is_carried_on(freecell):
    freecell("survey", "2,4", "--jobs", 1, "--out", FILE)
    FILE.write_bytes(b"\xef\xbb\xbf" + FILE.read_bytes().rstrip().replace(b"\n", b"\r\n\r\n"))
    finishes(freecell, 5)


@pytest.mark.parametrize(
    ("other", "difference"),
    [
        ("--cells 3", "cells 4, not 3"),
        ("--effort short", "effort fast, not short"),
        ("--max-positions 99", "max-positions"),
        ("--max-memory 99M", "max-memory"),
        ("--player simple", "player none, not simple"),
        ("--min-cells", "cells 4, not fewest"),
    ],
)
def test_a_file_made_with_other_settings_is_left_as_it_was(freecell, other, difference):
    freecell("survey", "1-3", "--jobs", 1, "--out", FILE)
    FILE.write_bytes(before := FILE.read_bytes()[:-9])
    status, _, err = freecell("survey", "1-9", *other.split(), "--out", FILE)
    assert status == 2
    assert difference in err
    assert FILE.read_bytes() == before


def test_a_file_from_another_solver_is_left_as_it_was(freecell):
    row = json.loads(freecell("survey", 1, "--jobs", 1, "--out", "-").out)
    FILE.write_text(json.dumps(row | {"solver": 0}) + "\n")
    assert "solver 0, not " in freecell("survey", "1-2", "--out", FILE).err


@pytest.mark.parametrize(
    "text", ["my notes", "my notes\n", '{"deal": 1}', '{"deal": 1} {"deal": 2} ', "\0" * 9]
)
def test_a_file_that_is_no_survey_is_left_as_it_was(freecell, text):
    FILE.write_text(text)
    assert freecell("survey", "1-3", "--out", FILE).status == 2
    assert FILE.read_text() == text


@posix
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_a_survey_and_the_same_command_carries_on(freecell, start, jobs):
    process = start("survey", ENDLESS, "--jobs", jobs, "--out", FILE, process_group=0)
    wait_until(grown_to(50_000))
    os.killpg(process.pid, signal.SIGINT)
    out, err = process.communicate(timeout=30)
    assert (process.returncode, out) == (130, "")
    assert err == "Stopped; the same command carries on from the rows written.\n"
    finishes(freecell, highest_deal() + 50)


def test_a_killed_survey_takes_its_workers_along_and_carries_on(freecell, start):
    process = start("survey", ENDLESS, "--jobs", 2, "--out", FILE)
    wait_until(grown_to(50_000))
    assert "another survey is writing" in freecell("survey", "1-9", "--out", FILE).err
    process.kill()
    process.communicate(timeout=30)  # The pipes stay open for as long as any worker lives.
    finishes(freecell, highest_deal() + 50)


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("ps"), reason="needs Linux's ps")
def test_a_survey_whose_worker_is_killed_says_so_and_carries_on(freecell, start):
    process = start("survey", ENDLESS, "--jobs", 2, "--out", FILE)
    wait_until(grown_to(50_000))
    workers = subprocess.check_output(["ps", "-o", "pid=", "--ppid", str(process.pid)]).split()
    os.kill(int(workers[0]), signal.SIGKILL)
    assert "a worker was killed" in process.communicate(timeout=30)[1]
    assert process.returncode == 2
    finishes(freecell, highest_deal() + 50)


@posix
def test_a_survey_that_ran_out_of_room_says_so_and_carries_on(freecell, start):
    import resource

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    process = start("survey", "1-500", "--jobs", 2, "--out", FILE, preexec_fn=little_room)
    _, err = process.communicate(timeout=30)
    assert process.returncode == 2
    assert re.fullmatch(r"freecell: rows.jsonl: File too large; the same command .*\n", err)
    finishes(freecell, 500)


@posix
def test_a_terminal_shows_progress(start, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    ours, theirs = os.openpty()
    start("survey", ENDLESS, "--jobs", 1, stderr=theirs)
    os.close(theirs)
    with os.fdopen(ours, "rb", buffering=0) as terminal:
        shown = b""
        while b"%" not in shown:
            shown += terminal.read(1000)
    assert b"Surveying" in shown


def test_a_cluster_finishes_a_survey_though_a_worker_is_killed(freecell, start):
    pytest.importorskip("distributed")
    log = Path("cluster.log").open("w")  # noqa: SIM115
    common = ["--host", "127.0.0.1", "--scheduler-file", "cluster.json", "--no-dashboard"]
    common += ["--dashboard-address", "127.0.0.1:0"]
    with log:
        start("scheduler", *common, "--port", 0, module="dask", stderr=log)
        worker = ["worker", *common, "--nthreads", 1, "--no-nanny", "--local-directory", "."]
        workers = [start(*worker, module="dask", stderr=log) for _ in range(2)]
    wait_until(lambda: Path("cluster.log").read_text().count("Registered to") == 2)
    address = json.loads(Path("cluster.json").read_text())["address"]

    process = start("survey", "1-30000", "--scheduler", address, "--out", FILE)
    wait_until(grown_to(10_000))
    workers[0].kill()
    assert len(whole_lines().splitlines()) < 30_000
    out, _ = process.communicate(timeout=120)
    assert process.returncode == 0
    assert "Impossible     1 (deal 11982)" in out
    assert deals_in() == list(range(1, 30_001))
