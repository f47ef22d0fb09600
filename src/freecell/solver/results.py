"""What a search reports."""

from enum import StrEnum
from typing import NamedTuple

from freecell.moves import Move


class Verdict(StrEnum):
    WINNABLE = "winnable"
    """A winning line is in hand."""
    IMPOSSIBLE = "impossible"
    """A complete search found no win."""
    UNKNOWN = "unknown"
    """The search ran out of positions or memory, or was cancelled."""


class Solution(NamedTuple):
    verdict: Verdict
    positions: int
    """How many positions were searched."""
    line: str | None = None
    """The win in standard notation."""
    length: int | None = None
    guess: Move | None = None
    """When the verdict is unknown, the move that looks best."""

    @property
    def moves(self) -> tuple[Move, ...] | None:
        return None if self.line is None else tuple(map(Move.parse, self.line.split()))


class Census(NamedTuple):
    """A count of the positions that play can reach, ignoring the order of columns and cells."""

    positions: int
    most_home: int
    """The most cards home in any of them."""
    winnable: bool
    """Whether a won position is among those counted."""
    complete: bool
    """False when the search stopped early, so that there are more."""
