"""Pictures of a position as it lies on the table: for a terminal, and for a notebook."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Protocol

from freecell.cards import DECK, SUIT_SYMBOLS, SUITS, Card
from freecell.moves import CELLS, COLUMNS

_CARD_WIDTH, _CARD_HEIGHT, _PITCH, _OVERLAP, _MARGIN = 52, 70, 60, 24, 14


class Layout(Protocol):
    """The part of a position that is drawn."""

    @property
    def columns(self) -> Sequence[Sequence[Card]]: ...
    @property
    def cells(self) -> Sequence[Card | None]: ...
    @property
    def foundations(self) -> Sequence[int]: ...


def markup(layout: Layout) -> str:
    """Lines of Rich's console markup, which read just as well with the colour left out."""
    names, cards = zip(*_top_row(layout), strict=True)
    rows = [
        [f"[dim]{name:>3}[/]" for name in names],
        [
            _face(card) or ("  ·" if name else "   ")
            for name, card in zip(names, cards, strict=True)
        ],
        [],
        [f"[dim]{name:>3}[/]" for name in COLUMNS],
        *([_face(card) or "   " for card in row] for row in zip_longest(*layout.columns)),
    ]
    return "\n".join("  ".join(row).rstrip() for row in rows)


def _face(card: Card | None) -> str:
    if card is None:
        return ""
    return f"[{'red3' if card.red else 'grey0'} on grey100]{card.label:>3}[/]"


def svg(layout: Layout) -> str:
    """A picture that needs no other file."""
    top = list(_top_row(layout))
    columns_y = 2 * _MARGIN + _CARD_HEIGHT
    shapes = [_shape(x, _MARGIN, name, card) for x, (name, card) in enumerate(top) if name]
    for x, (name, column) in enumerate(zip(COLUMNS, layout.columns, strict=True)):
        for row, card in enumerate(column or [None]):
            shapes.append(_shape(x, columns_y + row * _OVERLAP, name, card))
    width = 2 * _MARGIN + (len(top) - 1) * _PITCH + _CARD_WIDTH
    overlapped = max(1, *map(len, layout.columns)) - 1
    height = columns_y + overlapped * _OVERLAP + _CARD_HEIGHT + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="A FreeCell position" '
        'font-family="system-ui, sans-serif" font-size="17" font-weight="600">'
        f'<rect width="{width}" height="{height}" rx="10" fill="#1d6241"/>{"".join(shapes)}</svg>'
    )


def _shape(slot: int, y: int, name: str, card: Card | None) -> str:
    """A card, or the outline and name of an empty place."""
    x = _MARGIN + slot * _PITCH
    if card is None:
        label, paper, edge, ink = name, "none", "#8fbfa4", "#8fbfa4"
    else:
        label, paper, edge = card.label, "#fffdf6", "#9a9686"
        ink = "#c0201f" if card.red else "#1b1b1b"
    # U+FE0E keeps a suit from being drawn as an emoji.
    return (
        f'<rect x="{x}" y="{y}" width="{_CARD_WIDTH}" height="{_CARD_HEIGHT}" rx="5" '
        f'fill="{paper}" stroke="{edge}"/>'
        f'<text x="{x + 6}" y="{y + 18}" fill="{ink}">{label}\ufe0e</text>'
    )


def _top_row(layout: Layout) -> Iterator[tuple[str, Card | None]]:
    """The cells, nameless gaps where a harder game has none, and the foundations' top cards."""
    yield from zip(CELLS, layout.cells, strict=False)
    yield from [("", None)] * (len(COLUMNS) - len(SUITS) - len(layout.cells))
    for suit, home in enumerate(layout.foundations):
        yield SUIT_SYMBOLS[suit], DECK[(home - 1) * len(SUITS) + suit] if home else None
