"""The solver beside Debian's Freecell Solver (`freecell-solver-bin`), one core each, in one run.

    python -m benchmarks.solver [PART …] [--first DEAL]

Times are the CPU time of whole processes. Ours include start-up and writing every solution.
"""

import argparse
import json
import re
import tempfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.processes import Cost, freecell, measure
from freecell import Solver, deal
from freecell.solver import EFFORTS

IMPOSSIBLE = Path(__file__).with_name("impossible-deals.txt")
"""The first 100 impossible deals, as `freecell survey 1-8105324` names them."""
FEW_CELLS_CAP = 400_000
PROOF = ("fc-solve", "--method", "soft-dfs", "-to", "01ABCDE", "-sp", "r:tf", "-sel")


class Survey(NamedTuple):
    cost: Cost
    verdicts: dict[int, str]
    lengths: list[int]

    def having(self, verdict: str) -> list[int]:
        return [number for number, found in self.verdicts.items() if found == verdict]


def survey(deals: str, *options: object, jobs: int = 1) -> Survey:
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "rows.jsonl"
        cost = freecell("survey", deals, "--jobs", jobs, "--out", out, *options)
        with out.open() as file:
            rows = [(row["deal"], row["verdict"], row["length"]) for row in map(json.loads, file)]
    lengths = [length for *_, length in rows if length is not None]
    return Survey(cost, {number: verdict for number, verdict, _ in rows}, lengths)


def peer(first: int, count: int, *options: object) -> Cost:
    """The peer's own range solver, which runs on one core despite its name."""
    last = first + count - 1
    return measure("freecell-solver-range-parallel-solve", first, last, count, *options)


def span(first: int, count: int) -> str:
    return f"{first}-{first + count - 1}"


def compare(work: str, ours: Survey, theirs: float, note: str = "") -> str:
    moves = f"{mean(ours.lengths):.2f}" if ours.lengths else "–"
    seconds = ours.cost.cpu_seconds
    unknown = f"{len(ours.having('unknown'))}{note}"
    times = f"{seconds:.2f} s | {theirs:.2f} s | {theirs / seconds:.1f}×"
    return f"| {work} | {times} | {moves} | {unknown} |"


def fast(first: int) -> Iterator[str]:
    ours = survey(span(first, 32_000), "--effort", "fast")
    theirs = peer(first, 32_000, "-l", "lg").cpu_seconds
    yield compare("`fast`, 32,000 deals; peer `-l lg`", ours, theirs)


def short(first: int) -> Iterator[str]:
    ours = survey(span(first, 1000), "--effort", "short")
    theirs = peer(first, 1000, "-l", "qs").cpu_seconds
    yield compare("`short`, 1,000 deals; peer `-l qs`", ours, theirs)


def best(first: int) -> Iterator[str]:
    ours = survey(span(first, 100), "--effort", "best")
    yield compare("`best`, 100 deals; peer `-l qs`", ours, peer(first, 100, "-l", "qs").cpu_seconds)


def proofs(_: int) -> Iterator[str]:
    numbers = [int(number) for number in IMPOSSIBLE.read_text().split()]
    ours = survey(",".join(map(str, numbers)))
    if ours.lengths:
        raise SystemExit(f"Impossible deals were won: {ours.having('winnable')}")
    theirs = 0.0
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder) / "board.txt"
        for number in numbers:
            board.write_text(f"{deal(number, autoplay=False)}\n")
            theirs += measure(*PROOF, board).cpu_seconds
    yield compare(f"Proofs of {len(numbers)} impossible deals", ours, theirs)


def cells(first: int) -> Iterator[str]:
    for count in (2, 3):
        ours = survey(span(first, 1000), "--cells", count, "--max-positions", FEW_CELLS_CAP)
        theirs = peer(first, 1000, "-l", "lg", "--freecells-num", count, "-mi", FEW_CELLS_CAP)
        # The peer's "unsolved" is no proof with this preset, so say how often it is wrong.
        unsolved = map(int, re.findall(r"Unsolved Board No\. (\d+)", theirs.output))
        wrong = sum(ours.verdicts[number] == "winnable" for number in unsolved)
        note = f"; peer {theirs.output.count('Intractable')}, and {wrong} winnable called unsolved"
        yield compare(f"{count} cells, 1,000 deals", ours, theirs.cpu_seconds, note)


def scale(first: int) -> Iterator[str]:
    small = survey(span(first, 32_000)).cost
    one, two = (survey(span(first, 320_000), jobs=jobs).cost for jobs in (1, 2))
    yield ""
    yield f"Two cores: {one.seconds / two.seconds:.2f}× one, by the clock, on 320,000 deals."
    yield f"Peak memory: {small.megabytes:.0f} MB for 32,000, {one.megabytes:.0f} MB for 320,000."


def signature(_: int) -> Iterator[str]:
    """A count that changes only when the search does, and a checksum of its lines."""
    work = [(1, 4), (617, 4), (1941, 4), (11982, 4), (33, 1), (100, 2), (200, 8)]
    found = [Solver(effort=effort).solve_deal(*each) for effort in EFFORTS for each in work]
    lines = zlib.crc32(repr([each.line for each in found]).encode())
    yield ""
    yield f"Signature: {sum(each.positions for each in found)} positions, lines {lines:08x}."


PARTS: dict[str, Callable[[int], Iterator[str]]] = {
    part.__name__: part for part in [fast, short, best, proofs, cells, scale, signature]
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.solver")
    parser.add_argument("parts", nargs="*", choices=PARTS, help="all of them by default")
    parser.add_argument("--first", type=int, default=1, help="the first deal of each range")
    arguments = parser.parse_args()
    print("| Work | Ours | Peer | Speed | Mean moves | Unknown |\n|---|---|---|---|---|---|")
    for name in arguments.parts or PARTS:
        for line in PARTS[name](arguments.first):
            print(line, flush=True)


if __name__ == "__main__":
    main()
