"""The small network that says which moves to try first.

Each feature adds a row of weights into one layer of units. A move's cost is the sum of the first
half of the rectified units less the sum of the second half. The rows of a position are added once
for all its moves, and no move has to be played to be judged. Whole numbers keep the result the
same on every machine.
"""

from typing import Any

import cython
from cython.cimports.libc.stdint import int16_t, uint8_t, uint16_t

if not cython.compiled:
    from freecell.solver.core.features import (
        ALL_FEATURES,
        MAIN_FEATURES,
        ROWS,
        Outlook,
        describe_position,
        describe_step,
    )
    from freecell.solver.core.masks import bit
    from freecell.solver.core.moves import MOST_STEPS, list_steps
    from freecell.solver.core.queue import PRIORITIES, push, reserve_items
    from freecell.solver.core.state import State, Step
    from freecell.solver.core.workspace import Workspace

NARROW = cython.declare(cython.const[cython.int], 16)
WIDE = cython.declare(cython.const[cython.int], 64)
# Weights count in 128ths of a unit of log-odds, and priorities in 16ths.
WEIGHT_SCALE = cython.declare(cython.const[cython.int], 128)
PRIORITY_SHIFT = cython.declare(cython.const[cython.int], 3)

# Training works in floating point.
Weight: Any = cython.fused_type(int16_t, cython.float)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def features_for(units: cython.size_t) -> cython.int:
    return MAIN_FEATURES if units == NARROW else ALL_FEATURES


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
            queue_steps(self, NARROW, space, node, bias)
        else:
            queue_steps(self, WIDE, space, node, bias)
        return True


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_rows(
    total: cython.pointer[Weight],
    start: cython.pointer[Weight],
    weights: cython.pointer[Weight],
    rows: cython.pointer[uint16_t],
    count: cython.int,
    units: cython.size_t,
) -> cython.void:
    unit: cython.size_t
    row: cython.int
    for unit in range(units):
        value: Weight = start[unit]
        for row in range(count):
            value += (weights + rows[row] * units)[unit]
        total[unit] = value


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def queue_steps(
    network: Network, units: cython.size_t, space: Workspace, node: cython.uint, bias: cython.int
) -> cython.void:
    steps = cython.declare(Step[81])
    card_rows = cython.declare(uint16_t[64])
    rows = cython.declare(uint16_t[12][81])
    shared = cython.declare(int16_t[64])
    layer = cython.declare(int16_t[64])
    lanes = cython.declare(int16_t[8][81])
    outlook = cython.declare(Outlook)
    unit: cython.size_t
    lane: cython.size_t
    index: cython.size_t
    zero: int16_t = 0
    state: cython.pointer[State] = space.node(node)
    weights: cython.pointer[int16_t] = network.rows

    count: cython.size_t = list_steps(state, steps)
    index = describe_position(state, cython.address(outlook), card_rows)
    for unit in range(units):
        shared[unit] = 0
    # One rank at a time. Over a counted loop, GCC 12 interleaves the turns and drops the vectors.
    left: cython.ulonglong = bit(52 - index)
    while left:
        add_rows(shared, shared, weights, card_rows + index, 4, units)
        index += 4
        left >>= 4

    # Short loops, one for each stage, let the processor work on several moves at once.
    for index in range(count):
        describe_step(
            state, cython.address(outlook), steps[index], rows[index], features_for(units)
        )
    for index in range(count):
        add_rows(layer, shared, weights, rows[index], features_for(units), units)
        for lane in range(8):
            total: int16_t = 0
            for unit in range(units // 16):
                total += max(layer[unit * 8 + lane], zero) - max(
                    layer[unit * 8 + lane + units // 2], zero
                )
            lanes[index][lane] = total
    for index in range(count):
        cost: int16_t = 0
        for lane in range(8):
            cost += lanes[index][lane]
        priority: cython.int = PRIORITIES // 2 + (cost >> PRIORITY_SHIFT) + bias
        push(cython.address(space.queue), priority, node, steps[index])
