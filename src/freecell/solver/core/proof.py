"""The complete search. It tries every move of every position, so it can say impossible."""

import cython

if not cython.compiled:
    from freecell.solver.core.budget import Budget
    from freecell.solver.core.moves import MOST_STEPS, list_steps
    from freecell.solver.core.queue import PRIORITIES, Item, pop, push, reserve_items
    from freecell.solver.core.state import State, Step
    from freecell.solver.core.workspace import (
        EXHAUSTED,
        GAVE_UP,
        SEEN,
        STOPPED,
        WON,
        Workspace,
    )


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
        6 * state.blockers
        - 3 * cards_home(state)
        - 3 * state.free_cells
        - 6 * state.free_columns
        + state.depth
    )
    return PRIORITIES // 8 + distance


@cython.final
@cython.cclass
class Proof:
    """A best-first search that can pause. Only positions that wait their turn are kept whole."""

    space: Workspace
    used: cython.uint  # nodes handed out so far
    spare: cython.uint  # the node for the next child; its `entry` links to the next spare one
    most_home: cython.int

    def __init__(self, budget: Budget) -> None:
        self.space = Workspace(budget)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(self, start: cython.pointer[State]) -> cython.bint:
        queue = cython.address(self.space.queue)
        if not (self.space.begin(start) and reserve_items(queue, 1, self.space.budget)):
            return False
        push(queue, 0, 0, start.last)
        self.used = 1
        self.spare = 0
        self.most_home = cards_home(start)
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def resume(self, until: cython.longlong, stop_at_win: cython.bint) -> cython.int:
        """Go on until the table holds about `until` positions, or the answer is known."""
        steps = cython.declare(Step[81])
        item = cython.declare(Item)
        index: cython.int
        queue = cython.address(self.space.queue)
        while self.space.table.count < until:
            if not pop(queue, cython.address(item)):
                return EXHAUSTED
            if not (
                self.space.reserve_nodes(self.used + MOST_STEPS)
                and reserve_items(queue, MOST_STEPS, self.space.budget)
            ):
                return STOPPED
            parent: cython.pointer[State] = self.space.node(item.node)
            for index in range(list_steps(parent, steps)):
                node: cython.uint = self.spare or self.used
                child: cython.pointer[State] = self.space.node(node)
                next_spare: cython.uint = child.entry if self.spare else 0
                outcome: cython.int = self.space.visit(parent, steps[index], child)
                if outcome == SEEN:
                    child.entry = next_spare
                    continue
                if outcome == STOPPED or (outcome == WON and stop_at_win):
                    return outcome
                self.used += not self.spare
                self.spare = next_spare
                self.most_home = max(self.most_home, cards_home(child))
                push(queue, disorder(child), node, steps[index])
            if item.node:
                parent.entry = self.spare
                self.spare = item.node
        return GAVE_UP
