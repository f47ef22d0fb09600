"""The memory of one search, and the step from a position to a new one that all searches take."""

from typing import Any

import cython

if not cython.compiled:
    from freecell.solver.core.budget import Block, Budget
    from freecell.solver.core.moves import is_won, make_step
    from freecell.solver.core.queue import Queue, clear_queue
    from freecell.solver.core.state import Key, State, Step, toggle
    from freecell.solver.core.table import (
        Slot,
        Table,
        clear_table,
        entry_at,
        find_slot,
        make_room,
        record,
    )

# What came of a step, or of a whole search.
SEEN = cython.declare(cython.const[cython.int], 0)
NEW = cython.declare(cython.const[cython.int], 1)
WON = cython.declare(cython.const[cython.int], 2)
STOPPED = cython.declare(cython.const[cython.int], 3)  # out of positions or memory, or cancelled
EXHAUSTED = cython.declare(
    cython.const[cython.int], 4
)  # every reachable position was tried, and none is a win
GAVE_UP = cython.declare(cython.const[cython.int], 5)

Line: Any = cython.struct(steps=Block, length=cython.int)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def steps_of(line: cython.pointer[Line]) -> cython.pointer[Step]:
    return cython.cast(cython.pointer[Step], line.steps.data)


@cython.final
@cython.cclass
class Workspace:
    """A table, a queue, and numbered nodes for the positions that are still needed whole."""

    budget: Budget
    table: Table
    queue: Queue
    nodes: Block

    def __init__(self, budget: Budget) -> None:
        self.budget = budget

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def release(self) -> cython.void:
        self.budget.release(cython.address(self.table.entries))
        self.budget.release(cython.address(self.table.slots))
        self.budget.release(cython.address(self.queue.items))
        self.budget.release(cython.address(self.nodes))

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def node(self, number: cython.size_t) -> cython.pointer[State]:
        return cython.cast(cython.pointer[State], self.nodes.data) + number

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def reserve_nodes(self, count: cython.size_t) -> cython.bint:
        """Make room for `count` nodes. This may move them all."""
        return self.budget.reserve(cython.address(self.nodes), count * cython.sizeof(State))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def begin(self, start: cython.pointer[State]) -> cython.bint:
        """Forget the last search, and make `start` node 0."""
        clear_table(cython.address(self.table))
        clear_queue(cython.address(self.queue))
        if not self.reserve_nodes(1):
            return False
        self.node(0)[0] = start[0]
        return self.enter(self.node(0))

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def enter(self, state: cython.pointer[State]) -> cython.bint:
        """Put a position into the table, whether or not it has been seen."""
        table: cython.pointer[Table] = cython.address(self.table)
        if not (make_room(table, self.budget) and self.budget.spend()):
            return False
        record(table, find_slot(table, state.key), state)
        return True

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def visit(
        self, parent: cython.pointer[State], step: Step, child: cython.pointer[State]
    ) -> cython.int:
        """Play `step`, and leave the position in `child` if it is `NEW` or `WON`."""
        table: cython.pointer[Table] = cython.address(self.table)
        if not make_room(table, self.budget):
            return STOPPED
        # Most repeats are known by the key alone, before any copying. The table holds only
        # positions where autoplay has run, so if this key is there, no card follows the move.
        key: Key = parent.key
        toggle(parent, cython.address(key), step.card, parent.under[step.card])
        toggle(parent, cython.address(key), step.card, parent.top[step.target])
        slot: cython.pointer[Slot] = find_slot(table, key)
        if slot.entry:
            return SEEN
        child[0] = parent[0]
        make_step(child, step)
        if child.key.low != key.low or child.key.high != key.high:
            slot = find_slot(table, child.key)
            if slot.entry:
                return SEEN
        if not self.budget.spend():
            return STOPPED
        record(table, slot, child)
        return WON if is_won(child) else NEW

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def trace(self, line: cython.pointer[Line]) -> cython.bint:
        """Write into `line` the moves that lead to the position entered last."""
        table: cython.pointer[Table] = cython.address(self.table)
        length: cython.int = 0
        number: cython.uint = table.count - 1
        while number:
            number = entry_at(table, number).parent
            length += 1
        if not self.budget.reserve(cython.address(line.steps), length * cython.sizeof(Step)):
            return False
        line.length = length
        number = table.count - 1
        while length:
            length -= 1
            steps_of(line)[length] = entry_at(table, number).step
            number = entry_at(table, number).parent
        return True
