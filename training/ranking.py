"""Learning from lessons, by a softmax over all their moves. Compiled together with the solver."""

from collections.abc import Sequence

import cython
from cython.cimports.libc.math import expf, logf
from cython.cimports.libc.stdint import uint8_t

if not cython.compiled:
    from freecell.solver.core.strategy import DIVE_MOVE_COST
    from training.gradient import Choice, Judged, Learner
    from training.lessons import Lesson

# A slight pull on costs towards zero keeps them inside the range of the queue.
CENTRING = cython.declare(cython.const[cython.float], 1e-4)


def rank_lessons(learner: Learner, lessons: Sequence[bytes]) -> float:
    """Add the slopes of some lessons, and return their mean loss."""
    loss: cython.float = 0
    lesson: bytes
    for lesson in lessons:
        data: cython.pointer[uint8_t] = lesson
        loss += rank_lesson(learner, cython.cast(cython.pointer[Lesson], data))
    return float(loss) / len(lessons)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def rank_lesson(learner: Learner, lesson: cython.pointer[Lesson]) -> cython.float:
    judged = cython.declare(Judged[8])
    number: cython.int
    index: cython.int
    for number in range(lesson.count):
        learner.judge(lesson.states + number, judged + number)
    right: cython.pointer[Choice] = judged[0].choices
    for index in range(judged[0].count):
        step = judged[0].steps[index]
        if step.card == lesson.step.card and step.target == lesson.step.target:
            right = judged[0].choices + index

    total: cython.float = 0
    for number in range(lesson.count):
        deeper: cython.int = lesson.states[number].depth - lesson.states[0].depth
        for index in range(judged[number].count):
            cost: cython.float = judged[number].choices[index].cost + deeper * DIVE_MOVE_COST / 16.0
            odds: cython.float = expf(min(right.cost - cost, 50))
            judged[number].choices[index].error = odds
            total += odds
    right.error -= total * (1 + right.cost * CENTRING)
    for number in range(lesson.count):
        for index in range(judged[number].count):
            judged[number].choices[index].error /= -total
        learner.blame(judged + number)
    loss: cython.float = logf(total)
    return loss
