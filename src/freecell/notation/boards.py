"""Boards, in Freecell Solver's format and as people type them. `str(position)` writes one."""

import re
from itertools import chain
from typing import NamedTuple

from freecell.cards import DECK, RANKS, SUIT_SYMBOLS, SUITS, Card
from freecell.errors import InputError
from freecell.moves import COLUMNS, DEFAULT_CELLS
from freecell.notation.text import WORD, clean, quote
from freecell.position import Cards, Position, check_cells

MAX_BOARD = 20_000
"""The most characters in a board."""

_MAX_FAULTS = 6
_SCREEN_ROWS = [8, 8, 8, 8, 8, 8, 4]
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤❤", SUITS + SUITS + "H")
_LABEL = re.compile(
    r'[\s"]*(?:(?P<foundations>foundations?|founds?)|(?P<cells>free ?cells?|fc)|(?P<column>)) ?:',
    re.IGNORECASE,
)
_FOUNDATION = re.compile(f"([{SUITS}])-(10|[01{RANKS}])")
_EMPTY_CELL = ("-", "*")


class _Line(NamedTuple):
    number: int
    label: str | None
    """`foundations`, `cells`, or `column` for a bare colon."""
    text: str
    """What follows the label."""
    words: list[str]

    @property
    def blank(self) -> bool:
        return not self.label and not self.words


def read_board(text: str, cells: int = DEFAULT_CELLS) -> Position:
    """The position that a board shows, before any autoplay."""
    check_cells(cells)
    lines = _lines(text)
    home_line, cell_line = _labelled(lines, "foundations"), _labelled(lines, "cells")
    body = [line for line in lines if line.label in (None, "column")]
    if not any(line.words for line in lines):
        raise InputError("the board has no cards")

    foundations, held = _read_foundations(home_line), _read_cells(cell_line)
    piles = {line.number: tuple(_read_card(word, line) for word in line.words) for line in body}
    home = tuple(card for card in DECK if card.rank <= foundations[card.suit])
    _check_deck({home_line.number: home, cell_line.number: tuple(filter(None, held)), **piles})

    filled = [pile for pile in piles.values() if pile]
    sizes = [len(pile) for pile in filled]
    if sizes in (_SCREEN_ROWS, [len(DECK)]) and not any(line.label for line in body):
        dealt = tuple(chain.from_iterable(filled))
        columns = [dealt[first :: len(COLUMNS)] for first in range(len(COLUMNS))]
    else:
        columns = [piles[line.number] for line in _column_lines(lines)]
    return Position(tuple(columns), _fit_cells(held, cells, cell_line), foundations)


def _lines(text: str) -> list[_Line]:
    """The lines of the board itself, without its title and comments."""
    lines: list[_Line] = []
    begun = False
    for number, raw in enumerate(clean(text, "a board", MAX_BOARD).splitlines(), 1):
        label = _LABEL.match(raw)
        rest = raw[label.end() :] if label else raw
        line = _Line(number, label.lastgroup if label else None, rest, WORD.findall(rest))
        if not begun and _is_title(line):
            lines.clear()
        elif not raw.lstrip().startswith(("#", "```")):
            lines.append(line)
            begun = begun or not line.blank
    return lines


def _is_title(line: _Line) -> bool:
    """A title may hold a word like `as`, and a short column may hold a slip like `1X`."""
    if line.label or not line.words:
        return False
    cards = sum(_card(word) is not None for word in line.words)
    return not cards or (2 * cards <= len(line.words) and max(map(len, line.words)) > 3)


def _labelled(lines: list[_Line], label: str) -> _Line:
    found = [line for line in lines if line.label == label]
    if len(found) > 1:
        raise InputError(f"lines {found[0].number} and {found[1].number} both give the {label}")
    return found[0] if found else _Line(0, label, "", [])


def _card(word: str) -> Card | None:
    name = word.upper().translate(_SUIT_LETTERS)
    return Card.__members__.get("T" + name[-1] if name[:-1] in ("10", "0") else name)


