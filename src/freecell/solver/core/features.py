"""What the network is told about a position and about each of its moves.

A feature is a few small facts packed into the number of a row of weights. Changing one means
training the weights again.
"""

import cython
from cython.cimports.libc.stdint import uint8_t, uint16_t, uint64_t

if not cython.compiled:
    from freecell.solver.core.masks import bit, guests, has, hosts, lowest, next_home
    from freecell.solver.core.moves import run_length
    from freecell.solver.core.state import (
        FIRST_CELL,
        HOME,
        IN_CELL,
        ON_FLOOR,
        State,
        Step,
        is_blocker,
        is_linked,
        rank,
    )

STEP_FEATURES = cython.declare(cython.const[cython.int], 12)
ROWS_PER_FEATURE = cython.declare(cython.const[cython.int], 512)
POSITION_ROWS = cython.declare(cython.const[cython.int], 12 * 512)
CARD_ROWS = cython.declare(cython.const[cython.int], 13 * 512)
ROWS = cython.declare(cython.const[cython.int], 13 * 512 + 2048)

# A card's cover is 0 when it is last in its column, 1 elsewhere in the last run, and one more for
# each further run that lies on it, up to `DEEP`.
DEEP = cython.declare(cython.const[cython.int], 6)
CELLED = cython.declare(cython.const[cython.int], 7)
GONE = cython.declare(cython.const[cython.int], 8)

