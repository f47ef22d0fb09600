"""Which searches run, in what order; and the engine's door to Python."""

from collections.abc import Callable

import cython

if not cython.compiled:
    from freecell.solver.core.beam import beam
    from freecell.solver.core.budget import Budget
    from freecell.solver.core.dive import dive
    from freecell.solver.core.masks import ALL_CARDS, bit
    from freecell.solver.core.moves import autoplay, is_won
    from freecell.solver.core.network import Network
    from freecell.solver.core.proof import Proof
    from freecell.solver.core.queue import Item, pop
    from freecell.solver.core.state import FIRST_CELL, HOME, State, Step, clear_state, lay, lay_home
    from freecell.solver.core.workspace import (
        EXHAUSTED,
        GAVE_UP,
        STOPPED,
        WON,
        Line,
        Workspace,
        steps_of,
    )

# A dive that is not over soon is usually stuck in a corner. The next one starts again with a
# higher cost for each move made, which makes it broader.
DIVE_MOVE_COST = cython.declare(cython.const[cython.int], 4)
MOVE_COST_STEP = cython.declare(cython.const[cython.int], 5)
DIVE_PATIENCE = cython.declare(cython.const[cython.int], 130)
DIVES = cython.declare(cython.const[cython.int], 3)

# Then beams and the proof take turns, both growing, with most of the time going to the proof.
FIRST_WIDTH = cython.declare(cython.const[cython.int], 12)
WIDEST = cython.declare(cython.const[cython.int], 15_000)
PROOF_PER_WIDTH = cython.declare(cython.const[cython.int], 170)
LONGEST_BEAM = cython.declare(cython.const[cython.int], 100)

# The proof pauses between positions, and one position can add this many others.
MOST_AT_ONCE = cython.declare(cython.const[cython.int], 200)

# Memory above this goes back to the system after a search.
KEPT_MEMORY = cython.declare(cython.const[cython.int], 24 << 20)


