"""Solving positions and deals from Python."""

import sys
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal

from freecell.cards import DECK
from freecell.deals import check_deal
from freecell.errors import InputError
from freecell.game import Game
from freecell.moves import CELLS, COLUMNS, DEFAULT_CELLS, HOME, Move
from freecell.position import Position, check_cells
from freecell.shuffle import shuffle
from freecell.solver.engine import Engine, Network
from freecell.solver.results import Census, Solution, Verdict

type Effort = Literal["fast", "short", "best"]
type Packed = tuple[bytes, bytes, int]
type Cancelled = Callable[[], bool] | None

SOLVER_VERSION = 2
"""Goes up whenever a search could give another line or count of positions."""

DEFAULT_MAX_POSITIONS = 20_000_000
"""Enough for any position from which play reaches a quarter as many."""
DEFAULT_MAX_MEMORY = 1 << 30

# Every effort first gets its verdict the same way, then tries to shorten the win with a beam of
# each width. So a higher effort never gives a longer line.
_BEAM_WIDTHS: dict[Effort, tuple[int, ...]] = {"fast": (), "short": (100,), "best": (100, 4000)}
EFFORTS = tuple(_BEAM_WIDTHS)

WEIGHTS = Path(__file__).with_name("weights")

_PLACES = COLUMNS + CELLS + HOME
_DEALT_PLACES = bytes(card % len(COLUMNS) for card in range(len(DECK)))


@cache
def load_network(name: str) -> Network:
    return Network(zlib.decompress((WEIGHTS / f"{name}.zlib").read_bytes()))


def _spell(source: int, target: int, stated: int) -> str:
    return str(Move(_PLACES[source], _PLACES[target], stated or None))


def pack(position: Position) -> Packed:
    """A position as the engine loads it: the cards, the place of each, and the number of cells."""
    laid = [(card, place) for place in position.places for card in position.at(place)]
    laid += [(card, HOME) for card in DECK if position.is_home(card)]
    cards, places = zip(*laid, strict=True)
    return bytes(cards), bytes(map(_PLACES.index, places)), len(position.cells)


class Solver:
    """Solves one position after another, reusing its memory. Each thread needs its own.

    A search lets other threads run, stops on Ctrl-C, and ends early once `cancelled()` is true.
    `max_memory` is in bytes, and is taken only as it is needed.
    """

    def __init__(
        self,
        *,
        effort: Effort = "short",
        max_positions: int = DEFAULT_MAX_POSITIONS,
        max_memory: int = DEFAULT_MAX_MEMORY,
        cancelled: Cancelled = None,
    ) -> None:
        if effort not in EFFORTS:
            raise InputError(f"the effort is fast, short or best, not {effort!r}")
        if max_positions < 1 or max_memory < 1:
            raise InputError("a search needs a budget of at least one position and one byte")
        self._widths = _BEAM_WIDTHS[effort]
        self._engine = Engine(
            load_network("quick"),
            load_network("careful"),
            _spell,
            min(max_positions, sys.maxsize // 2),
            min(max_memory, sys.maxsize),
            cancelled,
        )

    def solve(self, position: Position) -> Solution:
        """Solve a position. A line starts after its autoplay, and is checked by a replay."""
        solution = self._search(pack(position))
        if solution.moves is not None and not Game(position, solution.moves).position.won:
            raise RuntimeError(f"the solver's line {solution.line} does not win\n{position}")
        return solution

    def solve_deal(self, number: int, cells: int = DEFAULT_CELLS) -> Solution:
        """Solve a numbered deal at full speed, with no replay through the plain rules."""
        check_deal(number)
        check_cells(cells)
        return self._search((shuffle(number), _DEALT_PLACES, cells))

    def explore(self, position: Position) -> Census:
        """Count every position that play can reach."""
        positions, most_home, complete = self._engine.explore(pack(position), loose=False)
        return Census(positions, most_home, most_home == len(DECK), complete)

    def candidates(self, position: Position) -> list[Move]:
        """The moves that a search would try, the most promising first."""
        return [Move.parse(move) for move in self._engine.moves(pack(position))]

    def _search(self, packed: Packed) -> Solution:
        moves, lost, positions = self._engine.solve(packed, self._widths)
        if moves is not None:
            return Solution(Verdict.WINNABLE, positions, " ".join(moves), len(moves))
        if lost:
            return Solution(Verdict.IMPOSSIBLE, positions)
        guess = next(map(Move.parse, self._engine.moves(packed)), None)
        return Solution(Verdict.UNKNOWN, positions, guess=guess)


def solve(
    position: Position,
    *,
    effort: Effort = "short",
    max_positions: int = DEFAULT_MAX_POSITIONS,
    max_memory: int = DEFAULT_MAX_MEMORY,
    cancelled: Cancelled = None,
) -> Solution:
    """The verdict on a position, with a win if there is one. See `Solver` for the settings."""
    solver = Solver(
        effort=effort, max_positions=max_positions, max_memory=max_memory, cancelled=cancelled
    )
    return solver.solve(position)


def explore(
    position: Position,
    *,
    max_positions: int = DEFAULT_MAX_POSITIONS,
    max_memory: int = DEFAULT_MAX_MEMORY,
    cancelled: Cancelled = None,
) -> Census:
    """Count every position that play can reach from `position`."""
    solver = Solver(max_positions=max_positions, max_memory=max_memory, cancelled=cancelled)
    return solver.explore(position)
