"""Lines written out in full: in words for a person, or card by card for another program."""

from collections.abc import Iterable, Iterator, Sequence

from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.position import Position, place_name


def describe(position: Position, move: Move) -> str:
    """A legal move in words: `7♥ 6♠ from column 3 onto 8♣`."""
    cards = " ".join(card.label for card in position.cards_moved(move))
    if move.target == HOME:
        target = "home"
    elif column := position.at(move.target):
        target = f"onto {column[-1].label}"
    else:
        target = f"into {'empty ' if move.target in COLUMNS else ''}{place_name(move.target)}"
    return f"{cards} from {place_name(move.source)} {target}"


def describe_autoplay(position: Position) -> str:
    """The cards that go home by themselves, in words. Empty if none do."""
    cards = [card.label for card, _ in position.automatic_moves()]
    if not cards:
        return ""
    if position.autoplay().won and len(cards) > 1:
        return "all the rest go home, lowest first"
    return f"{' '.join(cards)} {'goes' if len(cards) == 1 else 'go'} home"


def explicit(start: Position, moves: Iterable[Move]) -> list[Move]:
    """A line as single-card moves, every move home included, for a verifier with no autoplay."""
    position, line = start, list[Move]()

    def play(singles: Iterable[Move]) -> None:
        nonlocal position
        for single in singles:
            line.append(position.standard(single))
            position = position.play(single, autoplay=False)

    play(home for _, home in position.automatic_moves())
    for move in moves:
        empty = [place for place in position.places if not position.at(place)]
        cells = [place for place in empty if place in CELLS]
        columns = [place for place in empty if place in COLUMNS and place != move.target]
        play(_card_by_card(len(position.cards_moved(move)), *move[:2], cells, columns))
        play(home for _, home in position.automatic_moves())
    return line


def _card_by_card(
    cards: int, source: str, target: str, cells: Sequence[str], columns: Sequence[str]
) -> Iterator[Move]:
    """Carry a run through the empty `cells` and `columns`, and leave them empty again."""
    spare = [*cells, *columns]
    if cards <= len(spare) + 1:
        parking = spare[: cards - 1]
        yield from (Move(source, place) for place in parking)
        yield Move(source, target)
        yield from (Move(place, target) for place in reversed(parking))
    else:
        halfway, *others = columns
        yield from _card_by_card(cards // 2, source, halfway, cells, others)
        yield from _card_by_card(cards - cards // 2, source, target, cells, others)
        yield from _card_by_card(cards // 2, halfway, target, cells, others)