@cython.final
@cython.cclass
class Engine:
    """Searches one position at a time, and keeps its memory for the next."""

    budget: Budget
    space: Workspace
    proof: Proof
    quick: Network
    careful: Network
    start: State
    line: Line
    busy: cython.bint
    spell: Callable[[int, int, int], str]
    spelled: list[str]

    def __init__(
        self,
        quick: Network,
        careful: Network,
        spell: Callable[[int, int, int], str],
        max_positions: int,
        max_memory: int,
        cancelled: Callable[[], bool] | None,
    ) -> None:
        """`spell` writes the move with a source, a target and a stated length."""
        self.budget = Budget(max_positions, max_memory, cancelled)
        self.space = Workspace(self.budget)
        self.proof = Proof(self.budget)
        self.quick = quick
        self.careful = careful
        self.spell = spell
        self.spelled = [""] * (16 * 17 * 14)

    def __del__(self) -> None:
        self.release()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def release(self) -> cython.void:
        self.space.release()
        self.proof.space.release()
        self.budget.release(cython.address(self.line.steps))

    def load(self, cards: bytes, places: bytes, cells: cython.int) -> None:
        """Start from the position where `cards` are put, in order, on their `places`."""
        state: cython.pointer[State] = cython.address(self.start)
        if self.busy:
            raise RuntimeError("a solver runs one search at a time; give each thread its own")
        if not (len(cards) == len(places) == 52 and 0 <= cells <= HOME - FIRST_CELL):
            raise ValueError("a position has 52 cards and at most 8 cells")
        clear_state(state, cells)
        missing: cython.ulonglong = ALL_CARDS
        for index in range(52):
            card: cython.int = cards[index]
            place: cython.int = places[index]
            if card >= 52 or not missing & bit(card):
                raise ValueError(f"card {card} is unknown or repeated")
            missing ^= bit(card)
            if place < FIRST_CELL or (place < HOME and state.empty & 1 << place):
                lay(state, card, place)
            elif place == HOME and card >> 2 == state.founded[card & 3]:
                lay_home(state, card)
            else:
                raise ValueError(f"card {card} cannot lie on place {place}")
        autoplay(state)
        self.budget.restart()

    def solve(
        self, position: tuple[bytes, bytes, int], widths: tuple[int, ...]
    ) -> tuple[list[str] | None, bool, int]:
        """Decide the position, then shorten a win with a beam of each width.

        Returns the moves of a win or None, whether the position is proved lost, and the count of
        positions searched.
        """
        outcome: cython.int
        width: cython.uint
        self.begin(position)
        with cython.nogil:
            outcome = self.decide()
        if outcome == WON:
            for width in widths:
                with cython.nogil:
                    self.shorten(width)
        try:
            steps = steps_of(cython.address(self.line))
            moves = [self.text(steps[index]) for index in range(self.line.length)]
            return moves if outcome == WON else None, outcome == EXHAUSTED, self.budget.positions
        finally:
            self.finish()

    def explore(
        self, position: tuple[bytes, bytes, int], loose: cython.ulonglong
    ) -> tuple[int, int, bool]:
        """Count the reachable positions. Also returns the most cards home, and if that is all."""
        outcome: cython.int = STOPPED
        self.begin(position)
        with cython.nogil:
            if self.proof.begin(cython.address(self.start), loose):
                outcome = self.proof.resume(self.budget.max_positions + 1, False)
        self.finish()
        return self.budget.positions, self.proof.most_home, outcome == EXHAUSTED

    def moves(self, position: tuple[bytes, bytes, int]) -> list[str]:
        """The moves that the searches try, the most promising first."""
        item = cython.declare(Item)
        moves = []
        self.begin(position)
        try:
            start: cython.pointer[State] = cython.address(self.start)
            if self.space.begin(start) and self.careful.offer_steps(self.space, 0, 0):
                while pop(cython.address(self.space.queue), cython.address(item)):
                    moves.append(self.text(item.step))
            return moves
        finally:
            self.finish()

    @cython.cfunc
    def begin(self, position: tuple[bytes, bytes, int]) -> cython.void:
        self.load(*position)
        self.busy = True

    @cython.cfunc
    def finish(self) -> cython.void:
        self.busy = False
        if self.budget.memory > min(KEPT_MEMORY, self.budget.max_memory // 4):
            self.release()
        self.budget.raise_error()

    @cython.cfunc
    def text(self, step: Step) -> str:
        code: cython.int = (step.stated * 17 + step.target) * 16 + step.source
        if not self.spelled[code]:
            self.spelled[code] = self.spell(step.source, step.target, step.stated)
        return self.spelled[code]

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def decide(self) -> cython.int:
        """Find some win, into `line`, or prove that there is none."""
        start: cython.pointer[State] = cython.address(self.start)
        self.line.length = 0
        if is_won(start):
            return WON
        attempt: cython.int
        for attempt in range(DIVES):
            patience: cython.uint = DIVE_PATIENCE * (1 + attempt * (attempt + 1))
            move_cost: cython.int = DIVE_MOVE_COST + MOVE_COST_STEP * attempt
            outcome: cython.int = dive(self.space, self.quick, start, patience, move_cost)
            if outcome != GAVE_UP:
                return self.take_line() if outcome == WON else outcome
        return self.decide_hard()

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def decide_hard(self) -> cython.int:
        """Let growing beams and the proof of the looser game take turns.

        That game can be larger than the real one, so the real one may have the last quarter of
        the budget. A position is therefore always decided if play reaches no more than that.
        """
        start: cython.pointer[State] = cython.address(self.start)
        quarter: cython.longlong = self.budget.max_positions // 4
        last_call: cython.longlong = self.budget.max_positions - quarter - MOST_AT_ONCE
        width: cython.longlong = FIRST_WIDTH
        outcome: cython.int = GAVE_UP if self.proof.begin(start, ALL_CARDS) else STOPPED
        while outcome == GAVE_UP and self.budget.positions < last_call:
            affordable: cython.bint = self.budget.positions + width * LONGEST_BEAM < last_call
            if (
                affordable
                and width <= WIDEST
                and beam(self.space, self.careful, start, width, LONGEST_BEAM, cython.NULL) == WON
            ):
                return self.take_line()
            until: cython.longlong = self.budget.positions + width * PROOF_PER_WIDTH
            outcome = self.proof.search(min(until, last_call), cython.address(self.line))
            width *= 4
        if outcome == GAVE_UP:
            might_fit: cython.bint = self.proof.start.loose and self.proof.honest <= quarter
            if might_fit and not self.proof.begin(start, 0):
                return STOPPED
            outcome = self.proof.search(self.budget.max_positions + 1, cython.address(self.line))
        if outcome == WON:
            self.shorten(FIRST_WIDTH)  # the proof's own wins wander
        return outcome

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def take_line(self) -> cython.int:
        return WON if self.space.trace(cython.address(self.line)) else STOPPED

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def shorten(self, width: cython.uint) -> cython.void:
        """Replace `line` if a beam finds a shorter win."""
        line: cython.pointer[Line] = cython.address(self.line)
        start: cython.pointer[State] = cython.address(self.start)
        if beam(self.space, self.careful, start, width, line.length - 1, steps_of(line)) == WON:
            self.take_line()
