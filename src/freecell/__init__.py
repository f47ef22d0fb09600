"""FreeCell: the rules, numbered deals and a fast solver."""

from freecell.cards import Card
from freecell.deals import deal
from freecell.errors import IllegalMoveError, InputError
from freecell.game import Game
from freecell.moves import Move
from freecell.position import Position
from freecell.solver import Solution, Solver, Verdict, explore, solve

__all__ = [
    "Card",
    "Game",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Position",
    "Solution",
    "Solver",
    "Verdict",
    "deal",
    "explore",
    "solve",
]
