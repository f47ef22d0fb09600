"""Networks in training, and the games that they learn from."""

import random
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from freecell.shuffle import shuffle
from training.build import load_harness

harness = load_harness()

# Kept apart from the classic deals and from those above a million, which the benchmarks use.
TRAINING_DEALS = range(100_000, 1_000_000)
DEALT_PLACES = bytes(card % 8 for card in range(52))
BATCH = 256
WARM_UP_STEPS = 50


class Model:
    """The weights of one network, in floating point."""

    def __init__(self, units: int, rng: random.Random) -> None:
        self.rng = rng
        noise = np.random.default_rng(rng.getrandbits(32))
        self.weights = 0.03 * noise.standard_normal((harness.SHAPE["rows"], units), np.float32)
        self.weights[harness.SHAPE["blank_row"]] = 0
        self.scales = np.zeros(len(self.weights), np.float32)

    def fit(self, lessons: Sequence[bytes], draws: int, rate: float) -> float:
        """Learn from random draws of the lessons at a falling rate, and return the final loss."""
        flat = self.weights.reshape(-1)
        learner = harness.Learner(flat, np.zeros_like(flat), self.scales, self.weights.shape[1])
        steps = draws // BATCH
        losses = []
        for step in range(steps):
            losses.append(harness.rank_lessons(learner, self.rng.choices(lessons, k=BATCH)))
            learner.descend(rate * min(1, (step + 1) / WARM_UP_STEPS) * (1 - step / steps))
        return float(np.mean(losses[-steps // 10 :]))

    def quantised(self) -> bytes:
        """The weights as the solver reads them. Rows that no lesson used are zero."""
        used = self.weights * (self.scales > 0)[:, None]
        return bytes(np.rint(used * harness.SHAPE["scale"]).astype("<i2").tobytes())


def games(
    quick: Model, careful: Model, count: int, cells: Sequence[int], cluttered: float, budget: int
) -> Iterator[Any]:
    """A `Teacher` at the start of each of some random games, a share of them after blunders."""
    rng = careful.rng
    networks = harness.Network(quick.quantised()), harness.Network(careful.quantised())
    engine = harness.Engine(*networks, str, budget, 1 << 30, None)
    teacher = harness.Teacher(engine, rng.getrandbits(64))
    for _ in range(count):
        engine.load(shuffle(rng.choice(TRAINING_DEALS)), DEALT_PLACES, rng.choice(cells))
        if rng.random() < cluttered:
            teacher.blunder(rng.randrange(40))
        yield teacher
