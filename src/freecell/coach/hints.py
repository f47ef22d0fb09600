"""Hints: the first move of a whole win, with its reason."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Unpack

from freecell.coach.explanations import HORIZON, reasons
from freecell.coach.limits import Limits, solver_within
from freecell.coach.lines import Line, rest_of, winning
from freecell.game import Game
from freecell.moves import Move
from freecell.position import Position
from freecell.solver import Solver, Verdict

HINT_POSITIONS = 1_000_000
_MOVES_RECALLED = 100


@dataclass(frozen=True, slots=True)
class Hint:
    verdict: Verdict
    move: Move | None
    """The first move of the plan, or a best guess if the verdict is unknown."""
    reason: str
    plan: Line = ()
    """A whole win from the position that was asked about."""


def hint(game: Game, plan: Iterable[Move] = (), **limits: Unpack[Limits]) -> Hint:
    """Suggest a move. Pass the rest of the last hint's `plan`, so that the win can only get nearer.

    That plan gives way only to a strictly shorter one that passes through none of the game's
    earlier positions. A plan that does not win from here is ignored.
    """
    position = game.position
    if position.won:
        return Hint(Verdict.WINNABLE, None, "The game is won")
    best = winning(position, plan)
    solver = solver_within(limits, "short", HINT_POSITIONS)
    found = solver.solve(position)
    if not best:
        best = _onward(solver, game.positions, game.moves, found.moves, _MOVES_RECALLED)
    elif found.moves and len(found.moves) < len(best):
        best = best if _turns_back(game.positions, found.moves) else found.moves
    if best:
        return Hint(Verdict.WINNABLE, best[0], reasons(position, best[:HORIZON])[0], best)
    if found.verdict is Verdict.IMPOSSIBLE:
        return Hint(Verdict.IMPOSSIBLE, None, "No win is left from here")
    return _guess(game, found.guess)


def _onward(
    solver: Solver, past: Sequence[Position], moves: Line, found: Line | None, depth: int
) -> Line | None:
    """The win that was `found`, unless it turns back a player who is following the last hint.

    Searches repeat exactly, so that hint's plan can be worked out again from the game alone.
    """
    if not (found and depth and _turns_back(past, found)):
        return found
    last = _onward(solver, past[:-1], moves[:-1], solver.solve(past[-2]).moves, depth - 1)
    return (last and rest_of(last, past[-2], moves[-1])) or found


def _turns_back(past: Sequence[Position], plan: Line) -> bool:
    """Whether a plan from the last of these positions passes through an earlier one."""
    ahead = {each.key for each in Game(past[-1], plan).positions[1:]}
    return any(each.key in ahead for each in past[:-1])


def _guess(game: Game, favourite: Move | None) -> Hint:
    """The solver's favourite move, or the first other one that leads somewhere new."""
    position, seen = game.position, {each.key for each in game.positions}
    for move in sorted(position.moves(), key=lambda move: move != favourite):
        if position.play(move).key not in seen:
            return Hint(Verdict.UNKNOWN, move, "Only a best guess: no win was found in time")
    return Hint(Verdict.UNKNOWN, None, "No win was found in time, and every move leads back")
