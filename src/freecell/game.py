"""A game: a start and a list of moves, with unlimited undo and redo."""

from collections.abc import Iterable
from typing import Literal

from freecell.errors import IllegalMoveError
from freecell.moves import Move
from freecell.position import Position

type Status = Literal["playing", "stuck", "won"]


class Game:
    """A game in progress. Autoplay runs at the start and after every move."""

    def __init__(self, start: Position, moves: Iterable[Move | str] = ()) -> None:
        self.start = start
        self._positions = [start.autoplay()]
        self._moves: list[Move] = []
        self._undone: list[tuple[Move, Position]] = []
        for move in moves:
            self.play(move)

    @property
    def position(self) -> Position:
        return self._positions[-1]

    @property
    def positions(self) -> tuple[Position, ...]:
        """The opening position, then the one after each move."""
        return tuple(self._positions)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The line now on the table. Its length is the score."""
        return tuple(self._moves)

    @property
    def status(self) -> Status:
        if self.position.won:
            return "won"
        return "playing" if any(self.position.moves()) else "stuck"

    def play(self, move: Move | str) -> None:
        """Make a move and forget what was undone. An illegal move raises and changes nothing."""
        move = self.position.standard(Move.parse(move) if isinstance(move, str) else move)
        self._advance(move, self.position.play(move))
        self._undone.clear()

    def undo(self) -> Move:
        """Take back the last move, with the cards that followed it home."""
        if not self._moves:
            raise IllegalMoveError("there is no move to undo")
        move = self._moves.pop()
        self._undone.append((move, self._positions.pop()))
        return move

    def redo(self) -> Move:
        """Play again the move that was last undone."""
        if not self._undone:
            raise IllegalMoveError("there is no move to redo")
        self._advance(*self._undone.pop())
        return self._moves[-1]

    def _advance(self, move: Move, position: Position) -> None:
        self._moves.append(move)
        self._positions.append(position)
