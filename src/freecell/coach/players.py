"""Scripted players, for surveys."""

from collections.abc import Callable, Iterator
from typing import Unpack

from freecell.coach.hints import hint
from freecell.coach.limits import Limits, is_cancelled
from freecell.game import Game
from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.position import Position

MOST_MOVES = 1_500


def play_hints(position: Position, **limits: Unpack[Limits]) -> Game:
    """Ask for a hint and make its move, guesses too, until there is none."""
    game = Game(position)
    plan: tuple[Move, ...] = ()
    while len(game.moves) < MOST_MOVES and not is_cancelled(limits):
        advice = hint(game, plan, **limits)
        if advice.move is None:
            break
        game.play(advice.move)
        plan = advice.plan[1:]
    return game


def play_simple(position: Position, **limits: Unpack[Limits]) -> Game:
    """Make the first move that a beginner would think of, and never return to a position.

    This player does not search, so of the limits only `cancelled` matters.
    """
    game = Game(position)
    seen = {game.position.key}
    while len(game.moves) < MOST_MOVES and not is_cancelled(limits):
        now = game.position
        move = next((move for move in _simple_moves(now) if now.play(move).key not in seen), None)
        if move is None:
            break
        game.play(move)
        seen.add(game.position.key)
    return game


def _simple_moves(position: Position) -> Iterator[Move]:
    """A card home; a whole run to a column; a cell's card to a column; a useful card to a cell."""
    legal = list(position.moves())
    yield from (move for move in legal if move.target == HOME)
    for move in legal:  # They come by source, so columns before cells.
        if move.target in COLUMNS and position.cards_moved(move) == position.run(move.source):
            yield move
    yield from (move for move in legal if move.target in CELLS and _releases(position, move))


def _releases(position: Position, move: Move) -> bool:
    """Whether the card that `move` uncovers could then go home or to another column."""
    after = position.play(move, autoplay=False)
    return any(
        reply.source == move.source
        and reply.target not in CELLS
        and len(after.cards_moved(reply)) == 1
        for reply in after.moves()
    )


PLAYERS: dict[str, Callable[..., Game]] = {"hint": play_hints, "simple": play_simple}
