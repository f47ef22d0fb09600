"""The 52 cards."""

from enum import IntEnum

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
KING = len(RANKS)


class Card(IntEnum):
    """A card, numbered in the order of a new deck: AC AD AH AS 2C … KS.

    `Card["TH"]` finds one by name, and `str(card)` gives the name back.
    """

    _ignore_ = "number"

    rank: int
    """1 for an Ace, up to 13 for a King."""
    suit: int
    """An index into `SUITS`."""
    red: bool

    for number in range(KING * len(SUITS)):
        vars()[RANKS[number // 4] + SUITS[number % 4]] = number

    def __init__(self, number: int) -> None:
        self.rank = number // 4 + 1
        self.suit = number % 4
        self.red = SUITS[self.suit] in "DH"

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"Card[{self.name!r}]"

    def __bool__(self) -> bool:
        """Every card is true, the Ace of clubs too, so `if cell:` means that it holds one."""
        return True

    @property
    def label(self) -> str:
        """The card as a player reads it: `10♥`."""
        return self.name[0].replace("T", "10") + SUIT_SYMBOLS[self.suit]

    def fits_on(self, other: Card) -> bool:
        """Whether this card may lie on `other` in a column."""
        return self.rank + 1 == other.rank and self.red != other.red


DECK = tuple(Card)
