"""What the solver can tell a player: hints, verdicts, reviews, par and difficulty."""

from freecell.coach.daily import todays_deal
from freecell.coach.difficulty import (
    DIFFICULTIES,
    Difficulty,
    FewestCells,
    difficulties,
    fewest_cells,
    new_deal,
    rate,
)
from freecell.coach.explanations import reasons
from freecell.coach.hints import Hint, hint
from freecell.coach.limits import Limits
from freecell.coach.players import PLAYERS, play_hints, play_simple
from freecell.coach.reviews import Review, Step, par, review
from freecell.coach.verdicts import LastWinnable, last_winnable, quick_verdict

__all__ = [
    "DIFFICULTIES",
    "PLAYERS",
    "Difficulty",
    "FewestCells",
    "Hint",
    "LastWinnable",
    "Limits",
    "Review",
    "Step",
    "difficulties",
    "fewest_cells",
    "hint",
    "last_winnable",
    "new_deal",
    "par",
    "play_hints",
    "play_simple",
    "quick_verdict",
    "rate",
    "reasons",
    "review",
    "todays_deal",
]
