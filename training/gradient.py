"""The network in floating point, with its slopes. Compiled together with the solver."""

from typing import Any

import cython
from cython.cimports.libc.math import sqrtf
from cython.cimports.libc.stdint import uint16_t

if not cython.compiled:
    from freecell.solver.core.features import (
        ALL_FEATURES,
        CARD_ROWS,
        MAIN_FEATURES,
        ROWS,
        Outlook,
        describe_position,
        describe_step,
    )
    from freecell.solver.core.moves import list_steps
    from freecell.solver.core.network import NARROW, WEIGHT_SCALE, WIDE, add_rows, features_for
    from freecell.solver.core.state import State, Step

SHAPE = {
    "rows": ROWS,
    "blank_row": CARD_ROWS,
    "scale": WEIGHT_SCALE,
    "narrow": NARROW,
    "wide": WIDE,
}

# One move, as the network saw it. `error` is the slope of the loss in its cost.
Choice: Any = cython.struct(
    rows=uint16_t[12], cost=cython.float, error=cython.float, layer=cython.float[64]
)
Judged: Any = cython.struct(
    rows=uint16_t[64], first_row=cython.int, count=cython.int, steps=Step[81], choices=Choice[81]
)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def add_row(
    total: cython.pointer[cython.float], row: cython.pointer[cython.float], units: cython.size_t
) -> cython.void:
    unit: cython.size_t
    for unit in range(units):
        total[unit] += row[unit]


@cython.cfunc
def floats_of(array: Any) -> cython.pointer[cython.float]:
    view = cython.declare(cython.float[::1])
    view = array
    return cython.address(view[0])


@cython.final
@cython.cclass
class Learner:
    """Changes `weights` in place, by RMSProp with one of `scales` for each row."""

    arrays: object  # keeps alive what the pointers point into
    weights: cython.pointer[cython.float]
    slopes: cython.pointer[cython.float]
    scales: cython.pointer[cython.float]
    units: cython.size_t

    def __init__(self, weights: object, slopes: object, scales: object, units: int) -> None:
        self.arrays = weights, slopes, scales
        self.weights = floats_of(weights)
        self.slopes = floats_of(slopes)
        self.scales = floats_of(scales)
        self.units = units

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def judge(self, state: cython.pointer[State], judged: cython.pointer[Judged]) -> cython.void:
        """Find the cost of every move of a position."""
        outlook = cython.declare(Outlook)
        shared = cython.declare(cython.float[64])
        layer = cython.declare(cython.float[64])
        weights: cython.pointer[cython.float] = self.weights
        units: cython.size_t = self.units // 16 * 16
        judged.first_row = describe_position(state, cython.address(outlook), judged.rows)
        judged.count = list_steps(state, judged.steps)
        for unit in range(units):
            shared[unit] = 0
        for row in range(judged.first_row, 56):
            add_row(shared, weights + judged.rows[row] * units, units)
        for index in range(judged.count):
            choice: cython.pointer[Choice] = judged.choices + index
            describe_step(
                state,
                cython.address(outlook),
                judged.steps[index],
                choice.rows,
                features_for(units),
            )
            add_rows(layer, shared, weights, choice.rows, MAIN_FEATURES, units)
            if features_for(units) == ALL_FEATURES:
                add_rows(
                    layer,
                    layer,
                    weights,
                    choice.rows + MAIN_FEATURES,
                    ALL_FEATURES - MAIN_FEATURES,
                    units,
                )
            cost: cython.float = 0
            zero: cython.float = 0
            for unit in range(units // 2):
                cost += max(layer[unit], zero) - max(layer[unit + units // 2], zero)
            for unit in range(units):
                choice.layer[unit] = layer[unit]
            choice.cost = cost

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def blame(self, judged: cython.pointer[Judged]) -> cython.void:
        """Add to the slopes what the errors of these moves call for."""
        shared = cython.declare(cython.float[64])
        slope = cython.declare(cython.float[64])
        slopes: cython.pointer[cython.float] = self.slopes
        units: cython.size_t = self.units // 16 * 16
        for unit in range(units):
            shared[unit] = 0
        for index in range(judged.count):
            choice: cython.pointer[Choice] = judged.choices + index
            if abs(choice.error) < 0.001:
                continue
            error: cython.float = choice.error
            for unit in range(units):
                slope[unit] = error * (choice.layer[unit] > 0)
            for unit in range(units // 2, units):
                slope[unit] = -slope[unit]
            add_row(shared, slope, units)
            for row in range(features_for(units)):
                add_row(slopes + choice.rows[row] * units, slope, units)
        for row in range(judged.first_row, 56):
            if judged.rows[row] != CARD_ROWS:
                add_row(slopes + judged.rows[row] * units, shared, units)

    def descend(self, rate: cython.float) -> None:
        """Move the weights against the slopes gathered since the last call."""
        units: cython.int = self.units
        row: cython.int
        unit: cython.int
        for row in range(ROWS):
            slopes: cython.pointer[cython.float] = self.slopes + row * units
            weights: cython.pointer[cython.float] = self.weights + row * units
            square: cython.float = 0
            for unit in range(units):
                square += slopes[unit] * slopes[unit]
            if square > 0:
                self.scales[row] = 0.99 * self.scales[row] + 0.01 * square / units
                stride: cython.float = rate / (sqrtf(self.scales[row]) + 0.1)
                for unit in range(units):
                    weights[unit] -= stride * slopes[unit]
                    slopes[unit] = 0
