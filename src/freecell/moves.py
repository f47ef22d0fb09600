"""Places, moves, and their standard notation."""

import re
from typing import NamedTuple

from freecell.errors import InputError

COLUMNS = "12345678"
CELLS = "abcdefgi"
HOME = "h"
DEFAULT_CELLS = 4

_NOTATION = re.compile(f"([{COLUMNS}{CELLS}{HOME}])([{COLUMNS}{CELLS}{HOME}])(?:v([1-9a-d]))?")


class Move(NamedTuple):
    """From one place to another: a column `1`–`8`, a cell `a`–`i`, or `h` for home.

    Only a move into an empty column needs its number of `cards`; without it, one card moves.
    """

    source: str
    target: str
    cards: int | None = None

    @classmethod
    def parse(cls, text: str) -> Move:
        """Read one move in standard notation, such as `3a`, `8h` or `26v4`."""
        match = _NOTATION.fullmatch(text)
        if match is None:
            raise InputError(f"{text[:20]!r} is not a move; write one like 3a, 8h or 26v4")
        source, target, cards = match.groups()
        return cls(source, target, int(cards, 16) if cards else None)

    def __str__(self) -> str:
        return self.source + self.target + ("" if self.cards is None else f"v{self.cards:x}")
