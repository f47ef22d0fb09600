"""Both ways with the real Freecell Solver."""

import random
import shutil
import subprocess

import pytest

from freecell import deal
from freecell.notation import read_board, read_moves, replay
from freecell.solver import solve

pytestmark = pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")


def fc_solve(position, *options):
    cells = ["--freecells-num", str(len(position.cells))]
    command = ["fc-solve", "-l", "lg", *cells, *options]
    return subprocess.run(command, input=f"{position}\n", capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    "options", [["-snx"], ["-sn"], [], ["-snx", "-p", "-t", "-sam"]], ids=" ".join
)
def test_it_solves_our_deals_and_we_verify_its_solutions(options):
    for number in range(1, 13):
        start = deal(number, autoplay=False)
        result = replay(start, fc_solve(start, "-m", *options))
        assert result.won, number
        assert result.played == result.written
        assert result.reading.startswith("autoplay off")
        assert result.game.position.won


@pytest.mark.parametrize("cells", [3, 4, 8])
def test_it_solves_our_later_positions(cells):
    for number in range(1, 9):
        position = deal(number, cells)
        line = solve(position, effort="fast").moves
        for move in line[: random.Random(number).randrange(len(line))]:
            position = position.play(move)
        assert replay(position, fc_solve(position, "-m", "-snx")).won, number


@pytest.mark.parametrize("tens", [["-t"], []], ids=["T", "10"])
def test_we_read_each_position_that_it_prints(tens):
    position = deal(9, autoplay=False)
    steps = fc_solve(position, "-m", "-snx", "-p", "-sam", *tens).split("=" * 20)
    assert len(steps) > 50
    for step in steps[1:-1]:
        move, board = step.split("Move:")[1].split("\n", 1)
        (move,) = read_moves(move)
        position = position.play(move, autoplay=False)
        assert read_board(board) == position
