"""How hard a deal is, and new deals of a chosen difficulty.

The rating counts the cells that a perfect player could do without. That is a fact about the
deal, so it stays the same when the solver changes.
"""

from dataclasses import dataclass
from random import Random
from typing import Literal, Unpack

from freecell.coach.limits import Limits, is_cancelled, solver_within
from freecell.deals import CLASSIC_DEALS, deal
from freecell.errors import InputError
from freecell.moves import CELLS, DEFAULT_CELLS
from freecell.position import check_cells
from freecell.solver import DEFAULT_MAX_POSITIONS, Solution, Solver, Verdict

type Difficulty = Literal["easy", "medium", "hard", "expert"]

_SPARE_CELLS: dict[Difficulty, int] = {"easy": 3, "medium": 2, "hard": 1, "expert": 0}
DIFFICULTIES = tuple(_SPARE_CELLS)

RATING_POSITIONS = 2_000_000
NEW_DEAL_POSITIONS = 100_000
"""Small, since a deal that takes long to rate can be passed over for another."""
_USUAL_FEWEST = 2


@dataclass(frozen=True, slots=True)
class FewestCells:
    cells: int | None
    """The fewest cells with which a win was found."""
    proved: bool
    """Whether one cell fewer is impossible, rather than just undecided."""
    solution: Solution | None
    """The win with that many cells."""
    positions: int
    """How many positions all the searches took."""


def fewest_cells(number: int, **limits: Unpack[Limits]) -> FewestCells:
    """The fewest cells that win a deal."""
    solver = solver_within(limits, "fast", DEFAULT_MAX_POSITIONS)
    # A win holds for more cells and a proof for fewer, so walk from the usual answer to the edge.
    tried: dict[int, Solution] = {}
    cells = _USUAL_FEWEST
    while 0 <= cells <= len(CELLS) and cells not in tried and not is_cancelled(limits):
        tried[cells] = solver.solve_deal(number, cells)
        cells += -1 if tried[cells].verdict is Verdict.WINNABLE else 1
    positions = sum(solution.positions for solution in tried.values())
    verdicts = {cells: solution.verdict for cells, solution in tried.items()}
    fewest = min((cells for cells in tried if verdicts[cells] is Verdict.WINNABLE), default=None)
    if fewest is None:
        return FewestCells(None, verdicts.get(len(CELLS)) is Verdict.IMPOSSIBLE, None, positions)
    proved = fewest == 0 or verdicts.get(fewest - 1) is Verdict.IMPOSSIBLE
    return FewestCells(fewest, proved, tried[fewest], positions)


def difficulties(cells: int) -> tuple[Difficulty, ...]:
    """The levels that the classic deals offer to a game with so many cells."""
    check_cells(cells)
    return tuple(
        level
        for level, spare in _SPARE_CELLS.items()
        if spare <= cells and (level == "easy" or cells - spare <= DEFAULT_CELLS)
    )


def rate(number: int, cells: int = DEFAULT_CELLS, **limits: Unpack[Limits]) -> Difficulty | None:
    """The difficulty of a deal; None if it is impossible, or could not be decided."""
    check_cells(cells)
    solver = solver_within(limits, "fast", RATING_POSITIONS)
    for level, spare in _SPARE_CELLS.items():
        if spare <= cells:
            verdict = solver.solve_deal(number, cells - spare).verdict
            if verdict is not Verdict.IMPOSSIBLE:
                return level if verdict is Verdict.WINNABLE else None
    return None


def new_deal(
    cells: int = DEFAULT_CELLS,
    difficulty: Difficulty | None = None,
    *,
    rng: Random | None = None,
    **limits: Unpack[Limits],
) -> int | None:
    """A random classic deal that the solver has won; None if the limits let it find none."""
    offered = difficulties(cells)
    if difficulty is not None and difficulty not in offered:
        raise InputError(f"with {cells} free cells the levels are {', '.join(offered)}")
    solver = solver_within(limits, "fast", NEW_DEAL_POSITIONS)
    rng = rng or Random()
    for _ in range(CLASSIC_DEALS):
        if is_cancelled(limits):
            break
        number = rng.randint(1, CLASSIC_DEALS)
        suits = difficulty is None or _is_at(solver, number, cells, difficulty)
        if suits and solver.solve(deal(number, cells)).verdict is Verdict.WINNABLE:
            return number
    return None


def _is_at(solver: Solver, number: int, cells: int, level: Difficulty) -> bool:
    """Whether a deal is won with the level's cells to spare, and provably not with one more."""
    needed = cells - _SPARE_CELLS[level]
    if solver.solve_deal(number, needed).verdict is not Verdict.WINNABLE:
        return False
    if level == "easy" or needed == 0:
        return True
    return solver.solve_deal(number, needed - 1).verdict is Verdict.IMPOSSIBLE
