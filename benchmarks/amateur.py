"""A scripted player that knows the rules and some rules of thumb, and nothing of the solver."""

from heapq import heappop, heappush
from itertools import count

from freecell import Position

PATIENCE = 100
"""How many moves it makes, those that it takes back included, before it gives up."""


def wins(start: Position) -> bool:
    """Make the move that looks best, or undo to an earlier choice that now looks better."""
    order = count(0, -1)  # Of two choices that look alike, the later one needs less undoing.
    choices = [(0, next(order), start)]
    seen = {start.key}
    for _ in range(PATIENCE):
        if not choices:
            break
        *_, position = heappop(choices)
        for after in map(position.play, position.moves()):
            if after.won:
                return True
            if after.key not in seen:
                seen.add(after.key)
                heappush(choices, (_trouble(after), next(order), after))
    return False


def _trouble(position: Position) -> int:
    """Cards still out, cards that block lower ones, and lack of room all look bad."""
    trouble = 2 * (52 - position.home) + 2 * sum(map(bool, position.cells))
    for column in position.columns:
        trouble += 3 * bool(column)
        for depth, card in enumerate(column):
            if depth and not card.fits_on(column[depth - 1]):
                trouble += 1 + 2 * any(below.rank < card.rank for below in column[:depth])
            if position.can_go_home(card):
                trouble += len(column) - depth - 1
    return trouble
