"""What the network is told about a position and about each of its moves.

A feature is a few small facts packed into the number of a row of weights. Changing one means
training the weights again. The loops over all cards have no branches, so that they vectorise.
"""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint8_t, uint16_t

if not cython.compiled:
    from freecell.solver.core.masks import lowest
    from freecell.solver.core.moves import run_length
    from freecell.solver.core.state import (
        BLOCKING,
        FIRST_CELL,
        HOME,
        IN_CELL,
        ON_FLOOR,
        State,
        Step,
        rank,
        twin,
    )

MAIN_FEATURES = cython.declare(cython.const[cython.int], 8)
ALL_FEATURES = cython.declare(cython.const[cython.int], 12)
FEATURE_ROWS = cython.declare(cython.const[cython.int], 640)
POSITION_ROWS = cython.declare(cython.const[cython.int], 12 * 640)
CARD_ROWS = cython.declare(cython.const[cython.int], 13 * 640)
ROWS = cython.declare(cython.const[cython.int], 13 * 640 + 2048 + 128)

# A card's cover is 0 when it is last in its column, 1 elsewhere in the last run, and one more for
# each further run that lies on it, up to `DEEP`.
DEEP = cython.declare(cython.const[cython.int], 6)
CELLED = cython.declare(cython.const[cython.int], 7)
GONE = cython.declare(cython.const[cython.int], 8)

# Bits for what a card could do if it were uncovered.
GOES_HOME = cython.declare(cython.const[cython.int], 1)
FITS = cython.declare(cython.const[cython.int], 2)
EMPTIES_CELL = cython.declare(cython.const[cython.int], 4)
TAKES_BLOCKER = cython.declare(cython.const[cython.int], 8)

