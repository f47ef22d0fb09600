"""Measures what makes a deal hard, and checks the rating on fresh deals.

python -m benchmarks.difficulty [--deals N]
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import count, islice, pairwise
from statistics import fmean

from benchmarks import amateur
from freecell import deal
from freecell.coach import DIFFICULTIES, Difficulty, fewest_cells, par, play_simple, rate
from freecell.solver import Solver

MEASURED_FROM = 2_000_001
CHECKED_FROM = 3_000_001

MEASURES: dict[str, Callable[[int], float]] = {
    "Fewest cells that win": lambda number: fewest_cells(number).cells or 0,
    "Par": lambda number: par(deal(number)) or 0,
    "Cards that the simple player leaves out": lambda number: (
        52 - play_simple(deal(number)).position.home
    ),
}


def compare_measures(deals: int) -> None:
    """For each measure: of a deal that the amateur wins and one that it loses, which is which?"""
    numbers = range(MEASURED_FROM, MEASURED_FROM + deals)
    won = {number for number in numbers if amateur.wins(deal(number))}
    print("| Measure | Tells a lost deal from a won one |\n|---|---|")
    for name, measure in MEASURES.items():
        wins = [measure(number) for number in won]
        losses = [measure(number) for number in numbers if number not in won]
        right = fmean((lost > win) + (lost == win) / 2 for lost in losses for win in wins)
        print(f"| {name} | {right:.0%} |", flush=True)


def check_levels(deals: int) -> bool:
    """Print each level's figures, and say whether the amateur wins less often at each step."""
    first = range(CHECKED_FROM, CHECKED_FROM + 10 * deals)
    levels = {number: rate(number) for number in first}
    shares = Counter(levels.values())
    samples = {level: [n for n in first if levels[n] == level] for level in DIFFICULTIES}
    # Expert deals are rare, so look further for them, among the deals that three cells lose.
    solver = Solver(effort="fast")
    suspects = (n for n in count(first.stop) if solver.solve_deal(n, 3).line is None)
    samples["expert"] += islice((n for n in suspects if rate(n) == "expert"), deals)
    print("\n| Level | Share of deals | Mean par | Simple player wins | Amateur wins |")
    print("|---|---|---|---|---|")
    rates = [
        _row(each, shares[each] / shares.total(), samples[each][:deals]) for each in DIFFICULTIES
    ]
    return all(easier > harder for easier, harder in pairwise(rates))


def _row(level: Difficulty, share: float, numbers: Sequence[int]) -> float:
    starts = list(map(deal, numbers))
    mean_par = fmean(par(start) or 0 for start in starts[: len(starts) // 4])
    simple = fmean(play_simple(start).position.won for start in starts)
    wins = fmean(map(amateur.wins, starts))
    print(f"| {level} | {share:.1%} | {mean_par:.1f} | {simple:.0%} | {wins:.0%} |", flush=True)
    return wins


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="in each sample")
    deals = parser.parse_args().deals
    compare_measures(2 * deals)
    if not check_levels(deals):
        raise SystemExit("The amateur does not win less often at each level.")


if __name__ == "__main__":
    main()
