"""The work of a survey on one batch of deals, in whichever process or machine takes it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from freecell.deals import deal
from freecell.errors import InputError
from freecell.moves import CELLS
from freecell.solver import SOLVER_VERSION, Solution, Solver, Verdict
from freecell.study.rows import Row, solved_row, write_rows
from freecell.study.settings import Settings
from freecell.study.summaries import Summary

if TYPE_CHECKING:
    from freecell.coach import Limits


class Batch(NamedTuple):
    """Rows as they go into the file, and their summary, so that nobody has to parse them."""

    lines: bytes
    summary: Summary


def study_deals(settings: Settings, numbers: Iterable[int]) -> Batch:
    if settings.solver not in (None, SOLVER_VERSION):
        raise InputError(
            f"a worker has solver {SOLVER_VERSION}, not {settings.solver}; "
            "install the same release everywhere"
        )
    limits: Limits = {}
    if settings.max_positions is not None and settings.max_memory is not None:
        limits = {"max_positions": settings.max_positions, "max_memory": settings.max_memory}
    cells = settings.cells
    if cells is None:
        rows = list(_fewest_cells(numbers, limits))
    elif settings.player:
        rows = list(_played(numbers, cells, settings.player, limits))
    else:
        solve_deal = Solver(effort=settings.effort or "fast", **limits).solve_deal
        rows = [solved_row(number, cells, solve_deal(number, cells)) for number in numbers]
    return Batch(write_rows(rows, settings), Summary(rows))


def _played(numbers: Iterable[int], cells: int, player: str, limits: Limits) -> Iterator[Row]:
    from freecell.coach import PLAYERS

    for number in numbers:
        game = PLAYERS[player](deal(number, cells), **limits)
        yield {
            "deal": number,
            "cells": cells,
            "player": player,
            "won": game.position.won,
            "moves": " ".join(map(str, game.moves)),
            "length": len(game.moves),
            "home": game.position.home,
        }


def _fewest_cells(numbers: Iterable[int], limits: Limits) -> Iterator[Row]:
    """Each row is the win with the fewest cells, so it replays like any other."""
    from freecell.coach import fewest_cells

    for number in numbers:
        found = fewest_cells(number, **limits)
        if found.cells is not None and found.solution is not None:
            row = solved_row(number, found.cells, found.solution)
        else:
            verdict = Verdict.IMPOSSIBLE if found.proved else Verdict.UNKNOWN
            row = solved_row(number, len(CELLS), Solution(verdict, found.positions))
        yield row | {"positions": found.positions, "min_cells": found.cells, "proved": found.proved}
