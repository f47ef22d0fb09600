"""The rules on packed positions. Tests hold them equal to the plain rules in `position.py`."""

import cython
from cython.cimports.libc.stdint import uint8_t

if not cython.compiled:
    from freecell.solver.core.masks import (
        ALL_CARDS,
        bit,
        guests,
        hosts,
        lowest,
        next_home,
        safe_cards,
    )
    from freecell.solver.core.state import (
        FIRST_CELL,
        HOME,
        LINKED,
        ON_FLOOR,
        State,
        Step,
        lay,
        lay_home,
        lift,
        rank,
    )

LONG_IDLE = cython.declare(cython.const[cython.int], 15)
# No position has more: 4 home, 16 onto cards, 8 into a cell and 52 into an empty column.
MOST_STEPS = cython.declare(cython.const[cython.int], 80)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def run_length(state: cython.pointer[State], card: cython.int) -> cython.int:
    """How many cards move with `card`, which is in the last run of its place."""
    return rank(card) - rank(state.top[state.place[card]]) + 1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def room(state: cython.pointer[State]) -> cython.int:
    """How many cards can move together onto a card."""
    cards: cython.int = state.free_cells + 1 << state.free_columns
    return cards


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def list_steps(state: cython.pointer[State], steps: cython.pointer[Step]) -> cython.int:
    """Write the moves of a position into `steps`, and return how many there are.

    Empty cells are all alike, as are empty columns, so only the first of each is a target, and a
    whole column never moves into an empty one. No other move is left out, which proofs rely on.
    """
    count: cython.int = 0
    card: cython.int
    source: cython.int
    target: cython.int
    length: cython.int
    tops: cython.ulonglong = state.exposed & ~state.celled

    cards: cython.ulonglong = state.exposed & next_home(state.home)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        steps[count] = Step(card, state.place[card], HOME, 0)
        count += 1

    cards = guests(tops) & (state.exposed | state.carriers)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        source = state.place[card]
        in_last_run: cython.bint = state.level[card] == state.level[state.top[source]]
        if in_last_run and run_length(state, card) <= room(state):
            onto: cython.ulonglong = hosts(bit(card)) & tops
            while onto:
                steps[count] = Step(card, source, state.place[lowest(onto)], 0)
                onto &= onto - 1
                count += 1

    if state.free_cells:
        target = FIRST_CELL + lowest(state.empty >> FIRST_CELL)
        for source in range(FIRST_CELL):
            steps[count] = Step(state.top[source], source, target, 0)
            count += state.top[source] != ON_FLOOR

    if state.free_columns:
        target = lowest(state.empty)
        cards = state.exposed
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            source = state.place[card]
            in_run: cython.int = state.stands[card] == LINKED
            for length in range(1, room(state) // 2 + 1):
                steps[count] = Step(card, source, target, length * in_run)
                count += state.under[card] != ON_FLOOR
                if state.stands[card] != LINKED:
                    break
                card = state.under[card]
    return count


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def make_step(state: cython.pointer[State], step: Step) -> cython.void:
    """Play a listed move, and then the cards that go home by themselves."""
    run = cython.declare(uint8_t[13])
    length: cython.int = 0
    state.idle += state.idle < LONG_IDLE
    while state.top[step.source] != step.card:
        run[length] = lift(state, step.source)
        length += 1
    lift(state, step.source)
    if step.target == HOME:
        lay_home(state, step.card)
    else:
        lay(state, step.card, step.target)
    while length:
        length -= 1
        lay(state, run[length], step.target)
    state.idle *= state.blockers >= state.fewest_blockers
    state.fewest_blockers = min(state.blockers, state.fewest_blockers)
    state.last = step
    state.depth += 1
    if state.exposed & next_home(state.home):
        autoplay(state)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def autoplay(state: cython.pointer[State]) -> cython.void:
    """Send the safe cards home, and all the others too if that wins."""
    allowed: cython.ulonglong = ALL_CARDS if can_finish(state) else 0
    while True:
        ready: cython.ulonglong = state.exposed & next_home(state.home)
        ready &= allowed | safe_cards(state.home)
        if not ready:
            return
        lay_home(state, lift(state, state.place[lowest(ready)]))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def can_finish(state: cython.pointer[State]) -> cython.bint:
    """Whether every card can go home in turn, with no other move."""
    home: cython.ulonglong = state.home
    uncovered: cython.ulonglong = state.exposed
    ready: cython.ulonglong = uncovered & next_home(home)
    while ready:
        card: cython.int = lowest(ready)
        home |= bit(card)
        uncovered |= bit(state.under[card])
        ready = uncovered & next_home(home)
    return home == ALL_CARDS


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def is_won(state: cython.pointer[State]) -> cython.bint:
    home: cython.ulonglong = state.home
    return home == ALL_CARDS
