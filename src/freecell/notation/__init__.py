"""Deal numbers, boards and solutions, read as people and other programs write them."""

from freecell.notation.boards import read_board
from freecell.notation.numbers import is_deal_number, read_deal_number, read_deals
from freecell.notation.text import read_json

__all__ = ["is_deal_number", "read_board", "read_deal_number", "read_deals", "read_json"]