# Facts that the moves of one position share.
Outlook = cython.struct(
    cover=uint8_t[60],
    need=uint8_t[17],  # by place: the least cover of a card that can go home next
    wanted=uint64_t,  # cards that fit on the last card of a column
    takers=uint64_t,  # cards that a cell's card fits on
    helpers=uint64_t,  # cards that a blocker in a last run fits on
    next=uint64_t,
    room=cython.int,
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def gap(state: cython.pointer[State], card: cython.int) -> cython.int:
    """How many cards of its suit must go home before `card`."""
    founded: cython.int = state.founded[card & 3]
    return rank(card) - founded


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def other_twins(card: cython.int) -> cython.int:
    """The lower of the two cards of this rank and the other colour. The higher is its twin."""
    return card & ~3 | (1 ^ card ^ card >> 1) & 1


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
def host_cover(outlook: cython.pointer[Outlook], card: cython.int) -> cython.int:
    """The least cover of the two cards that `card` fits on."""
    host: cython.int = other_twins(card) + 4
    cover: cython.int = min(outlook.cover[host], outlook.cover[twin(host)])
    return cover


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def standing(state: cython.pointer[State], card: cython.int) -> cython.int:
    """0 in a run, 1 on the floor or in a cell, 2 over no lower card, 3 over one, 4 far over."""
    over: cython.int = rank(card) - rank(state.spot[card].low)
    on_card: cython.int = state.spot[card].under < ON_FLOOR
    return (1 + on_card + (over > 0) + (over > 2)) * (1 - is_linked(state, card))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def prospects(
    state: cython.pointer[State], outlook: cython.pointer[Outlook], card: cython.int
) -> cython.int:
    """Four bits for what a card could do if it were uncovered."""
    return (
        has(outlook.next, card)
        | has(outlook.wanted, card) << 1
        | has(outlook.takers, card) << 2
        | has(outlook.helpers, card) << 3
    )


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def describe_position(
    state: cython.pointer[State], outlook: cython.pointer[Outlook], rows: cython.pointer[uint16_t]
) -> cython.int:
    """Fill `outlook`, write the rows of the position, and return how many there are."""
    card: cython.int
    place: cython.int
    cover: cython.int
    levels = cython.declare(uint8_t[17])
    for place in range(HOME + 1):
        levels[place] = state.spot[state.top[place]].level + 1
        outlook.need[place] = CELLED
    first: cython.int = lowest(~state.home)
    for card in range(60):
        outlook.cover[card] = GONE
    for card in range(first, 52):
        place = state.spot[card].place
        cover = min(levels[place] - state.spot[card].level - has(state.exposed, card), DEEP)
        cover = CELLED if place >= FIRST_CELL else cover
        outlook.cover[card] = cover + (place == HOME)

    count: cython.int = 2
    loose: cython.ulonglong = 0
    for card in range(first, 52):
        cover = outlook.cover[card]
        stands: cython.int = standing(state, card)
        host: cython.int = host_cover(outlook, card)
        nearness: cython.int = (host > 0) + (host > 2) + (host > 4) + (host == GONE)
        loose |= bit(card) * ((cover <= 1) & (stands >= 3))
        rows[count] = (
            CARD_ROWS + ((min(gap(state, card), 9) * 8 + cover) * 5 + stands) * 5 + nearness
        )
        count += cover != GONE

    outlook.wanted = guests(state.exposed & ~state.celled)
    outlook.takers = hosts(state.celled)
    outlook.helpers = hosts(loose)
    outlook.next = next_home(state.home)
    outlook.room = min(state.free_cells, 4) * 3 + min(state.free_columns, 2)
    for suit in range(4):
        card = state.founded[suit] * 4 + suit
        place = state.spot[min(card, ON_FLOOR)].place
        outlook.need[place] = min(outlook.need[place], outlook.cover[card])

    rows[0] = POSITION_ROWS + outlook.room * 24 + min(state.blockers, 23)
    rows[1] = POSITION_ROWS + 360 + (rank(first) * 9 + state.free_cells)
    return count


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def describe_step(
    state: cython.pointer[State],
    outlook: cython.pointer[Outlook],
    step: Step,
    rows: cython.pointer[uint16_t],
) -> cython.void:
    """Write the `STEP_FEATURES` rows of one move."""
    card: cython.int = step.card
    under: cython.int = state.spot[card].under
    onto: cython.int = state.top[step.target]
    kind: cython.int = max(onto - ON_FLOOR + 1, 0)  # onto a card, the floor, a cell, or home
    stands: cython.int = standing(state, card)
    origin: cython.int = 5 if under == IN_CELL else stands
    length: cython.int = min(run_length(state, card), 4) - 1
    what: cython.int = kind * 6 + origin
    rows[0] = what * 15 + outlook.room
    rows[1] = (kind * 13 + rank(card)) * 8 + length * 2 + (stands >= 3)
    rows[2] = (kind * 10 + min(gap(state, card), 9)) * 9 + host_cover(outlook, card)

    # What the move uncovers.
    on_card: cython.int = under < ON_FLOOR
    under_gap: cython.int = max(0, min(gap(state, under), 5))
    rows[3] = (
        (prospects(state, outlook, under) * 5 + standing(state, under)) * 6 + under_gap + 1
    ) * on_card
    second: cython.int = state.spot[under].under
    rows[4] = (
        (prospects(state, outlook, second) * 5 + standing(state, second)) * 5
        + standing(state, under)
        + 1
    )
    rows[4] *= second < ON_FLOOR
    low: cython.int = state.spot[card].low
    low_gap: cython.int = max(0, min(gap(state, low), 6))
    rows[5] = (low_gap * 9 + outlook.cover[low]) * 8 + outlook.need[step.source]
    rows[6] = (min(state.spot[under].level, 7) * 9 + host_cover(outlook, under)) * 7 + min(
        state.free_cells, 4
    )

    # What it covers.
    onto_low: cython.int = min(onto, state.spot[onto].low)
    buried: cython.int = max(0, min(gap(state, onto_low), 7))
    blocks: cython.int = rank(onto_low) < rank(card)
    rows[7] = (
        ((buried * 2 + blocks) * 8 + outlook.need[step.target]) * 4
        + min(state.spot[onto].level, 4)
        - 1
    )
    rows[8] = (standing(state, onto) * 9 + host_cover(outlook, onto)) * 9 + outlook.cover[
        twin(card)
    ]
    rows[7] = rows[7] if kind == 0 else 3 * 4 * 8 * 4 + 127
    rows[8] = rows[8] if kind == 0 else 405 + kind * 9 + outlook.cover[twin(card)]

    # What could follow the cards that moved, and how this move follows the last.
    end: cython.int = state.top[step.source]
    follower: cython.int = min(card + 4, ON_FLOOR)
    rows[9] = (what * 4 + (prospects(state, outlook, end) >> 2)) * 2 + has(outlook.wanted, card)
    rows[10] = (kind * 9 + outlook.cover[follower]) * 9 + (
        outlook.cover[card - 4] if card >= 4 else GONE
    )
    rows[11] = (
        what * 16
        | (step.source == state.last.source)
        | (step.source == state.last.target) << 1
        | (step.target == state.last.source) << 2
        | (step.target == state.last.target) << 3
    )
    for feature in range(STEP_FEATURES):
        rows[feature] += feature * ROWS_PER_FEATURE
