"""Sets of cards as bit masks. Bit `4 × (rank − 1) + suit` is a card, with suits in C D H S."""

import cython
from cython.cimports.libc.stdint import uint8_t

ALL_CARDS = cython.declare(cython.const[cython.ulonglong], 0xFFFFFFFFFFFFF)
CLUBS = cython.declare(cython.const[cython.ulonglong], 0x1111111111111)
ACES = cython.declare(cython.const[cython.int], 0xF)
ACES_AND_TWOS = cython.declare(cython.const[cython.int], 0xFF)
BLACK = cython.declare(cython.const[cython.int], 0b1001)
RED = cython.declare(cython.const[cython.int], 0b0110)

# Multiplying one bit by a de Bruijn number leaves a different pattern in the top six bits.
DE_BRUIJN = cython.declare(cython.const[cython.ulonglong], 0x03F79D71B4CB0A89)
BIT_NUMBER = cython.declare(uint8_t[64])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def bit(card: cython.int) -> cython.ulonglong:
    one: cython.ulonglong = 1
    return one << card


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def has(cards: cython.ulonglong, card: cython.int) -> cython.int:
    return cards >> card & 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lowest(cards: cython.ulonglong) -> cython.int:
    """The number of the lowest bit in a mask that has one."""
    number: cython.int = BIT_NUMBER[(cards & (0 - cards)) * DE_BRUIJN >> 58]
    return number


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def other_colour(cards: cython.ulonglong) -> cython.ulonglong:
    """Both cards of the same rank and the other colour, for each of `cards`."""
    black: cython.ulonglong = (cards | cards >> 3) & CLUBS
    red: cython.ulonglong = (cards >> 1 | cards >> 2) & CLUBS
    return black * RED | red * BLACK


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def guests(cards: cython.ulonglong) -> cython.ulonglong:
    """The cards that fit on one of `cards`."""
    return other_colour(cards) >> 4


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def hosts(cards: cython.ulonglong) -> cython.ulonglong:
    """The cards that one of `cards` fits on."""
    return other_colour(cards) << 4 & ALL_CARDS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def next_home(home: cython.ulonglong) -> cython.ulonglong:
    """The next card of each foundation."""
    return (home << 4 | ACES) & ~home & ALL_CARDS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def safe_cards(home: cython.ulonglong) -> cython.ulonglong:
    """Aces, twos, and the cards whose two guests are home."""
    return ~hosts(~home) | ACES_AND_TWOS


@cython.cfunc
def number_the_bits() -> cython.void:
    for number in range(64):
        BIT_NUMBER[bit(number) * DE_BRUIJN >> 58] = number


number_the_bits()
