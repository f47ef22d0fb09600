"""The packed position that every search shares, and the two steps that change it."""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint8_t, uint16_t, uint32_t, uint64_t
from cython.cimports.libc.string import memset

if not cython.compiled:
    from freecell.solver.core.masks import ALL_CARDS, bit, guests, has

# What a card lies on is another card, or one of these.
ON_FLOOR = cython.declare(cython.const[cython.int], 52)
IN_CELL = cython.declare(cython.const[cython.int], 53)
AT_HOME = cython.declare(cython.const[cython.int], 54)

# Places are the columns 0 to 7, the cells 8 to 15, and home.
FIRST_CELL = cython.declare(cython.const[cython.int], 8)
HOME = cython.declare(cython.const[cython.int], 16)

# How a card stands on what is beneath it.
LINKED = cython.declare(cython.const[cython.int], 0)  # continues a run
# On the floor or in a cell; one more on a card.
GROUNDED = cython.declare(cython.const[cython.int], 1)
# Heads a run over a lower rank; one more if that is over two ranks lower.
BLOCKING = cython.declare(cython.const[cython.int], 3)

# `card` heads the run that moves. `stated` is the length that notation adds to the move, or 0.
Step: Any = cython.struct(card=uint8_t, source=uint8_t, target=uint8_t, stated=uint8_t)

Key: Any = cython.struct(low=uint64_t, high=uint64_t)

State: Any = cython.struct(
    key=Key,
    home=uint64_t,
    exposed=uint64_t,  # last in a column, or in a cell
    celled=uint64_t,
    carriers=uint64_t,  # cards whose run goes on past them
    loose=uint64_t,  # twins that are not told apart: see `twins.py`
    under=uint8_t[56],  # by card, as are the next four
    place=uint8_t[64],
    level=uint8_t[64],  # the runs of its column, up to its own
    low=uint8_t[56],  # the lowest card beneath it
    stands=uint8_t[64],
    top=uint8_t[17],  # by place: its last card, or what a card would lie on there
    founded=uint8_t[4],  # by suit: cards home
    free_cells=uint8_t,
    free_columns=uint8_t,
    blockers=uint8_t,  # cards that stand BLOCKING
    fewest_blockers=uint8_t,  # on the way here
    idle=uint8_t,  # moves since that fell, or a card went home
    cheats=uint8_t,  # hops made without the room for them
    empty=uint16_t,  # a bit for each empty column and cell
    depth=uint16_t,  # moves from the start, and
    entry=uint32_t,  # where the table keeps them
    last=Step,
)

# A position is exactly the set of pairs (card, what it lies on), whatever the order of its
# columns and cells. Its key is the exclusive-or of 128 random bits for each pair. Even among a
# billion positions, the chance that any two share a key is below one in 10^20.
PAIR_KEYS = cython.declare(Key[52][55])


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def toggle(
    state: cython.pointer[State], key: cython.pointer[Key], card: cython.int, under: cython.int
) -> cython.void:
    if state.loose and has(guests(state.loose & bit(under)), card):
        under = min(under, twin(under))
    key.low ^= PAIR_KEYS[under][card].low
    key.high ^= PAIR_KEYS[under][card].high


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def rank(card: cython.int) -> cython.int:
    """0 for an Ace, 12 for a King."""
    return card >> 2


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def twin(card: cython.int) -> cython.int:
    """The other card of the same rank and colour."""
    return card ^ 3


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lift(state: cython.pointer[State], place: cython.int) -> cython.int:
    """Take the last card off a column or cell, and return it."""
    card: cython.int = state.top[place]
    under: cython.int = state.under[card]
    state.blockers -= state.stands[card] >= BLOCKING
    state.top[place] = under
    state.exposed = (state.exposed ^ bit(card) ^ bit(under)) & ALL_CARDS
    state.celled &= ~bit(card)
    state.carriers &= ~bit(under)
    state.free_columns += under == ON_FLOOR
    state.free_cells += under == IN_CELL
    state.empty |= (under >= ON_FLOOR) << place
    toggle(state, cython.address(state.key), card, under)
    return card


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lay(state: cython.pointer[State], card: cython.int, place: cython.int) -> cython.void:
    """Put a card on a column or into a cell."""
    under: cython.int = state.top[place]
    linked: cython.ulonglong = has(guests(bit(under)), card)
    low: cython.int = min(under, state.low[under])
    over: cython.int = rank(card) - rank(low)
    stands: cython.int = (GROUNDED + (under < ON_FLOOR) + (over > 0) + (over > 2)) * (1 - linked)
    state.under[card] = under
    state.place[card] = place
    state.level[card] = state.level[under] + 1 - linked
    state.low[card] = low
    state.stands[card] = stands
    state.blockers += stands >= BLOCKING
    state.top[place] = card
    state.exposed = state.exposed & ~bit(under) | bit(card)
    state.celled |= bit(card) * (under == IN_CELL)
    state.carriers |= linked << under
    state.free_columns -= under == ON_FLOOR
    state.free_cells -= under == IN_CELL
    state.empty &= ~(1 << place)
    toggle(state, cython.address(state.key), card, under)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lay_home(state: cython.pointer[State], card: cython.int) -> cython.void:
    state.place[card] = HOME
    state.home |= bit(card)
    state.founded[card & 3] += 1
    state.idle = 0
    toggle(state, cython.address(state.key), card, AT_HOME)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def clear_state(state: cython.pointer[State], cells: cython.int) -> cython.void:
    """A table with `cells` free cells and no cards yet."""
    place: cython.int
    card: cython.int
    memset(state, 0, cython.sizeof(State))
    for place in range(HOME):
        state.top[place] = ON_FLOOR if place < FIRST_CELL else IN_CELL
    state.top[HOME] = AT_HOME
    for card in range(ON_FLOOR, AT_HOME + 1):
        state.under[card] = state.low[card] = AT_HOME
    memset(state.place, HOME, cython.sizeof(state.place))
    state.free_columns = FIRST_CELL
    state.free_cells = cells
    state.fewest_blockers = 52
    state.empty = (1 << FIRST_CELL + cells) - 1
    state.last = Step(AT_HOME, HOME, HOME, 0)


@cython.cfunc
def draw_pair_keys() -> cython.void:
    """Fill `PAIR_KEYS` from SplitMix64, so that keys are the same on every machine."""
    word: cython.pointer[uint64_t] = cython.address(PAIR_KEYS[0][0].low)
    step: cython.ulonglong = 0x9E3779B97F4A7C15
    first: cython.ulonglong = 0xBF58476D1CE4E5B9
    second: cython.ulonglong = 0x94D049BB133111EB
    mixed: cython.ulonglong
    index: cython.size_t
    for index in range(cython.sizeof(PAIR_KEYS) // 8):
        mixed = step * (index + 1)
        mixed = (mixed ^ mixed >> 30) * first
        mixed = (mixed ^ mixed >> 27) * second
        word[index] = mixed ^ mixed >> 31


draw_pair_keys()
