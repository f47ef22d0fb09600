"""Why a plan makes each move: one sentence, read off what the plan goes on to do.

Each function below looks for one purpose in the next few moves, and returns a sentence only if
the plan bears it out. `_PURPOSES` lists them, the most telling first.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from freecell.cards import Card
from freecell.game import Game
from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.position import Cards, Position

_COUNTS = ("one", "two", "three", "four", "five")
HORIZON = len(_COUNTS)
"""How many moves ahead a sentence may look. A player cannot follow a purpose much further."""


class _Turn(NamedTuple):
    before: Position
    move: Move
    cards: Cards
    after: Position

    @property
    def left_behind(self) -> Cards:
        """What lay beneath the cards that moved."""
        return self.before.at(self.move.source)[: -len(self.cards)]

    @property
    def lands_on(self) -> Card | None:
        column = self.before.at(self.move.target) if self.move.target in COLUMNS else ()
        return column[-1] if column else None

    @property
    def subject(self) -> str:
        """The cards that moved, in words."""
        return f"the {self.cards[0].label}" + ("’s run" if len(self.cards) > 1 else "")


type _Turns = Sequence[_Turn]


def reasons(position: Position, plan: Iterable[Move]) -> list[str]:
    """A sentence for each move of a plan. Raises `IllegalMoveError` if it cannot be played."""
    game = Game(position, plan)
    positions = game.positions
    turns = [
        _Turn(before, move, before.cards_moved(move), after)
        for before, move, after in zip(positions, game.moves, positions[1:], strict=False)
    ]
    return [_reason(turns[first : first + HORIZON]) for first in range(len(turns))]


def _reason(turns: _Turns) -> str:
    return next(filter(None, (purpose(turns) for purpose in _PURPOSES)), _plain_effect(turns[0]))


def _wins(turns: _Turns) -> str | None:
    return "Wins the game" if turns[0].after.won else None


def _sends_home(turns: _Turns) -> str | None:
    turn = turns[0]
    followers = turn.after.home - turn.before.home - 1
    if turn.move.target != HOME or not followers:
        return None
    more = "one more card follows" if followers == 1 else f"{followers} more cards follow"
    return f"Sends {turn.subject} home, and {more}"


def _digs(turns: _Turns) -> str | None:
    """The column is taken down, with nothing added, to a card bound for home or to the felt."""
    source, buried = turns[0].move.source, turns[0].left_behind
    if source not in COLUMNS:
        return None
    uncovered_after: dict[Card, int] = {}
    for count, turn in enumerate(turns, 1):
        if turn.move.target == source:
            break
        if turn.move.source == source:
            buried = turn.left_behind
        later = turns[count:]
        gone = [card for card in buried if turn.after.is_home(card)]
        if not buried:
            user = next((other for other in later if other.move.target == source), None)
            return f"Empties column {source}{_in(count)}" + (f" for {user.subject}" if user else "")
        uncovered_after.setdefault(buried[-1], count)
        if gone or (later and later[0].move == Move(source, HOME)):
            card = min(gone, default=buried[-1])
            fate = ", which goes home" + ("" if gone and count == 1 else " soon")
            return f"Uncovers the {card.label}{_in(uncovered_after.get(card, count)) or fate}"
    return None


def _in(count: int) -> str:
    return f" in {_COUNTS[count - 1]} moves" if count > 1 else ""


def _uncovers_a_card_to_use(turns: _Turns) -> str | None:
    """The card beneath is the next to move from its column, or is built on."""
    source, buried = turns[0].move.source, turns[0].left_behind
    if not buried:
        return None
    card = buried[-1]
    for turn in turns[1:]:
        if turn.lands_on is card:
            return f"Uncovers the {card.label} for {turn.subject}"
        if turn.move.source == source:
            if turn.lands_on and card in turn.cards:
                return f"Frees {turn.subject} to move onto the {turn.lands_on.label}"
            break
    return None


def _offers_a_place(turns: _Turns) -> str | None:
    """A card that was in a cell, where nothing can lie on it, is built on."""
    first = turns[0]
    if first.move.source in CELLS:
        for turn in turns[1:]:
            if turn.lands_on is first.cards[0]:
                return f"Brings {first.subject} down for {turn.subject} to go on"
    return None


def _frees_a_cell(turns: _Turns) -> str | None:
    """A cell is emptied, and a later move could not be made with one cell fewer."""
    if turns[0].move.source not in CELLS:
        return None
    for turn in turns[1:]:
        empty_cells, target = turn.before.cells.count(None), turn.move.target
        if target in CELLS and empty_cells == 1:
            return f"Frees a cell for {turn.subject}"
        if target in COLUMNS and empty_cells:
            room_without_it = turn.before.room(target) // (empty_cells + 1) * empty_cells
            if len(turn.cards) > room_without_it:
                return f"Frees a cell, so that there is room to move {turn.subject}"
    return None


def _plain_effect(turn: _Turn) -> str:
    if turn.move.target == HOME:
        return f"Sends {turn.subject} home"
    if turn.move.source in CELLS:
        return f"Frees the cell that holds {turn.subject}"
    if turn.lands_on:
        return f"Builds {turn.subject} onto the {turn.lands_on.label}"
    return f"Moves {turn.subject} out of the way"


_PURPOSES: tuple[Callable[[_Turns], str | None], ...] = (
    _wins,
    _sends_home,
    _digs,
    _uncovers_a_card_to_use,
    _offers_a_place,
    _frees_a_cell,
)
