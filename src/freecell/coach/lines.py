"""Winning lines: checking them, and carrying them from one position to the next."""

from collections.abc import Iterable

from freecell.errors import IllegalMoveError
from freecell.game import Game
from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.position import Position

type Line = tuple[Move, ...]


def winning(position: Position, moves: Iterable[Move]) -> Line | None:
    """The moves in standard form, if they win from `position` and never repeat a position."""
    try:
        game = Game(position, moves)
    except IllegalMoveError:
        return None
    direct = len({each.key for each in game.positions}) == len(game.positions)
    return game.moves if direct and game.position.won else None


def shorter(first: Line | None, second: Line | None) -> Line | None:
    """The shorter of the lines that there are; the first if they tie."""
    return min((line for line in (first, second) if line is not None), key=len, default=None)


def rest_of(line: Line, before: Position, move: Move) -> Line | None:
    """What is left of a winning line once `move` is played, if that move is one of its own.

    The player may have chosen another empty cell or column, or made a later move early.
    """
    planned, reached = before.play(line[0]), before.play(move)
    if planned.key == reached.key:
        place = _renaming(planned, reached)
        return tuple(Move(place[source], place[target], n) for source, target, n in line[1:])
    if move not in line:
        return None
    index = line.index(move)
    return winning(reached, line[:index] + line[index + 1 :])


def _renaming(old: Position, new: Position) -> dict[str, str]:
    """For two orderings of one position, where each place of the first is in the second."""
    names = {HOME: HOME}
    for places in COLUMNS, CELLS[: len(old.cells)]:
        names.update(zip(sorted(places, key=old.at), sorted(places, key=new.at), strict=True))
    return names
