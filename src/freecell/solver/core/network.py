"""The small network that says which moves to try first.

Each feature adds a row of weights into one layer of units. A move's cost is the sum of the first
half of the rectified units less the sum of the second half. The rows of a position are added once
for all its moves, and no move has to be played to be judged. Whole numbers keep the result the
same on every machine.
"""

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t, uint16_t

if not cython.compiled:
    from freecell.solver.core.features import (
        ROWS,
        STEP_FEATURES,
        Outlook,
        describe_position,
        describe_step,
    )
    from freecell.solver.core.moves import MOST_STEPS, list_steps
    from freecell.solver.core.queue import PRIORITIES, push, reserve_items
    from freecell.solver.core.state import State, Step
    from freecell.solver.core.workspace import Workspace

NARROW = cython.declare(cython.const[cython.int], 16)
WIDE = cython.declare(cython.const[cython.int], 64)
# Weights count in 128ths of a unit of log-odds, and priorities in 16ths.
WEIGHT_SCALE = cython.declare(cython.const[cython.int], 128)
PRIORITY_SHIFT = cython.declare(cython.const[cython.int], 3)


@cython.final
@cython.cclass
class Network:
    """`weights` holds a row of 16-bit numbers for each feature, `NARROW` or `WIDE` units long."""

    weights: bytes
    rows: cython.pointer[int16_t]
    units: cython.int

    def __init__(self, weights: bytes) -> None:
        if len(weights) not in (ROWS * NARROW * 2, ROWS * WIDE * 2):
            raise ValueError("these weights were made for other features")
        self.weights = weights
        self.units = len(weights) // (ROWS * 2)
        self.rows = cython.cast(
            cython.pointer[int16_t], cython.cast(cython.pointer[uint8_t], self.weights)
        )

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def offer_steps(self, space: Workspace, node: cython.uint, bias: cython.int) -> cython.bint:
        """Queue every move of a node by its cost plus `bias`. False if memory has run out."""
        if not reserve_items(cython.address(space.queue), MOST_STEPS, space.budget):
            return False
        # With a constant number of units, the compiler keeps them all in vector registers.
        if self.units == NARROW:
            queue_steps(self.rows, NARROW, space, node, bias)
        else:
            queue_steps(self.rows, WIDE, space, node, bias)
        return True


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def queue_steps(
    weights: cython.pointer[int16_t],
    units: cython.int,
    space: Workspace,
    node: cython.uint,
    bias: cython.int,
) -> cython.void:
    steps = cython.declare(Step[81])
    rows = cython.declare(uint16_t[64])
    shared = cython.declare(int16_t[64])
    layer = cython.declare(int16_t[64])
    outlook = cython.declare(Outlook)
    unit: cython.int
    index: cython.int
    feature: cython.int
    state: cython.pointer[State] = space.node(node)

    for unit in range(units):
        shared[unit] = 0
    for feature in range(describe_position(state, cython.address(outlook), rows)):
        for unit in range(units):
            shared[unit] += (weights + rows[feature] * units)[unit]

    for index in range(list_steps(state, steps)):
        describe_step(state, cython.address(outlook), steps[index], rows)
        for unit in range(units):
            layer[unit] = shared[unit]
        for feature in range(STEP_FEATURES):
            for unit in range(units):
                layer[unit] += (weights + rows[feature] * units)[unit]
        cost: int16_t = 0
        for unit in range(units // 2):
            cost += max(layer[unit], 0) - max(layer[unit + units // 2], 0)
        priority: cython.int = PRIORITIES // 2 + (cost >> PRIORITY_SHIFT) + bias
        push(cython.address(space.queue), priority, node, steps[index])
