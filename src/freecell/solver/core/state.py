"""The packed position that every search shares, and the two steps that change it."""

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

# Where one card is. `level` counts the runs of its column up to its own. `low` is the lowest card
# beneath it.
Spot = cython.struct(under=uint8_t, place=uint8_t, level=uint8_t, low=uint8_t)

# `card` heads the run that moves. `stated` is the length that notation adds to the move, or 0.
Step = cython.struct(card=uint8_t, source=uint8_t, target=uint8_t, stated=uint8_t)

Key = cython.struct(low=uint64_t, high=uint64_t)

State = cython.struct(
    key=Key,
    home=uint64_t,
    exposed=uint64_t,  # last in a column, or in a cell
    celled=uint64_t,
    carriers=uint64_t,  # cards whose run goes on past them
    spot=Spot[55],
    top=uint8_t[17],  # by place: its last card, or what a card would lie on there
    founded=uint8_t[4],  # by suit: cards home
    free_cells=uint8_t,
    free_columns=uint8_t,
    blockers=uint8_t,  # runs that lie over a card of lower rank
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
def toggle(key: cython.pointer[Key], card: cython.int, under: cython.int) -> cython.void:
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
def is_linked(state: cython.pointer[State], card: cython.int) -> cython.int:
    """Whether `card` continues the run of the card that it lies on."""
    return state.spot[card].level == state.spot[state.spot[card].under].level


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_blocker(state: cython.pointer[State], card: cython.int) -> cython.int:
    """Whether `card` heads a run and lies over a card of lower rank."""
    return (rank(state.spot[card].low) < rank(card)) & (1 - is_linked(state, card))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lift(state: cython.pointer[State], place: cython.int) -> cython.int:
    """Take the last card off a column or cell, and return it."""
    card: cython.int = state.top[place]
    under: cython.int = state.spot[card].under
    state.blockers -= is_blocker(state, card)
    state.top[place] = under
    state.exposed = (state.exposed ^ bit(card) ^ bit(under)) & ALL_CARDS
    state.celled &= ~bit(card)
    state.carriers &= ~bit(under)
    state.free_columns += under == ON_FLOOR
    state.free_cells += under == IN_CELL
    state.empty |= (under >= ON_FLOOR) << place
    toggle(cython.address(state.key), card, under)
    return card


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lay(state: cython.pointer[State], card: cython.int, place: cython.int) -> cython.void:
    """Put a card on a column or into a cell."""
    under: cython.int = state.top[place]
    linked: cython.ulonglong = has(guests(bit(under)), card)
    low: cython.int = min(under, state.spot[under].low)
    state.spot[card] = Spot(under, place, state.spot[under].level + 1 - linked, low)
    state.blockers += (rank(low) < rank(card)) & (1 - linked)
    state.top[place] = card
    state.exposed = state.exposed & ~bit(under) | bit(card)
    state.celled |= bit(card) * (under == IN_CELL)
    state.carriers |= linked << under
    state.free_columns -= under == ON_FLOOR
    state.free_cells -= under == IN_CELL
    state.empty &= ~(1 << place)
    toggle(cython.address(state.key), card, under)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def lay_home(state: cython.pointer[State], card: cython.int) -> cython.void:
    state.spot[card] = Spot(AT_HOME, HOME, 0, AT_HOME)
    state.home |= bit(card)
    state.founded[card & 3] += 1
    toggle(cython.address(state.key), card, AT_HOME)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def clear_state(state: cython.pointer[State], cells: cython.int) -> cython.void:
    """A table with `cells` free cells and no cards yet."""
    place: cython.int
    under: cython.int
    memset(state, 0, cython.sizeof(State))
    for place in range(HOME):
        state.top[place] = ON_FLOOR if place < FIRST_CELL else IN_CELL
    state.top[HOME] = AT_HOME
    for under in range(ON_FLOOR, AT_HOME + 1):
        state.spot[under] = Spot(AT_HOME, HOME, 0, under)
    state.free_columns = FIRST_CELL
    state.free_cells = cells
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
