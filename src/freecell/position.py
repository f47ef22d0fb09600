"""Where the cards lie, and the rules for moving them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from freecell import drawing
from freecell.cards import DECK, KING, RANKS, SUITS, Card
from freecell.errors import IllegalMoveError, InputError
from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.words import counted

if TYPE_CHECKING:
    from rich.console import Console

type Cards = tuple[Card, ...]

_COLUMN = {place: index for index, place in enumerate(COLUMNS)}
_CELL = {place: index for index, place in enumerate(CELLS)}


def check_cells(cells: int) -> None:
    """Refuse a number of free cells that no game has."""
    if not 0 <= cells <= len(CELLS):
        raise InputError(f"a game has 0 to {len(CELLS)} free cells, not {cells}")


@dataclass(frozen=True, slots=True)
class Position:
    """An immutable layout of all 52 cards. `str(position)` is its board text."""

    columns: tuple[Cards, ...]
    """Eight columns, each with its buried card first."""
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    """How many cards are home in each suit, in the order of `SUITS`."""

    def __post_init__(self) -> None:
        check_cells(len(self.cells))
        if len(self.columns) != len(COLUMNS):
            raise InputError(f"a position has {len(COLUMNS)} columns, not {len(self.columns)}")
        if len(self.foundations) != len(SUITS) or not all(0 <= n <= KING for n in self.foundations):
            raise InputError(f"a position has four foundations of 0 to {KING} cards")
        found = Counter(card for column in self.columns for card in column)
        found.update(card for card in self.cells if card is not None)
        found.update(card for card in DECK if self.is_home(card))
        faults = [f"{card} is there {n} times" for card, n in found.items() if n > 1]
        faults += [f"{card} is missing" for card in DECK if card not in found]
        faults += [f"{card!r} is not a card" for card in found if not isinstance(card, Card)]
        if faults:
            raise InputError(", and ".join(faults))

    # What lies where

    @property
    def home(self) -> int:
        """How many cards are home."""
        return sum(self.foundations)

    @property
    def won(self) -> bool:
        return self.home == len(DECK)

    @property
    def places(self) -> str:
        """Every column and cell of this game, in the order `1`–`8`, `a`–`i`."""
        return COLUMNS + CELLS[: len(self.cells)]

    @property
    def key(self) -> tuple[frozenset[Cards], frozenset[Card | None]]:
        """Equal for positions that differ only in the order of their columns and cells."""
        return frozenset(self.columns), frozenset(self.cells)

    def at(self, place: str) -> Cards:
        """The cards in a column or cell, buried card first."""
        if place in _COLUMN:
            return self.columns[_COLUMN[place]]
        if _CELL.get(place, len(CELLS)) >= len(self.cells):
            raise IllegalMoveError(f"this game has no column or cell {place}")
        card = self.cells[_CELL[place]]
        return () if card is None else (card,)

    def run(self, place: str) -> Cards:
        """The cards at the end of a place that descend by one and alternate in colour."""
        cards = self.at(place)
        start = len(cards) - 1
        while start > 0 and cards[start].fits_on(cards[start - 1]):
            start -= 1
        return cards[start:]

    def room(self, target: str) -> int:
        """How many cards can move together to the column `target`."""
        spare_columns = self.columns.count(()) - (not self.at(target))
        return (self.cells.count(None) + 1) << spare_columns

    def is_home(self, card: Card) -> bool:
        return card.rank <= self.foundations[card.suit]

    def can_go_home(self, card: Card) -> bool:
        return card.rank == self.foundations[card.suit] + 1

    def is_safe(self, card: Card) -> bool:
        """Whether no card in play could still need this one to lie on."""
        clubs, diamonds, hearts, spades = self.foundations
        other_colour = min(clubs, spades) if card.red else min(diamonds, hearts)
        return card.rank <= 2 or card.rank <= other_colour + 1

    # Moves

    def cards_moved(self, move: Move) -> Cards:
        """The cards that `move` takes. An illegal move raises an error that says why."""
        source, target, count = move
        if source == HOME:
            raise IllegalMoveError("a card that is home stays there")
        run = self.run(source)
        if not run:
            raise IllegalMoveError(f"{place_name(source)} is empty")
        if source == target:
            raise IllegalMoveError("the cards are already there")
        if count is not None and not 1 <= count <= len(run):
            raise IllegalMoveError(f"the last {count} cards of {place_name(source)} are not a run")
        if target in _COLUMN:
            return self._cards_to_column(run, target, count)
        if count not in (None, 1):
            where = "goes home at a time" if target == HOME else "fits in a free cell"
            raise IllegalMoveError(f"only one card {where}")
        card = run[-1]
        if target == HOME:
            if not self.can_go_home(card):
                needed = DECK[self.foundations[card.suit] * len(SUITS) + card.suit]
                raise IllegalMoveError(f"{needed.label} must go home before {card.label}")
        elif self.at(target):
            raise IllegalMoveError(f"{place_name(target)} is full")
        elif source in _CELL:
            raise IllegalMoveError(f"{card.label} is already in a free cell")
        return (card,)

    def _cards_to_column(self, run: Cards, target: str, count: int | None) -> Cards:
        if column := self.at(target):
            last = column[-1]
            cards = run[-(count or max(last.rank - run[-1].rank, 1)) :]
            if not cards[0].fits_on(last):
                raise IllegalMoveError(f"{cards[0].label} does not go on {last.label}")
        else:
            cards = run[-(count or 1) :]
        if len(cards) > 1 and len(cards) > (room := self.room(target)):
            most = counted(room, "card")
            raise IllegalMoveError(f"only {most} can move there now, not {len(cards)}")
        return cards

    def standard(self, move: Move) -> Move:
        """The one way to write a legal move: with its number of cards only where that is open."""
        cards = self.cards_moved(move)
        source, target, _ = move
        open_length = target in _COLUMN and not self.at(target) and len(self.run(source)) > 1
        return Move(source, target, len(cards) if open_length else None)

    def moves(self) -> Iterator[Move]:
        """Every legal move in its standard form, by source and then home, columns, cells."""
        empty_cells = [place for place in self.places[len(COLUMNS) :] if not self.at(place)]
        for source in self.places:
            if not (run := self.run(source)):
                continue
            if self.can_go_home(run[-1]):
                yield Move(source, HOME)
            for target, column in zip(COLUMNS, self.columns, strict=True):
                if column:
                    count = column[-1].rank - run[-1].rank
                    fits = 0 < count <= len(run) and run[-count].fits_on(column[-1])
                    if fits and count <= self.room(target):
                        yield Move(source, target)
                else:
                    for count in range(1, min(len(run), self.room(target)) + 1):
                        yield Move(source, target, count if len(run) > 1 else None)
            if source in _COLUMN:
                yield from (Move(source, cell) for cell in empty_cells)

    def play(self, move: Move, *, autoplay: bool = True) -> Position:
        """The position after `move` and, unless it is turned off, the autoplay that follows."""
        after = self._carry(self.cards_moved(move), move.source, move.target)
        return after.autoplay() if autoplay else after

    def _carry(self, cards: Cards, source: str, target: str) -> Position:
        columns, cells, foundations = list(self.columns), list(self.cells), list(self.foundations)
        if source in _COLUMN:
            columns[_COLUMN[source]] = columns[_COLUMN[source]][: -len(cards)]
        else:
            cells[_CELL[source]] = None
        if target in _COLUMN:
            columns[_COLUMN[target]] += cards
        elif target == HOME:
            foundations[cards[0].suit] += 1
        else:
            cells[_CELL[target]] = cards[0]
        return _unchecked(tuple(columns), tuple(cells), tuple(foundations))

    # Cards that move by themselves

    def autoplay(self) -> Position:
        """The position once every safe card, and then the finish if it has come, is played."""
        if not self._ready_for_home():
            return self
        if self._can_finish():
            return _unchecked(((),) * len(COLUMNS), (None,) * len(self.cells), (KING,) * len(SUITS))
        swept = list(self._sweep(finish=False))
        return swept[-1][2] if swept else self

    def automatic_moves(self) -> list[tuple[Card, Move]]:
        """The cards that `autoplay` sends home, in order, each with its move."""
        return [(card, Move(place, HOME)) for card, place, _ in self._sweep(self._can_finish())]

    def _sweep(self, finish: bool) -> Iterator[tuple[Card, str, Position]]:
        """Each card that goes home by itself, with where it was and the position that follows."""
        position = self
        while ready := position._ready_for_home():
            safe = [each for each in ready if position.is_safe(each[0])]
            if not (safe or finish):
                return
            card, place = min(safe or ready)
            position = position._carry((card,), place, HOME)
            yield card, place, position

    def _ready_for_home(self) -> list[tuple[Card, str]]:
        home = self.foundations
        ready = []
        for place, column in zip(COLUMNS, self.columns, strict=True):
            if column and column[-1].rank == home[column[-1].suit] + 1:
                ready.append((column[-1], place))
        for place, card in zip(CELLS, self.cells, strict=False):
            if card is not None and card.rank == home[card.suit] + 1:
                ready.append((card, place))
        return ready

    def _can_finish(self) -> bool:
        """Whether all the cards can go home in turn, safe or not."""
        home = list(self.foundations)
        piles = [*map(list, self.columns), *([card] for card in self.cells if card is not None)]
        moved = True
        while moved:
            moved = False
            for pile in piles:
                while pile and pile[-1].rank == home[pile[-1].suit] + 1:
                    home[pile.pop().suit] += 1
                    moved = True
        return not any(piles)

    def __str__(self) -> str:
        columns = [" ".join(map(str, column)) for column in self.columns]
        as_dealt = [len(column) for column in self.columns] == [7, 7, 7, 7, 6, 6, 6, 6]
        if as_dealt:
            return "\n".join(columns)
        tops = {suit: f"0{RANKS}"[n] for suit, n in zip(SUITS, self.foundations, strict=True)}
        lines = [
            ["Foundations:", *(f"{suit}-{tops[suit]}" for suit in "HCDS")],
            ["Freecells:", *(str(card or "-") for card in self.cells)],
            *([":", column] for column in columns),
        ]
        return "\n".join(" ".join(line).rstrip() for line in lines)

    def __rich_console__(self, console: Console, options: object) -> Iterator[object]:
        """`rich.print(position)` draws the table, in colour on a terminal."""
        yield console.render_str(drawing.markup(self), highlight=False)

    def _repr_svg_(self) -> str:
        """A notebook shows the table as a picture."""
        return drawing.svg(self)


def _unchecked(
    columns: tuple[Cards, ...], cells: tuple[Card | None, ...], foundations: tuple[int, ...]
) -> Position:
    """A position that a move led to. Moves lose no cards, so the constructor's count is skipped."""
    position = object.__new__(Position)
    object.__setattr__(position, "columns", columns)
    object.__setattr__(position, "cells", cells)
    object.__setattr__(position, "foundations", foundations)
    return position


def place_name(place: str) -> str:
    """A place in words: `column 3`, `cell a` or `home`."""
    if place == HOME:
        return "home"
    return f"column {place}" if place in _COLUMN else f"cell {place}"
