"""The complete search. It tries every move of every position, so it can say impossible."""

import cython

if not cython.compiled:
    from freecell.solver.core.budget import Budget
    from freecell.solver.core.masks import ALL_CARDS, bit, has
    from freecell.solver.core.moves import MOST_STEPS, is_won, list_steps, make_step
    from freecell.solver.core.queue import PRIORITIES, Item, pop, push, reserve_items
    from freecell.solver.core.state import FIRST_CELL, HOME, State, Step, twin
    from freecell.solver.core.table import entry_at
    from freecell.solver.core.twins import can_expose, confuse_twins, expose, write_hops
    from freecell.solver.core.workspace import (
        EXHAUSTED,
        GAVE_UP,
        SEEN,
        STOPPED,
        WON,
        Line,
        Workspace,
    )

# Positions kept whole. Any other is played out again when its turn comes, so that each position
# costs about 60 bytes however many are waiting.
CACHED = cython.declare(cython.const[cython.int], 4096)

# Positions reached by cheating wait, so that a win cheats only where it has to.
CHEAT_COST = cython.declare(cython.const[cython.int], 64)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def cards_home(state: cython.pointer[State]) -> cython.int:
    home: cython.int = state.founded[0] + state.founded[1] + state.founded[2] + state.founded[3]
    return home


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def disorder(state: cython.pointer[State]) -> cython.int:
    """A rough distance from a win. It sets the order of the search, never its verdict."""
    distance: cython.int = (
        2 * state.blockers - cards_home(state) - state.free_cells - 2 * state.free_columns
    )
    delay: cython.int = state.depth // 8 + CHEAT_COST * state.cheats
    return PRIORITIES // 8 + distance + delay


@cython.final
@cython.cclass
class Proof:
    """A best-first search over all reachable positions, which can pause and go on."""

    space: Workspace
    start: State
    most_home: cython.int
    honest: cython.longlong  # positions reached with no cheating, which the real game has too
    stop_at_win: cython.bint

    def __init__(self, budget: Budget) -> None:
        self.space = Workspace(budget)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(self, start: cython.pointer[State], loose: cython.ulonglong) -> cython.bint:
        """Start on the game in which these twins are loose; with none, the real one."""
        queue = cython.address(self.space.queue)
        self.start = start[0]
        start = cython.address(self.start)
        confuse_twins(start, loose)
        self.most_home = cards_home(start)
        self.honest = 1
        if not (self.space.begin(start) and reserve_items(queue, 1, self.space.budget)):
            return False
        push(queue, 0, 0, start.last)
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def recall(self, entry: cython.uint) -> cython.pointer[State]:
        """The position with this number in the table."""
        if not entry:
            return cython.address(self.start)
        state: cython.pointer[State] = self.space.node(entry % CACHED)
        if state.entry != entry:
            arrival = entry_at(cython.address(self.space.table), entry)
            parent: cython.pointer[State] = self.recall(arrival.parent)
            if parent != state:
                state[0] = parent[0]
            if state.loose and not has(state.exposed, arrival.step.card):
                expose(state, arrival.step.card)
            make_step(state, arrival.step)
            state.entry = entry
        return state

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def resume(self, until: cython.longlong, stop_at_win: cython.bint) -> cython.int:
        """Go on until `until` positions have been searched in all, or the answer is known."""
        item = cython.declare(Item)
        column: cython.int
        outcome: cython.int = GAVE_UP
        self.stop_at_win = stop_at_win
        while outcome == GAVE_UP and self.space.budget.positions < until:
            if not pop(cython.address(self.space.queue), cython.address(item)):
                return EXHAUSTED
            parent: State = self.recall(item.node)[0]
            outcome = self.expand(cython.address(parent), ALL_CARDS)
            for column in range(FIRST_CELL if parent.loose else 0):
                if outcome == GAVE_UP and can_expose(cython.address(parent), column):
                    card: cython.int = twin(parent.top[column])
                    hopped: State = parent
                    expose(cython.address(hopped), card)
                    if is_won(cython.address(hopped)):
                        self.most_home = cards_home(cython.address(hopped))
                        hopped.last = Step(card, parent.place[card], HOME, 0)
                        return WON if self.space.enter(cython.address(hopped)) else STOPPED
                    outcome = self.expand(cython.address(hopped), bit(card))
        return outcome

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def expand(self, parent: cython.pointer[State], cards: cython.ulonglong) -> cython.int:
        """Queue the new positions that come of moving one of `cards`."""
        steps = cython.declare(Step[81])
        index: cython.int
        queue = cython.address(self.space.queue)
        if not (
            self.space.reserve_nodes(min(self.space.table.count + MOST_STEPS, CACHED))
            and reserve_items(queue, MOST_STEPS, self.space.budget)
        ):
            return STOPPED
        if parent.loose:
            cards &= parent.exposed
        for index in range(list_steps(parent, steps)):
            if not has(cards, steps[index].card):
                continue
            child: cython.pointer[State] = self.space.node(self.space.table.count % CACHED)
            outcome: cython.int = self.space.visit(parent, steps[index], child)
            if outcome == SEEN:
                child.entry = 0  # the attempt may have overwritten a cached position
            elif outcome == STOPPED or (outcome == WON and self.stop_at_win):
                return outcome
            else:
                self.most_home = max(self.most_home, cards_home(child))
                self.honest += not child.cheats
                push(queue, disorder(child), child.entry, steps[index])
        return GAVE_UP

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def search(self, until: cython.longlong, line: cython.pointer[Line]) -> cython.int:
        """Go on as `resume` does, tightening the game after each win that cheats.

        A real win is left in `line`.
        """
        while True:
            outcome: cython.int = self.resume(until, True)
            if outcome != WON:
                return outcome
            if not self.space.trace(line):
                return STOPPED
            if not self.start.loose:
                return WON
            if not self.space.budget.reserve(
                cython.address(line.steps), 2 * line.length * cython.sizeof(Step)
            ):
                return STOPPED
            cheated: cython.ulonglong = write_hops(self.start, line)
            if not cheated:
                return WON
            if not self.begin(cython.address(self.start), self.start.loose & ~cheated):
                return STOPPED
