"""How soon commands start, and what the largest inputs cost under caps on memory and time.

python -m benchmarks.commands
"""

import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from statistics import median

from benchmarks.processes import FREECELL, freecell, measure
from freecell.notation.boards import MAX_BOARD
from freecell.notation.solutions import MAX_MOVES
from freecell.notation.text import MAX_TEXT

_STARTS = 21
_MAX_BYTES, _MAX_SECONDS = 400 * 2**20, 20

# Runs that can be split between the empty columns in many ways.
_OPEN_BOARD = """\
Foundations: H-2 C-2 D-2 S-2
: 3H 3C KC KH QS JH TS 9H 8S 7H 6S 5H 4S
: 3D QD KS QH JS TH 9S 8H 7S 6H 5S 4H
: 3S JC KD QC JD TC 9D 8C 7D 6C 5D 4C TD 9C 8D 7C 6D 5C 4D
:
:
:
:
:
"""


def time_starts() -> None:
    bare = median(measure(sys.executable, "-c", "").seconds for _ in range(_STARTS))
    print(f"Bare Python starts in {bare * 1000:.0f} ms.")
    for command in ("deal", "solve", "hint"):
        seconds = median(freecell(command, 1).seconds for _ in range(_STARTS))
        print(f"freecell {command} 1: {(seconds - bare) * 1000:.0f} ms more")


def try_limits() -> None:
    inputs = {
        "huge": "AC " * 20 * MAX_TEXT,
        "cards": "AC\n" * (MAX_BOARD // 3),
        "prose": "x\n" * (MAX_TEXT // 2),
        "accents": "\u0301\u0316" * (MAX_TEXT // 4),
        "open": _OPEN_BOARD,
        "many": "1a a1 " * MAX_MOVES,
        "most": "14v1 41 " * (MAX_MOVES // 2),
        "long": "14v1 41 " * 2500,
        "vague": "14 25 36 47 58 " + "74 47 85 58 " * 2000 + "a1",
        "nested": "[" * 100_000 + "\n",
    }
    cases = {
        "A board file of 60 MB": "solve huge",
        "A board of 6,666 cards": "solve cards",
        "A solution of 500,000 lines of prose": "verify 1 prose",
        "A solution of 500,000 accents in a row": "verify 1 accents",
        "A solution of 40,000 moves": "verify 1 many",
        "A line of 20,000 moves": "verify open most",
        "A line of 8,000 moves with open lengths": "verify open vague",
        "The review of a 5,000-move game": "review open long",
        "A survey row of 60 MB": "verify huge --jobs 1",
        "A survey row nested 100,000 deep": "verify nested --jobs 1",
        "A count that needs more than `--max-memory 200M`": "explore 1 --max-memory 200M",
        "A count that needs more than the system gives": "explore 1 --max-positions 1000000000",
    }
    print("\n| Input | Status | Time | Memory |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name in list(inputs):
            Path(name).write_text(inputs.pop(name))  # A child's peak starts from our own size.
        for case, command in cases.items():
            cost = measure(
                FREECELL, *command.split(), max_bytes=_MAX_BYTES, max_seconds=_MAX_SECONDS
            )
            print(f"| {case} | {cost.status} | {cost.seconds:.2f} s | {cost.megabytes:.0f} MB |")
            if not 0 <= cost.status <= 3 or "Traceback" in cost.output:
                raise SystemExit(f"freecell {command} broke down:\n{cost.output}")
            print(f"  {cost.output.splitlines()[0]}", file=sys.stderr)


if __name__ == "__main__":
    time_starts()
    try_limits()
