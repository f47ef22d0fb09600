"""Beam search: the way to a short win. It drops moves, so it never proves a position lost."""

import cython

if not cython.compiled:
    from freecell.solver.core.moves import make_step
    from freecell.solver.core.network import Network
    from freecell.solver.core.queue import Item, clear_queue, pop
    from freecell.solver.core.state import State, Step
    from freecell.solver.core.workspace import GAVE_UP, NEW, SEEN, STOPPED, Workspace


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def beam(
    space: Workspace,
    network: Network,
    start: cython.pointer[State],
    width: cython.uint,
    longest: cython.int,
    guide: cython.pointer[Step],
) -> cython.int:
    """Look for a win of at most `longest` moves, keeping the best `width` positions at each depth.

    `guide`, unless null, is a longer win. Its positions are always kept, which carries the beam
    through a narrow passage that the network would not have chosen.
    """
    item = cython.declare(Item)
    node: cython.uint
    depth: cython.int
    if not (space.begin(start) and space.reserve_nodes(2 * width)):
        return STOPPED
    # This depth and the next take turns in the two halves of the nodes.
    parents: cython.uint = 0
    count: cython.uint = 1
    for depth in range(longest):
        clear_queue(cython.address(space.queue))
        for node in range(parents, parents + count):
            if not network.offer_steps(space, node, 0):
                return STOPPED
        children: cython.uint = width - parents
        count = 0
        if guide != cython.NULL:
            space.node(children)[0] = space.node(parents)[0]
            make_step(space.node(children), guide[depth])
            if not space.enter(space.node(children)):
                return STOPPED
            count = 1
        while count < width and pop(cython.address(space.queue), cython.address(item)):
            child: cython.pointer[State] = space.node(children + count)
            outcome: cython.int = space.visit(space.node(item.node), item.step, child)
            if outcome == NEW:
                count += 1
            elif outcome != SEEN:
                return outcome
        if not count:
            break
        parents = children
    return GAVE_UP
