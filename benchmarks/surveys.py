"""Time and memory of surveys, on one core and on two, and of the commands that read their files.

python -m benchmarks.surveys [DEALS …]
python -m benchmarks.surveys --file ROWS [--verify]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median
from time import process_time

from benchmarks.processes import Cost, freecell
from freecell import Solver

_DEALS_TO_TIME = 160_000
"""A short survey is repeated until it has done this many, and the median is taken."""


def survey(deals: int, jobs: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        return freecell("survey", f"1-{deals}", "--jobs", jobs, "--out", Path(folder, "rows"))


def solver_alone(deals: int) -> float:
    solve_deal = Solver(effort="fast").solve_deal
    start = process_time()
    for number in range(1, deals + 1):
        solve_deal(number, 4)
    return process_time() - start


def time_surveys(sizes: list[int]) -> None:
    print("| Deals | Jobs | Time | CPU time | Largest process | Speed-up |")
    print("|---|---|---|---|---|---|")
    for deals in sizes:
        rounds = [(survey(deals, 1), survey(deals, 2)) for _ in range(_DEALS_TO_TIME // deals or 1)]
        alone = median(one.seconds for one, _ in rounds)
        for jobs, costs in enumerate(zip(*rounds, strict=True), 1):
            seconds = median(cost.seconds for cost in costs)
            print(
                f"| {deals:,} | {jobs} | {seconds:.2f} s "
                f"| {median(cost.cpu_seconds for cost in costs):.2f} s "
                f"| {max(cost.megabytes for cost in costs):.0f} MB | {alone / seconds:.2f} |"
            )
    # Last, since a child's peak memory starts from its parent's.
    inside = median(solver_alone(sizes[0]) for _ in range(3))
    print(f"\nInside Solver.solve_deal, {sizes[0]:,} deals: {inside:.2f} s of CPU time")


def time_readers(rows: int, *, verify: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "rows.jsonl")
        write = ("survey", f"1-{rows}", "--out", file)
        commands = {"survey": write, "resume": write, "report": ("report", file)}
        for name, command in (commands | ({"verify": ("verify", file)} if verify else {})).items():
            cost = freecell(*command)
            print(
                f"{name}: {cost.seconds:.1f} s, {cost.cpu_seconds:.1f} s of CPU time, "
                f"{cost.megabytes:.0f} MB",
                flush=True,
            )
            if name in ("survey", "verify"):
                print(cost.output)
        print(f"The file takes {file.stat().st_size / rows:.0f} bytes a row.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deals", type=int, nargs="*", default=[32_000, 320_000])
    parser.add_argument("--file", type=int, metavar="ROWS", help="write a file, and read it back")
    parser.add_argument("--verify", action="store_true", help="replay it too, which takes longest")
    options = parser.parse_args()
    if options.file:
        time_readers(options.file, verify=options.verify)
    else:
        time_surveys(options.deals)


if __name__ == "__main__":
    main()
