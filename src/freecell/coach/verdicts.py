"""Whether a game can still be won, and when it last could."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import Unpack

from freecell.coach.limits import Limits, is_cancelled, solver_within
from freecell.coach.lines import Line
from freecell.game import Game
from freecell.position import Position
from freecell.solver import Verdict

QUICK_POSITIONS = 400_000
LAST_WINNABLE_POSITIONS = 2_000_000


@dataclass(frozen=True, slots=True)
class LastWinnable:
    moves: int | None
    """How many of the game's moves to keep; None if no position is known to be winnable."""
    line: Line | None
    """A win from there."""
    lost_from: int | None
    """After this many moves, and from then on, the game is proved impossible."""
    proved: bool
    """Whether every later position is impossible, rather than undecided."""


def quick_verdict(position: Position, **limits: Unpack[Limits]) -> Verdict:
    """The verdict on a budget small enough to ask for after every move."""
    return solver_within(limits, "fast", QUICK_POSITIONS).solve(position).verdict


def last_winnable(game: Game, **limits: Unpack[Limits]) -> LastWinnable:
    """Find the latest position of a game from which a win is known.

    A win holds for every earlier position and a proof for every later one, so each search
    settles half of what is left.
    """
    solver = solver_within(limits, "fast", LAST_WINNABLE_POSITIONS)
    positions = game.positions
    numbers, end = range(len(positions)), len(positions)

    @cache
    def search(n: int) -> tuple[Verdict, Line | None]:
        if is_cancelled(limits):
            return Verdict.UNKNOWN, None
        solution = solver.solve(positions[n])
        return solution.verdict, solution.moves

    def has_no_win(n: int) -> bool:
        return search(n)[0] is not Verdict.WINNABLE

    def is_lost(n: int) -> bool:
        return search(n)[0] is Verdict.IMPOSSIBLE

    no_win = lost = bisect_left(numbers, True, key=has_no_win) if has_no_win(end - 1) else end
    if lost < end and not is_lost(lost):
        lost = bisect_left(numbers, True, lo=lost, key=is_lost)
    moves, line = (no_win - 1, search(no_win - 1)[1]) if no_win else (None, None)
    return LastWinnable(moves, line, lost if lost < end else None, proved=lost == no_win)
