"""Hints: the first move of a whole win, with its reason."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Unpack

from freecell.coach.explanations import HORIZON, reasons
from freecell.coach.limits import Limits, solver_within
from freecell.coach.lines import Line, winning
from freecell.game import Game
from freecell.moves import Move
from freecell.solver import Verdict

HINT_POSITIONS = 1_000_000


@dataclass(frozen=True, slots=True)
class Hint:
    verdict: Verdict
    move: Move | None
    """The first move of the plan, or a best guess if the verdict is unknown."""
    reason: str
    plan: Line = ()
    """A whole win from the position that was asked about."""


def hint(game: Game, plan: Iterable[Move] = (), **limits: Unpack[Limits]) -> Hint:
    """Suggest a move. Pass the rest of the last hint's `plan`, so that hints cannot go in circles.

    That plan gives way only to a strictly shorter one that passes through none of the game's
    earlier positions. A plan that does not win from here is ignored.
    """
    position = game.position
    if position.won:
        return Hint(Verdict.WINNABLE, None, "The game is won")
    best = winning(position, plan)
    found = solver_within(limits, "short", HINT_POSITIONS).solve(position)
    if found.moves and (
        not best or (len(found.moves) < len(best) and not _turns_back(game, found.moves))
    ):
        best = found.moves
    if best:
        return Hint(Verdict.WINNABLE, best[0], reasons(position, best[:HORIZON])[0], best)
    if found.verdict is Verdict.IMPOSSIBLE:
        return Hint(Verdict.IMPOSSIBLE, None, "No win is left from here")
    return _guess(game, found.guess)


def _turns_back(game: Game, plan: Iterable[Move]) -> bool:
    ahead = {each.key for each in Game(game.position, plan).positions[1:]}
    return any(each.key in ahead for each in game.positions)


def _guess(game: Game, favourite: Move | None) -> Hint:
    """The solver's favourite move, or the first other one that leads somewhere new."""
    position, seen = game.position, {each.key for each in game.positions}
    for move in sorted(position.moves(), key=lambda move: move != favourite):
        if position.play(move).key not in seen:
            return Hint(Verdict.UNKNOWN, move, "Only a best guess: no win was found in time")
    return Hint(Verdict.UNKNOWN, None, "No win was found in time, and every move leads back")
