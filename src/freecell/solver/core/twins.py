"""A looser game with far fewer positions. If it cannot be won, neither can the real one.

Twins are the two cards of one rank and colour. Most positions of a large search differ only in
which twin the rest of a run lies on. For a set of *loose* twins, this game counts such positions
as one, and lets the cards on one twin hop onto the other, when it is exposed, whatever the room.

Any real win can be played one card at a time, and the looser game can follow each such move from
any position that it counts as the same:

- Only runs are ever built, so the cards beneath a column's last run have never moved. The two
  positions differ only within last runs.
- If a card is exposed in one of them, then in the other either it or its loose twin is. A hop
  exposes the card itself, and as a target either twin gives the same result.
- Autoplay takes the same cards, since nothing lies on a safe card but an Ace, which goes first.

A win in the looser game is real if every hop had room. Otherwise the twins that cheated stop being
loose, and the search starts again; with none left, it is a search of the real game.
"""

import cython
from cython.cimports.libc.string import memcpy

if not cython.compiled:
    from freecell.solver.core.masks import bit, has
    from freecell.solver.core.moves import is_won, make_step, room, run_length
    from freecell.solver.core.state import AT_HOME, HOME, Key, State, Step, toggle, twin
    from freecell.solver.core.workspace import Line, steps_of


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def confuse_twins(state: cython.pointer[State], loose: cython.ulonglong) -> cython.void:
    """Make `state` a position of the game in which these twins are loose."""
    card: cython.int
    state.loose = loose
    state.key = Key(0, 0)
    for card in range(52):
        under: cython.int = AT_HOME if state.place[card] == HOME else state.under[card]
        toggle(state, cython.address(state.key), card, under)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def can_expose(state: cython.pointer[State], column: cython.int) -> cython.bint:
    """Whether the last card of `column` has a loose twin that one hop would expose."""
    card: cython.int = twin(state.top[column])
    in_last_run: cython.bint = state.level[card] == state.level[state.top[state.place[card]]]
    return in_last_run and has(state.carriers & state.loose, card) == 1


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def expose(state: cython.pointer[State], card: cython.int) -> cython.void:
    """Move the cards that lie on `card` onto its twin."""
    source: cython.int = state.place[card]
    head: cython.int = state.top[source]
    while state.under[head] != card:
        head = state.under[head]
    state.cheats += run_length(state, head) > room(state)
    make_step(state, Step(head, source, state.place[twin(card)], 0))


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def write_hops(state: State, line: cython.pointer[Line]) -> cython.ulonglong:
    """Put the hops into a loose win, in a line with twice the space. Returns who cheated."""
    steps: cython.pointer[Step] = steps_of(line)
    bare: cython.pointer[Step] = steps + line.length
    memcpy(bare, steps, line.length * cython.sizeof(Step))
    cheated: cython.ulonglong = 0
    line.length = 0
    while not is_won(cython.address(state)):
        step: Step = bare[0]
        if has(state.exposed, step.card):
            make_step(cython.address(state), step)
            bare += 1
        else:
            state.cheats = 0
            expose(cython.address(state), step.card)
            if state.cheats:
                cheated |= bit(step.card) | bit(twin(step.card))
        steps[line.length] = state.last
        line.length += 1
    return cheated
