"""Checking a survey's rows against the plain rules, with no help from the solver."""

from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from freecell.deals import deal
from freecell.errors import InputError
from freecell.moves import Move
from freecell.solver import Verdict
from freecell.study.batches import spread
from freecell.study.dealsets import DealSet
from freecell.study.rows import Row, outcome, settings_of
from freecell.study.settings import Settings
from freecell.study.workers import hire

_parse = cache(Move.parse)


class Checked(NamedTuple):
    """Some rows, checked."""

    outcomes: Counter[str]
    """How many of the sound ones have each outcome."""
    faults: list[tuple[int, str]]
    """The line number of each other one, and what is wrong with it."""


def check_survey(rows: Iterable[tuple[int, Row]], jobs: int | None) -> Generator[Checked]:
    with hire(jobs) as workers:
        yield from spread(_check_rows, _with_repeats_marked(rows), workers, total=None)


def _with_repeats_marked(rows: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row, bool]]:
    """A file may join several surveys, so a deal repeats only within the same settings."""
    seen: defaultdict[Settings, DealSet] = defaultdict(DealSet)
    for number, row in rows:
        deals = seen[settings_of(row)]
        yield number, row, row["deal"] in deals
        deals.add(row["deal"])


def _check_rows(rows: Iterable[tuple[int, Row, bool]]) -> Checked:
    checked = Checked(Counter(), [])
    for number, row, repeated in rows:
        if fault := "it has an earlier row too" if repeated else _fault(row):
            checked.faults.append((number, f"deal {row['deal']}: {fault}"))
        else:
            checked.outcomes[outcome(row)] += 1
    return checked


def _fault(row: Row) -> str | None:
    claim = outcome(row)
    if claim in (Verdict.IMPOSSIBLE, Verdict.UNKNOWN):
        has_line = row["moves"] is not None or row["length"] is not None
        return f"it is {claim} but has moves" if has_line else None
    position = deal(row["deal"], row["cells"])
    words = row["moves"].split()
    for count, word in enumerate(words, 1):
        try:
            position = position.play(_parse(word))
        except InputError as error:
            return f"move {count} is illegal: {error}"
    if position.won != (claim != "lost"):
        return f"it is {claim} but its moves leave {position.home} cards home"
    if row["length"] != len(words):
        return f"its length is {row['length']} but it has {len(words)} moves"
    if row.get("player") and row["home"] != position.home:
        return f"its moves leave {position.home} cards home, not {row['home']}"
    if row.get("min_cells", row["cells"]) != row["cells"]:
        return f"its win uses {row['cells']} cells, not its `min_cells`"
    return None
