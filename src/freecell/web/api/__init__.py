"""What the table asks of the package: plain functions from JSON values to JSON values.

No call remembers another, and none knows how the request came, so the same functions serve
the HTTP server and a browser's worker.
"""

from collections.abc import Callable

from freecell.coach import Limits
from freecell.errors import InputError
from freecell.web.api import games, searches
from freecell.web.api.requests import Answer, Request

__all__ = ["SEARCHES", "call"]

_MAX_MEMORY = 256 * 2**20

_PLAIN: dict[str, Callable[[Request], Answer]] = {
    "view": games.view,
    "choose": games.choose,
    "today": games.today,
    "score": games.score,
    "levels": games.levels,
}
_SEARCHES: dict[str, Callable[[Request, Limits], Answer]] = {
    "new_deal": searches.new_deal,
    "assess": searches.assess,
    "par": searches.par,
    "verdict": searches.verdict,
    "hint": searches.hint,
    "last_winnable": searches.last_winnable,
    "review": searches.review,
}

SEARCHES = frozenset(_SEARCHES)
"""The calls that run the solver. A transport keeps them out of the way of the others."""


def call(name: str, request: object, cancelled: Callable[[], bool] | None = None) -> Answer:
    """Answer one request, or raise `InputError`. A search ends once `cancelled()` is true."""
    if name in _PLAIN:
        return _PLAIN[name](Request(request))
    if name in _SEARCHES:
        return _SEARCHES[name](
            Request(request), Limits(max_memory=_MAX_MEMORY, cancelled=cancelled)
        )
    raise InputError(f"there is no call named {name[:20]!r}")