# Facts that the moves of one position share. All but the last two are by card.
Outlook: Any = cython.struct(
    cover=uint8_t[72],
    gap=uint8_t[64],  # cards of its suit that must go home first
    host=uint8_t[64],  # the least cover of the two cards that it fits on
    prospects=uint8_t[72],
    freed=uint16_t[64],  # its prospects, standing and gap in one number
    need=uint8_t[17],  # by place: the least cover of a card that can go home next
    room=cython.int,
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_covers(state: cython.pointer[State], outlook: cython.pointer[Outlook]) -> cython.void:
    card: cython.size_t
    column: uint8_t
    levels = cython.declare(uint8_t[8])
    for column in range(FIRST_CELL):
        levels[column] = state.level[state.top[column]] + 1
    for card in range(64):
        place: uint8_t = state.place[card]
        level: uint8_t = 0
        for column in range(FIRST_CELL):
            level |= levels[column] & -(place == column)
        cover: uint8_t = level - state.level[card]
        deep: uint8_t = DEEP
        away: uint8_t = CELLED + (place >> 4)
        outlook.cover[card] = min(cover, deep) if place < FIRST_CELL else away
    for column in range(FIRST_CELL):
        outlook.cover[state.top[column]] = 0
    for card in range(ON_FLOOR, 68):
        outlook.cover[card] = GONE


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_prospects(state: cython.pointer[State], outlook: cython.pointer[Outlook]) -> cython.void:
    card: cython.size_t
    ranks: cython.size_t
    wants = cython.declare(uint8_t[68])
    for card in range(4):
        wants[card] = 0
    for card in range(64):
        cover: uint8_t = outlook.cover[card]
        loose: uint8_t = (cover <= 1) & (state.stands[card] >= BLOCKING)
        wants[card + 4] = (cover == CELLED) * EMPTIES_CELL | loose * TAKES_BLOCKER
    clubs: uint8_t = state.founded[0]
    diamonds: uint8_t = state.founded[1]
    hearts: uint8_t = state.founded[2]
    spades: uint8_t = state.founded[3]
    for ranks in range(16):
        card = 4 * ranks
        number: uint8_t = ranks
        black_host: uint8_t = min(outlook.cover[card + 4], outlook.cover[card + 7])
        red_host: uint8_t = min(outlook.cover[card + 5], outlook.cover[card + 6])
        black_wants: uint8_t = wants[card] | wants[card + 3]
        red_wants: uint8_t = wants[card + 1] | wants[card + 2]
        outlook.host[card] = outlook.host[card + 3] = red_host
        outlook.host[card + 1] = outlook.host[card + 2] = black_host
        outlook.prospects[card] = outlook.prospects[card + 3] = red_wants
        outlook.prospects[card + 1] = outlook.prospects[card + 2] = black_wants
        outlook.gap[card] = number - clubs
        outlook.gap[card + 1] = number - diamonds
        outlook.gap[card + 2] = number - hearts
        outlook.gap[card + 3] = number - spades
    for card in range(64):
        widest: uint8_t = 9
        outlook.gap[card] = min(outlook.gap[card], widest)
        outlook.prospects[card] |= (outlook.gap[card] == 0) * GOES_HOME | (
            outlook.host[card] == 0
        ) * FITS
    for card in range(ON_FLOOR, 56):
        outlook.gap[card] = 10
        outlook.prospects[card] = 0


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def describe_position(
    state: cython.pointer[State], outlook: cython.pointer[Outlook], rows: cython.pointer[uint16_t]
) -> cython.int:
    """Fill `outlook` and 56 `rows`: one for each card, and three for the position as a whole.

    A card that is home gets a row of zeros. Returns how many leading rows are of that kind.
    """
    card: cython.size_t
    find_covers(state, outlook)
    find_prospects(state, outlook)
    for card in range(HOME + 1):
        outlook.need[card] = CELLED
    for suit in range(4):
        card = state.founded[suit] * 4 + suit
        place: cython.int = state.place[card]
        outlook.need[place] = min(outlook.need[place], outlook.cover[card])
    outlook.room = min(state.free_cells, 4) * 3 + min(state.free_columns, 2)

    for card in range(64):
        host: uint8_t = outlook.host[card]
        nearness: uint8_t = (host > 0) + (host > 2) + (host > 4) + (host >> 3)
        where: uint8_t = outlook.gap[card] * 8 + outlook.cover[card]
        how: uint8_t = state.stands[card] * 5 + nearness + 1
        in_play: uint8_t = (outlook.cover[card] >> 3) - 1
        where &= in_play
        how &= in_play
        rows[card] = CARD_ROWS + where * 25 + how
        promise: uint8_t = outlook.prospects[card] * 5 + state.stands[card]
        nearing: uint8_t = outlook.gap[card] + 1
        outlook.freed[card] = promise * 8 + (nearing >> 1)
    lowest_rank: cython.int = rank(lowest(~state.home))
    rows[52] = POSITION_ROWS + outlook.room * 24 + min(state.blockers, 23)
    rows[53] = CARD_ROWS + 2048 + lowest_rank * 9 + state.free_cells
    rows[54] = POSITION_ROWS + 360 + state.idle * 15 + outlook.room
    return lowest_rank * 4


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def describe_step(
    state: cython.pointer[State],
    outlook: cython.pointer[Outlook],
    step: Step,
    rows: cython.pointer[uint16_t],
    features: cython.int,
) -> cython.void:
    """Write the rows of one move: the `MAIN_FEATURES`, or `ALL_FEATURES`."""
    card: cython.size_t = step.card
    end: cython.size_t = state.top[step.source]
    under: cython.size_t = state.under[card]
    second: cython.size_t = state.under[under]
    low: cython.size_t = state.low[card]
    onto: cython.size_t = state.top[step.target]
    kind: cython.int = max(state.top[step.target] - ON_FLOOR + 1, 0)  # a card, floor, cell, home
    what: cython.int = kind * 6 + state.stands[card] + 4 * (under == IN_CELL)

    # The move itself, and how it follows the last one.
    rows[0] = what * 16 + outlook.room
    rows[1] = (kind * 13 + rank(card)) * 9 + outlook.host[card]
    rows[2] = what * 16 + outlook.prospects[end]
    rows[3] = (
        what * 16
        | (step.source == state.last.source)
        | (step.source == state.last.target) << 1
        | (step.target == state.last.source) << 2
        | (card != end) << 3
    )
    # What it uncovers, what lies deeper, and what it covers.
    rows[4] = outlook.freed[under]
    rows[5] = outlook.freed[second] // 8 * 8 + state.stands[under]
    rows[6] = (min(outlook.gap[low], 6) * 9 + outlook.cover[low]) * 8 + outlook.need[step.source]
    rows[7] = (state.stands[onto] * 9 + outlook.host[onto]) * 9 + outlook.cover[twin(card)]

    if features == ALL_FEATURES:
        onto_low: cython.size_t = min(onto, state.low[onto])
        buried: cython.int = min(outlook.gap[onto_low], 7) * 2 + (onto_low < card)
        length: cython.int = min(run_length(state, card), 5) - 1
        rows[8] = (buried * 8 + outlook.need[step.target]) * 5 + min(state.level[onto], 4)
        rows[9] = (min(state.level[under], 7) * 9 + outlook.host[under]) * 7 + min(
            state.free_cells, 6
        )
        rows[10] = (what * 5 + length) * 5 + min(outlook.gap[card], 4)
        rows[11] = (kind * 9 + outlook.cover[card + 4]) * 9 + outlook.cover[under + 4]
    for feature in range(features):
        rows[feature] += feature * FEATURE_ROWS
