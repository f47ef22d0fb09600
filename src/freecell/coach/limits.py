"""The budget that every search of the coach takes."""

from collections.abc import Callable
from typing import TypedDict

from freecell.solver import Effort, Solver


class Limits(TypedDict, total=False):
    """The solver's own keywords. They hold for each search; each job has its own defaults."""

    max_positions: int
    max_memory: int
    cancelled: Callable[[], bool] | None


def solver_within(limits: Limits, effort: Effort, default_positions: int) -> Solver:
    """A solver that keeps to `limits`, and to `default_positions` if they name no number."""
    chosen: Limits = {"max_positions": default_positions, **limits}
    return Solver(effort=effort, **chosen)


def is_cancelled(limits: Limits) -> bool:
    """For loops over searches, each of which may end before the solver asks."""
    cancelled = limits.get("cancelled")
    return cancelled is not None and cancelled()
