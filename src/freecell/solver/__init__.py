"""The solver: verdicts, winning lines and counts of positions."""

from freecell.solver.results import Census, Solution, Verdict
from freecell.solver.solving import (
    DEFAULT_MAX_MEMORY,
    DEFAULT_MAX_POSITIONS,
    EFFORTS,
    SOLVER_VERSION,
    Effort,
    Solver,
    explore,
    solve,
)

__all__ = [
    "DEFAULT_MAX_MEMORY",
    "DEFAULT_MAX_POSITIONS",
    "EFFORTS",
    "SOLVER_VERSION",
    "Census",
    "Effort",
    "Solution",
    "Solver",
    "Verdict",
    "explore",
    "solve",
]
