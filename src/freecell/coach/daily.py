"""Today's deal. It needs no solver, so it is the same for everyone in every release."""

from datetime import date
from hashlib import sha256

from freecell.deals import CLASSIC_DEALS

_IMPOSSIBLE_DEAL = 11_982


def todays_deal(day: date) -> int:
    """The deal of a calendar day: one of the classic deals that four cells can win."""
    digest = sha256(date.isoformat(day).encode()).digest()  # A datetime's hour plays no part.
    number = int.from_bytes(digest[:8]) % (CLASSIC_DEALS - 1) + 1
    return number + (number >= _IMPOSSIBLE_DEAL)
