"""The calls that run the solver. Budgets are the coach's own: no request can raise them."""

from collections.abc import Iterable

from freecell import coach
from freecell.coach import Limits
from freecell.errors import InputError
from freecell.moves import Move
from freecell.solver import Verdict, solve
from freecell.web.api.requests import Answer, Request

_PROOF_POSITIONS = 3_000_000
_LONGEST_PLAN = 500


def new_deal(request: Request, limits: Limits) -> Answer:
    """A deal that the solver has won, at a `difficulty` if one is named."""
    level = None
    if request.has("difficulty"):
        levels = {str(level): level for level in coach.DIFFICULTIES}
        if (level := levels.get(request.text("difficulty"))) is None:
            raise InputError(f"difficulty is one of {', '.join(levels)}")
    number = coach.new_deal(request.cells(), level, **limits)
    if number is None:
        raise InputError("no winnable deal was found in time; try again")
    return {"deal": number}


def assess(request: Request, limits: Limits) -> Answer:
    """Whether a start can be won, and how hard a numbered deal is."""
    budget: Limits = {**limits, "max_positions": _PROOF_POSITIONS}
    found = solve(request.start(), effort="fast", **budget).verdict
    rated = found is Verdict.WINNABLE and not request.has("board")
    level = coach.rate(request.number("deal"), request.cells(), **limits) if rated else None
    return {"verdict": found.value, "difficulty": level}


def par(request: Request, limits: Limits) -> Answer:
    return {"par": coach.par(request.start(), **limits)}


def verdict(request: Request, limits: Limits) -> Answer:
    return {"verdict": coach.quick_verdict(request.position(), **limits).value}


def hint(request: Request, limits: Limits) -> Answer:
    """A move and its reason. `plan` is the rest of the last hint's, and may be stale."""
    game = request.game()
    plan = [Move.parse(word) for word in request.words("plan")[:_LONGEST_PLAN]]
    found = coach.hint(game, plan, **limits)
    return {
        "verdict": found.verdict.value,
        "move": _word(found.move),
        "reason": found.reason,
        "plan": _words(found.plan),
        "reasons": coach.reasons(game.position, found.plan),
    }


def last_winnable(request: Request, limits: Limits) -> Answer:
    found = coach.last_winnable(request.game(), **limits)
    return {"moves": found.moves, "proved": found.proved}


def review(request: Request, limits: Limits) -> Answer:
    found = coach.review(request.game(), **limits)
    steps = [
        {
            "verdict": step.verdict.value,
            "length": step.length,
            "cost": step.cost,
            "better": _word(step.better),
        }
        for step in found.steps
    ]
    return {"steps": steps, "losing": found.losing, "costliest": list(found.costliest)}


def _word(move: Move | None) -> str | None:
    return None if move is None else str(move)


def _words(moves: Iterable[Move]) -> list[str]:
    return [str(move) for move in moves]
