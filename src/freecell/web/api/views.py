"""A position as the table is told it. The table knows no rules, so every answer is spelled out."""

from itertools import pairwise

from freecell.cards import DECK, SUITS, Card
from freecell.errors import IllegalMoveError
from freecell.game import Game
from freecell.moves import COLUMNS, HOME, Move
from freecell.position import Position
from freecell.web.api.requests import Answer


def view(position: Position) -> Answer:
    """Where the cards lie, which can be picked up, and what comes of putting them anywhere."""
    sources = [place for place in position.places if position.at(place)]
    return {
        "board": board(position),
        "text": str(position),
        "status": Game(position).status,
        "lifts": {
            str(card): _lift(position, source, count)
            for source in sources
            for count, card in enumerate(reversed(position.run(source)), 1)
        },
        "parts": {source: _parts(position, source) for source in sources},
        "fixed": {
            "column": "only the last card of a column, or a run, can move",
            "home": "a card that is home stays there",
        },
    }


def board(position: Position) -> Answer:
    """The cards in each place, buried card first, and those that lie in order on the one below."""
    piles = {place: position.at(place) for place in position.places}
    for index, suit in enumerate(SUITS):
        piles[HOME + suit] = DECK[index :: len(SUITS)][: position.foundations[index]]
    return {
        "piles": {place: [str(card) for card in cards] for place, cards in piles.items()},
        "ordered": [
            str(card)
            for column in position.columns
            for below, card in pairwise(column)
            if card.fits_on(below)
        ],
    }


def swept(position: Position) -> list[str]:
    """The cards that go home by themselves from here, in order."""
    return [str(card) for card, _ in position.automatic_moves()]


def _lift(position: Position, source: str, count: int) -> Answer:
    """The last `count` cards of a place: each place's answer to them, and a double-tap's choice."""
    drops, refusals = {}, {}
    for target in (HOME + position.places).replace(source, ""):
        try:
            move = position.standard(Move(source, target, count))
        except IllegalMoveError as error:
            refusals[target] = str(error)
        else:
            drops[target] = {"move": str(move), "swept": swept(position.play(move, autoplay=False))}
    return {"drops": drops, "refusals": refusals, "best": _best(position, source, count, [*drops])}


def _best(position: Position, source: str, count: int, targets: list[str]) -> str | None:
    """Home, else a column with cards, else an empty one, else a cell; the leftmost of its kind."""
    whole_column = source in COLUMNS and count == len(position.at(source))
    columns = [target for target in targets if target in COLUMNS]
    choices = [
        *(target for target in targets if target == HOME),
        *(column for column in columns if position.at(column)),
        *(column for column in columns if not whole_column),  # That would change nothing.
        *(target for target in targets if target not in COLUMNS),
    ]
    return choices[0] if choices else None


def _parts(position: Position, source: str) -> dict[str, str]:
    """For each column, the first card of the part of a run that is meant for it."""
    return {target: str(_part(position, source, target)) for target in COLUMNS}


def _part(position: Position, source: str, target: str) -> Card:
    run = position.run(source)
    if column := position.at(target):
        return next((card for card in run if card.fits_on(column[-1])), run[0])
    return run[-position.room(target) :][0]
