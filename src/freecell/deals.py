"""Numbered deals: the same cards as Microsoft FreeCell, FreeCell Pro and PySolFC."""

from freecell.cards import DECK
from freecell.errors import InputError
from freecell.moves import COLUMNS, DEFAULT_CELLS
from freecell.position import Position, check_cells
from freecell.shuffle import shuffle

LAST_DEAL = 2**33 - 1
CLASSIC_DEALS = 32_000


def check_deal(number: int) -> None:
    """Refuse a number that no deal has."""
    if not 1 <= number <= LAST_DEAL:
        raise InputError(f"deals are numbered 1 to {LAST_DEAL:,}")


def deal(number: int, cells: int = DEFAULT_CELLS, *, autoplay: bool = True) -> Position:
    """The opening position of a deal. With `autoplay` off, exposed Aces stay where they fell."""
    check_deal(number)
    check_cells(cells)
    cards = tuple(DECK[card] for card in shuffle(number))
    columns = tuple(cards[first :: len(COLUMNS)] for first in range(len(COLUMNS)))
    position = Position(columns, (None,) * cells)
    return position.autoplay() if autoplay else position
