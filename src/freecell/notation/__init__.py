"""Deal numbers, boards and solutions, read as people and other programs write them."""

from freecell.notation.boards import read_board
from freecell.notation.numbers import is_deal_number, read_deal_number, read_deals
from freecell.notation.readings import Replay, replay
from freecell.notation.solutions import read_moves
from freecell.notation.steps import describe, describe_autoplay, explicit
from freecell.notation.text import read_json

__all__ = [
    "Replay",
    "describe",
    "describe_autoplay",
    "explicit",
    "is_deal_number",
    "read_board",
    "read_deal_number",
    "read_deals",
    "read_json",
    "read_moves",
    "replay",
]