def _read_card(word: str, line: _Line) -> Card:
    card = _card(word)
    if card is None:
        raise InputError(f"{quote(word)} on line {line.number} is not a card")
    return card


def _read_foundations(line: _Line) -> tuple[int, ...]:
    tops: dict[str, int] = {}
    for word in line.words:
        match = _FOUNDATION.fullmatch(word.upper().translate(_SUIT_LETTERS))
        if match is None:
            raise InputError(
                f"{quote(word)} on line {line.number} is not a foundation; write one like H-7, "
                "or H-0 if it is empty"
            )
        suit, rank = match.groups()
        if suit in tops:
            raise InputError(f"line {line.number} gives the foundation {suit} twice")
        tops[suit] = int(rank) if rank.isdigit() else RANKS.index(rank) + 1
    return tuple(tops.get(suit, 0) for suit in SUITS)


def _read_cells(line: _Line) -> list[Card | None]:
    """Where no dash or star marks the empty cells, four blanks or an empty field does."""
    marked = any(word in _EMPTY_CELL for word in line.words)
    held: list[Card | None] = []
    for gap, word in zip(WORD.split(line.text), line.words, strict=False):
        if not marked:
            fields = sum(map(gap.count, "\t,;"))
            held += [None] * (fields - 1 if fields else len(gap) // 4)
        held.append(None if word in _EMPTY_CELL else _read_card(word, line))
    return held


def _fit_cells(held: list[Card | None], cells: int, line: _Line) -> tuple[Card | None, ...]:
    """Each card keeps its cell if the game has that cell; otherwise they close up."""
    if any(held[cells:]):
        held = [card for card in held if card]
    if any(held[cells:]):
        raise InputError(
            f"line {line.number} has more cards in free cells ({len(held)}) "
            f"than this game has cells ({cells})"
        )
    return (*held, *[None] * cells)[:cells]


def _check_deck(cards_by_line: dict[int, Cards]) -> None:
    places: dict[Card, list[int]] = {card: [] for card in DECK}
    for number, cards in sorted(cards_by_line.items()):
        for card in cards:
            places[card].append(number)
    faults = [_repeated(card, numbers) for card, numbers in places.items() if len(numbers) > 1]
    faults += [f"{card} is missing" for card, numbers in places.items() if not numbers]
    if len(faults) > _MAX_FAULTS:
        faults[_MAX_FAULTS - 1 :] = [f"{len(faults) - _MAX_FAULTS + 1} more cards are wrong"]
    if faults:
        raise InputError(", and ".join(filter(None, [", ".join(faults[:-1]), faults[-1]])))


def _repeated(card: Card, numbers: list[int]) -> str:
    if numbers[0] == numbers[1]:
        return f"{card} is on line {numbers[0]} twice"
    return f"{card} is on lines {numbers[0]} and {numbers[1]}"


def _column_lines(lines: list[_Line]) -> list[_Line]:
    """The eight lines that are columns. Blank lines count only if they can in just one way."""
    written = [line for line in lines if line.label == "column" or (line.words and not line.label)]
    if len(written) == len(COLUMNS):
        return written
    if len(written) > len(COLUMNS):
        raise InputError(
            f"a board has {len(COLUMNS)} columns, but line {written[len(COLUMNS)].number} "
            "starts a ninth"
        )
    if not written:
        raise InputError("the board has no columns; write an empty column as `:`")
    spans = [lines[start : start + len(COLUMNS)] for start in _starts(lines, written)]
    readings = [
        span
        for span in spans
        if len(span) == len(COLUMNS) and all(line.label in (None, "column") for line in span)
    ]
    if len(readings) != 1:
        raise InputError(
            f"the board shows {len(written)} of its {len(COLUMNS)} columns, and its blank lines "
            "leave it unclear which are empty; write an empty column as `:`"
        )
    return readings[0]


def _starts(lines: list[_Line], written: list[_Line]) -> range:
    """Where eight lines in a row could start and still take in every written column."""
    first, last = lines.index(written[0]), lines.index(written[-1])
    return range(max(last - len(COLUMNS) + 1, 0), first + 1)
