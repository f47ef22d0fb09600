"""Turns a search into lessons. Compiled together with the solver, whose insides it reads.

A lesson is a position on a winning line, the move that the line makes there, and some rival
positions that the search also held. The network should prefer that move to every
other move of them all.
"""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint8_t, uint32_t

if not cython.compiled:
    from freecell.solver.core.dive import dive
    from freecell.solver.core.moves import list_steps, make_step
    from freecell.solver.core.state import State, Step
    from freecell.solver.core.strategy import DIVE_MOVE_COST, Engine
    from freecell.solver.core.table import Table, entry_at
    from freecell.solver.core.workspace import WON, Workspace, steps_of

RIVALS = cython.declare(cython.const[cython.int], 7)
PATIENCE = cython.declare(cython.const[cython.int], 1000)
MOST_LESSONS = cython.declare(cython.const[cython.int], 200)

Lesson: Any = cython.struct(step=Step, count=cython.int, states=State[8])


@cython.cfunc
def lesson_bytes(lesson: cython.pointer[Lesson]) -> bytes:
    size: cython.size_t = cython.sizeof(Lesson) - (RIVALS + 1 - lesson.count) * cython.sizeof(State)
    data: bytes = cython.cast(cython.pointer[uint8_t], lesson)[:size]
    return data


@cython.final
@cython.cclass
class Teacher:
    engine: Engine
    seed: cython.ulonglong

    def __init__(self, engine: Engine, seed: int) -> None:
        self.engine = engine
        self.seed = seed

    @cython.cfunc
    def random_below(self, limit: cython.uint) -> cython.uint:
        multiplier: cython.ulonglong = 6364136223846793005
        self.seed = self.seed * multiplier + 1
        return (self.seed >> 33) % limit

    def blunder(self, moves: cython.int) -> None:
        """Clutter the loaded position with random moves, avoiding any that leaves no next one."""
        steps = cython.declare(Step[81])
        after = cython.declare(State)
        start: cython.pointer[State] = cython.address(self.engine.start)
        for _ in range(moves):
            count: cython.int = list_steps(start, steps)
            if count:
                after = start[0]
                make_step(cython.address(after), steps[self.random_below(count)])
                if list_steps(cython.address(after), steps):
                    start[0] = after

    def teach(self, width: cython.uint) -> list[bytes]:
        """Win the loaded position with a beam of this width, and return the lessons of that win."""
        lessons = cython.declare(Lesson[200])
        first = cython.declare(uint32_t[202])
        depth: cython.int
        if self.engine.decide() != WON or not 1 < self.engine.line.length < MOST_LESSONS:
            return []
        self.engine.shorten(width)
        length: cython.int = self.engine.line.length
        table: cython.pointer[Table] = cython.address(self.engine.space.table)

        # A beam enters its positions depth by depth, so each depth is a range of entries.
        first[0], first[1] = 0, 1
        for depth in range(1, length):
            number: cython.uint = first[depth]
            while number < table.count and entry_at(table, number).parent < first[depth]:
                number += 1
            first[depth + 1] = number

        state: State = self.engine.start
        for depth in range(length):
            lesson: cython.pointer[Lesson] = lessons + depth
            lesson.step = steps_of(cython.address(self.engine.line))[depth]
            lesson.states[0] = state
            lesson.count = 1
            # Selection sampling: each position at this depth is equally likely to be a rival.
            for number in range(first[depth], first[depth + 1]):
                wanted: cython.uint = RIVALS + 1 - lesson.count
                rival: cython.bint = entry_at(table, number).key.low != state.key.low
                if rival and self.random_below(first[depth + 1] - number) < wanted:
                    self.rebuild(number, lesson.states + lesson.count)
                    lesson.count += 1
            make_step(cython.address(state), lesson.step)
        return [lesson_bytes(lessons + depth) for depth in range(length)]

    def hindsight(self, least_waste: cython.int) -> list[bytes]:
        """Win by a dive, and return lessons whose rivals are the positions that it wasted."""
        lessons = cython.declare(Lesson[200])
        forks = cython.declare(uint32_t[1001])
        path = cython.declare(uint32_t[201])
        space: Workspace = self.engine.space
        table: cython.pointer[Table] = cython.address(space.table)
        number: cython.uint
        depth: cython.int
        if (
            dive(
                space,
                self.engine.quick,
                cython.address(self.engine.start),
                PATIENCE,
                DIVE_MOVE_COST,
            )
            != WON
        ):
            return []
        number = table.count - 1
        length: cython.int = space.node(number).depth
        if length > MOST_LESSONS or number - length < least_waste:
            return []
        for depth in range(length, -1, -1):
            path[depth] = number
            number = entry_at(table, number).parent
        # The depth at which the way to each position leaves the winning line.
        for number in range(table.count):
            depth = space.node(number).depth
            on_path: cython.bint = depth <= length and path[depth] == number
            forks[number] = depth if on_path else forks[entry_at(table, number).parent]
        for depth in range(length):
            lesson: cython.pointer[Lesson] = lessons + depth
            lesson.step = space.node(path[depth + 1]).last
            lesson.states[0] = space.node(path[depth])[0]
            lesson.count = 1
            seen: cython.uint = 0  # reservoir sampling, over the wrong turns taken by then
            for number in range(1, path[depth + 1]):
                if forks[number] <= depth and path[forks[number]] != number:
                    seen += 1
                    slot: cython.uint = seen if seen <= RIVALS else 1 + self.random_below(seen)
                    if slot <= RIVALS:
                        lesson.states[slot] = space.node(number)[0]
            lesson.count += min(seen, RIVALS)
        return [lesson_bytes(lessons + depth) for depth in range(length)]

    @cython.cfunc
    def rebuild(self, number: cython.uint, state: cython.pointer[State]) -> cython.void:
        entry = entry_at(cython.address(self.engine.space.table), number)
        if number:
            self.rebuild(entry.parent, state)
            make_step(state, entry.step)
        else:
            state[0] = self.engine.start
