"""Reading a request. Every field is checked here, and every size is bounded."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import batched
from typing import Any

from freecell.deals import deal
from freecell.errors import IllegalMoveError, InputError
from freecell.game import Game
from freecell.moves import DEFAULT_CELLS, Move
from freecell.notation import read_board
from freecell.position import Position

type Answer = dict[str, Any]

MAX_CELLS = 4
MAX_MOVES = 10_000
MAX_TEXT = 10_000
"""The most characters in a board, or in whatever is pasted as one."""

_LONGEST_MOVE = len("26v4 ")
_STRIDE = 32


def check_table_cells(cells: int) -> None:
    if not 0 <= cells <= MAX_CELLS:
        raise InputError(f"the table has 0 to {MAX_CELLS} free cells")


class Request:
    """A JSON object. It names a game by `deal` or `board`, with `cells` and `moves`."""

    def __init__(self, value: object) -> None:
        if not isinstance(value, dict):
            raise InputError("a request is a JSON object")
        self._fields = value

    def has(self, name: str) -> bool:
        return self._fields.get(name) is not None

    def number(self, name: str) -> int:
        value = self._fields.get(name)
        if type(value) is not int:
            raise InputError(f"{name} must be a whole number")
        return value

    def text(self, name: str, longest: int = MAX_TEXT) -> str:
        value = self._fields.get(name)
        if not isinstance(value, str):
            raise InputError(f"{name} must be text")
        if len(value) > longest:
            raise InputError(f"{name} may have at most {longest:,} characters")
        return value

    def cells(self) -> int:
        cells = self.number("cells") if self.has("cells") else DEFAULT_CELLS
        check_table_cells(cells)
        return cells

    def start(self) -> Position:
        """The cards as dealt, before any go home."""
        if self.has("board"):
            return read_board(self.text("board"), self.cells())
        return deal(self.number("deal"), self.cells(), autoplay=False)

    def words(self, name: str = "moves") -> list[str]:
        """The moves of a line as they are written. A line that is left out is empty."""
        words = self.text(name, MAX_MOVES * _LONGEST_MOVE).split() if self.has(name) else []
        if len(words) > MAX_MOVES:
            raise InputError(f"a game may have at most {MAX_MOVES:,} moves")
        return words

    def game(self) -> Game:
        return Game(self.start(), self.words())

    def position(self) -> Position:
        return replay(self.start().autoplay(), self.words())


def replay(position: Position, words: Sequence[str]) -> Position:
    """The position after a line of moves.

    The table sends its whole game with every move, so each stretch of the line is replayed once
    and then remembered. That keeps the last move of a long game as quick as the first.
    """
    for stretch in batched(words, _STRIDE, strict=False):
        position = _replay_stretch(position, stretch)
    return position


@lru_cache(maxsize=4096)
def _replay_stretch(position: Position, words: tuple[str, ...]) -> Position:
    for word in words:
        try:
            position = position.play(Move.parse(word))
        except IllegalMoveError as error:
            raise IllegalMoveError(f"the move {word} cannot be made: {error}") from None
    return position
