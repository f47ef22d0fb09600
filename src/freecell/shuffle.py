"""The shuffle behind deal numbers. Cython compiles it, since a survey runs it for every deal."""

import cython
from cython.cimports.libc.stdint import uint8_t


def shuffle(number: cython.ulonglong) -> bytes:
    """The 52 card numbers of a deal, in dealing order."""
    deck = cython.declare(uint8_t[52])
    dealt = cython.declare(uint8_t[52])
    index: cython.uint
    left: cython.uint
    draw: cython.uint
    for index in range(52):
        deck[index] = index
    seed: cython.uint = cython.cast(cython.uint, number)  # arithmetic on it wraps at 2^32
    for left in range(52, 0, -1):
        seed = 214013 * seed + 2531011
        draw = seed >> 16
        if number >> 32:
            draw += 1
        elif number >> 31:
            draw |= 0x8000
        else:
            draw &= 0x7FFF
        index = draw % left
        dealt[52 - left] = deck[index]
        deck[index] = deck[left - 1]
    cards: bytes = dealt[:52]
    return cards
