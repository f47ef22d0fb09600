"""Train the solver's two networks from nothing: `python -m training [quick] [careful]`.

Both learn from their own searches. The weights are written after every round, as a checkpoint.
"""

import argparse
import random
import time
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from training.school import Model, games, harness

SEED = 2027
WEIGHTS = Path("src/freecell/solver/weights")

MOSTLY_FOUR_CELLS = [*[4] * 32, *[3] * 6, *[2] * 5, *[1] * 3, 5, 5, 6, 7, 8]


def beam_lessons(
    quick: Model, careful: Model, count: int, width: int, cells: Sequence[int] = MOSTLY_FOUR_CELLS
) -> list[bytes]:
    played = games(quick, careful, count, cells, cluttered=0.15, budget=30_000 + 100 * width)
    return [lesson for teacher in played for lesson in teacher.teach(width)]


def bootstrap() -> Model:
    """A narrow network. Its first wins come from the complete search, which needs none."""
    model = Model(harness.SHAPE["narrow"], random.Random(SEED))
    for count, width in [(500, 8), (1500, 8), (2000, 16), (3000, 16), (6000, 16)]:
        model.fit(beam_lessons(model, model, count, width), 100 * count, rate=0.01)
    return model


def train_careful() -> Iterator[tuple[Model, float]]:
    """The wide network learns which moves lead to the short wins of ever wider beams."""
    teacher = quick = bootstrap()
    model = Model(harness.SHAPE["wide"], quick.rng)
    for count, width, draws in [
        (8000, 40, 600_000),
        (12_000, 80, 1_500_000),
        (36_000, 120, 5_000_000),
    ]:
        yield model, model.fit(beam_lessons(quick, teacher, count, width), draws, rate=0.004)
        teacher = model


def learn_from_dives(model: Model, short: list[bytes], rate: float) -> float:
    """One round on the model's own wrong turns, mixed with lessons from short wins."""
    # Most dives waste little and so teach little: only one game in three may be of those.
    played = games(model, model, 30_000, [3, 4, 4], cluttered=0.03, budget=10_000)
    lessons = [
        lesson
        for game, teacher in enumerate(played)
        for lesson in teacher.hindsight(least_waste=20 if game % 3 else 0)
    ]
    lessons += model.rng.sample(short, min(len(short), len(lessons) // 2))
    return model.fit(lessons, len(lessons), rate)


def train_quick() -> Iterator[tuple[Model, float]]:
    """The narrow network learns short wins from narrow beams, and caution from its own dives."""
    model = bootstrap()
    for first in range(0, 21, 3):
        short = beam_lessons(model, model, 15_000, 8, cells=[2, 3, 4, 4, 4, 4, 4, 4])
        for number in range(first, first + 3):
            yield model, learn_from_dives(model, short, rate=0.005 * 0.9**number)
        short.clear()  # Gigabytes, which must go before the next are made.


TRAINERS = {"quick": train_quick, "careful": train_careful}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("networks", nargs="*", choices=TRAINERS)
    for name in parser.parse_args().networks or TRAINERS:
        for model, loss in TRAINERS[name]():
            (WEIGHTS / f"{name}.zlib").write_bytes(zlib.compress(model.quantised(), 9))
            print(f"{name}: loss {loss:.3f} after {time.process_time():.0f} s", flush=True)
