"""Par, and the review of a game: the shortest known win after each of its moves."""

from dataclasses import dataclass
from functools import cache
from typing import Unpack

from freecell.coach.limits import Limits, is_cancelled, solver_within
from freecell.coach.lines import Line, rest_of, shorter
from freecell.coach.verdicts import LastWinnable, last_winnable
from freecell.game import Game
from freecell.moves import Move
from freecell.position import Position
from freecell.solver import DEFAULT_MAX_POSITIONS, Verdict

REVIEW_POSITIONS = 200_000
MARKED_MOVES = 3
LEAST_MARKED_COST = 2
"""Searches from two equally good positions often differ by one move."""


@dataclass(frozen=True, slots=True)
class Step:
    """A position of a reviewed game, and the move that led to it."""

    move: Move | None
    verdict: Verdict
    line: Line | None
    """The shortest known win from here."""
    cost: int | None
    """How many moves this one added to the shortest known win."""
    better: Move | None
    """What to play instead, if this move cost anything or left no known win."""

    @property
    def length(self) -> int | None:
        return None if self.line is None else len(self.line)


@dataclass(frozen=True, slots=True)
class Review:
    steps: tuple[Step, ...]
    """The opening position, then the one after each move."""
    losing: int | None
    """The number of the move from a winnable position to an impossible one."""
    costliest: tuple[int, ...]
    """The numbers of the moves that cost most, the worst first."""


def par(position: Position, **limits: Unpack[Limits]) -> int | None:
    """The length of the shortest known win, if one is known."""
    line = _par_line(position, limits)
    return None if line is None else len(line)


def review(game: Game, **limits: Unpack[Limits]) -> Review:
    """Judge every move of a game, won or not."""
    last = last_winnable(game, **limits)
    lines = _search_each(game, last, limits)
    _share_backwards(lines, game)
    _share_forwards(lines, game)
    # Par comes from a wider search than the rest. Its lead would be blamed on whichever move
    # first leaves its line, so the costliest moves are chosen without it.
    costliest = _costliest(lines)
    if lines[0]:
        lines[0] = shorter(lines[0], _par_line(game.start, limits))
        _share_forwards(lines, game)

    steps = []
    for n, move in enumerate((None, *game.moves)):
        before, line = lines[n - 1] if n else None, lines[n]
        if line is not None:
            verdict = Verdict.WINNABLE
        elif last.lost_from is not None and n >= last.lost_from:
            verdict = Verdict.IMPOSSIBLE
        else:
            verdict = Verdict.UNKNOWN
        cost = _cost(before, line)
        steps.append(Step(move, verdict, line, cost, before[0] if before and cost != 0 else None))
    losing = last.lost_from if last.proved and last.moves is not None else None
    marked = [n for n in costliest if steps[n].cost]
    return Review(tuple(steps), losing, tuple(sorted(marked, key=lambda n: -(steps[n].cost or 0))))


def _par_line(position: Position, limits: Limits) -> Line | None:
    return solver_within(limits, "best", DEFAULT_MAX_POSITIONS).solve(position).moves


def _search_each(game: Game, last: LastWinnable, limits: Limits) -> list[Line | None]:
    """A short win from each position up to the last winnable one; none at all if cancelled."""
    lines: list[Line | None] = [None] * len(game.positions)
    if last.moves is None:
        return lines
    solver = solver_within(limits, "short", REVIEW_POSITIONS)
    search = cache(lambda position: solver.solve(position).moves)
    for n, position in enumerate(game.positions[: last.moves + 1]):
        if is_cancelled(limits):
            return [None] * len(lines)
        lines[n] = search(position)
    lines[last.moves] = shorter(lines[last.moves], last.line)
    return lines


def _share_backwards(lines: list[Line | None], game: Game) -> None:
    """A move of the game, and then a win from where it led, is a win too."""
    for n, move in reversed(list(enumerate(game.moves))):
        if (later := lines[n + 1]) is not None:
            lines[n] = shorter(lines[n], (move, *later))


def _share_forwards(lines: list[Line | None], game: Game) -> None:
    """A player who keeps to a known win loses nothing, whatever the next search found."""
    for n, (position, move) in enumerate(zip(game.positions, game.moves, strict=False)):
        if (line := lines[n]) and _cost(line, lines[n + 1]) != 0:
            lines[n + 1] = shorter(lines[n + 1], rest_of(line, position, move))


def _cost(before: Line | None, after: Line | None) -> int | None:
    return None if before is None or after is None else 1 + len(after) - len(before)


def _costliest(lines: list[Line | None]) -> list[int]:
    costs = {n: _cost(lines[n - 1], lines[n]) or 0 for n in range(1, len(lines))}
    costly = (n for n, cost in costs.items() if cost >= LEAST_MARKED_COST)
    return sorted(costly, key=lambda n: -costs[n])[:MARKED_MOVES]
