"""What a survey found, in a few figures that take the same room however many deals it has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Self

from freecell.solver import Verdict
from freecell.study.rows import Row, outcome
from freecell.words import counted

MAX_NAMED = 100
_RANKED = 5


class Summary:
    """The summary of some rows of one survey. `+=` takes in another's, in any order."""

    def __init__(self, rows: Sequence[Row] = ()) -> None:
        played = [row for row in rows if row.get("player")]
        solved = [] if played else rows
        wins = [row for row in played if row["won"]]
        wins += [row for row in solved if row["verdict"] == "winnable"]
        others = [row for row in solved if row["verdict"] != "winnable"]
        fewest = [row for row in solved if row.get("min_cells") is not None]

        self.outcomes = Counter(map(outcome, played or others))
        """How many deals have each verdict, or were `won` and `lost` by a scripted player."""
        if solved:
            self.outcomes[Verdict.WINNABLE] = len(wins)
        self.lengths: Counter[int] = Counter([row["length"] for row in wins])
        """How many wins have each number of moves."""
        self.efforts: Counter[int] = Counter([row["positions"].bit_length() for row in solved])
        """For each n, how many searches took from 2**(n - 1) to 2**n - 1 positions."""
        self.homes: Counter[int] = Counter([row["home"] for row in played])
        """How many of a scripted player's games end with each number of cards home."""
        self.min_cells: Counter[int] = Counter([row["min_cells"] for row in fewest])
        self.unproved = sum(not row["proved"] for row in fewest)
        """How many deals might be won with fewer cells than were found."""
        self.impossible = _lowest(others, Verdict.IMPOSSIBLE)
        self.unknown = _lowest(others, Verdict.UNKNOWN)
        # Deals are negated, so that of two equals the lower number comes first.
        self._longest = nlargest(1, [(row["length"], -row["deal"]) for row in wins])
        self._hardest = nlargest(_RANKED, [(row["positions"], -row["deal"]) for row in solved])

    def __iadd__(self, other: Summary) -> Self:
        self.outcomes.update(other.outcomes)
        self.lengths.update(other.lengths)
        self.efforts.update(other.efforts)
        self.homes.update(other.homes)
        self.min_cells.update(other.min_cells)
        self.unproved += other.unproved
        self.impossible = sorted(self.impossible + other.impossible)[:MAX_NAMED]
        self.unknown = sorted(self.unknown + other.unknown)[:MAX_NAMED]
        self._longest = nlargest(1, self._longest + other._longest)
        self._hardest = nlargest(_RANKED, self._hardest + other._hardest)
        return self

    @property
    def deals(self) -> int:
        return self.outcomes.total()

    def facts(self) -> Iterator[tuple[str, str]]:
        """Each figure with its label, in words."""
        if self.homes:
            yield "Won", self._share("won")
            yield "Lost", self._share("lost")
            yield "Cards home", f"{_mean(self.homes):.1f} on average"
        else:
            yield "Winnable", self._share(Verdict.WINNABLE)
            yield "Impossible", self._named(Verdict.IMPOSSIBLE, self.impossible)
            yield "Unknown", self._named(Verdict.UNKNOWN, self.unknown)
        for cells, count in sorted(self.min_cells.items()):
            yield f"Need {counted(cells, 'cell')}", f"{count:,}"
        if self.unproved:
            yield "Not proved", f"{self.unproved:,} might need fewer cells"
        for length, number in self._longest:
            yield "Mean win", f"{_mean(self.lengths):.2f} moves"
            yield "Longest win", f"{length:,} moves (deal {-number})"
        if self._hardest:
            deals = ", ".join(f"{-number} ({positions:,})" for positions, number in self._hardest)
            yield "Hardest deals", f"{deals}, by positions searched"

    def __str__(self) -> str:
        return "\n".join(f"{label:<15}{figure}" for label, figure in self.facts())

    def _share(self, name: str) -> str:
        return f"{self.outcomes[name]:,} of {self.deals:,}"

    def _named(self, verdict: Verdict, numbers: list[int]) -> str:
        count = self.outcomes[verdict]
        more = f" and {count - len(numbers):,} more" if count > len(numbers) else ""
        which = f"deal{'' if count == 1 else 's'} {', '.join(map(str, numbers))}{more}"
        return f"{count:,} ({which})" if count else "0"


def _lowest(rows: list[Row], verdict: Verdict) -> list[int]:
    return sorted(row["deal"] for row in rows if row["verdict"] == verdict)[:MAX_NAMED]


def _mean(counts: Counter[int]) -> float:
    return sum(value * count for value, count in counts.items()) / counts.total()
