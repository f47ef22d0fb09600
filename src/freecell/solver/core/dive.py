"""Lazy best-first search: the quickest way to some win."""

import cython

if not cython.compiled:
    from freecell.solver.core.network import Network
    from freecell.solver.core.queue import Item, pop
    from freecell.solver.core.state import State
    from freecell.solver.core.workspace import EXHAUSTED, GAVE_UP, NEW, SEEN, STOPPED, Workspace


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def dive(
    space: Workspace,
    network: Network,
    start: cython.pointer[State],
    patience: cython.uint,
    move_cost: cython.int,
) -> cython.int:
    """Always try the cheapest move not yet tried, from any position, for `patience` positions.

    The queue holds moves, so a position is built only when its turn comes. No move is dropped,
    so a queue that runs dry is a proof.
    """
    item = cython.declare(Item)
    node: cython.uint
    if not space.begin(start):
        return STOPPED
    for node in range(patience):
        bias: cython.int = space.node(node).depth * move_cost
        if not (network.offer_steps(space, node, bias) and space.reserve_nodes(node + 2)):
            return STOPPED
        outcome: cython.int = SEEN
        while outcome == SEEN:
            if not pop(cython.address(space.queue), cython.address(item)):
                return EXHAUSTED
            outcome = space.visit(space.node(item.node), item.step, space.node(node + 1))
        if outcome != NEW:
            return outcome
    return GAVE_UP
