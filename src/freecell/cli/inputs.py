"""What commands read: games, solutions and limits."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from freecell.deals import deal
from freecell.errors import IllegalMoveError, InputError
from freecell.moves import DEFAULT_CELLS
from freecell.notation import Replay, is_deal_number, read_board, read_deal_number, replay
from freecell.notation.text import MAX_TEXT
from freecell.position import Position
from freecell.words import counted

if TYPE_CHECKING:
    from freecell.coach import Limits

STANDARD_STREAM = "-"


class Start(NamedTuple):
    """What GAME names."""

    position: Position
    """Before any autoplay."""
    number: int | None

    def __str__(self) -> str:
        cells = len(self.position.cells)
        name = "This board" if self.number is None else f"Deal {self.number}"
        return name if cells == DEFAULT_CELLS else f"{name} with {counted(cells, 'cell')}"


def names_a_deal(game: str) -> bool:
    return game == "today" or is_deal_number(game)


def read_number(text: str) -> int:
    if text != "today":
        return read_deal_number(text)
    from datetime import date

    from freecell.coach import todays_deal

    return todays_deal(date.today())


def read_start(options: Namespace) -> Start:
    game = options.game
    if names_a_deal(game):
        number = read_number(game)
        return Start(deal(number, options.cells, autoplay=False), number)
    if game != STANDARD_STREAM and not Path(game).exists():
        raise InputError(f"{game[:200]!r} is neither a deal number nor a file")
    with opened(game) as file:
        return Start(read_board(read_text(file), options.cells), None)


def read_replay(options: Namespace) -> tuple[Start, Replay]:
    """GAME, and what comes of SOLUTION. If that is left out, no move has been made."""
    if options.game == options.solution == STANDARD_STREAM:
        raise InputError("the game and its moves cannot both come from standard input")
    start = read_start(options)
    if options.solution is None:
        return start, replay(start.position, "")
    with opened(options.solution) as file:
        return start, replay(start.position, read_text(file))


def read_legal_replay(options: Namespace) -> tuple[Start, Replay]:
    start, replayed = read_replay(options)
    if replayed.fault:
        raise IllegalMoveError(replayed.fault)
    return start, replayed


def read_limits(options: Namespace) -> Limits:
    """Only the limits that were given, so that each kind of search keeps its own defaults."""
    limits: Limits = {}
    if options.max_positions is not None:
        limits["max_positions"] = options.max_positions
    if options.max_memory is not None:
        limits["max_memory"] = options.max_memory
    return limits


@contextmanager
def opened(name: str) -> Iterator[BinaryIO]:
    """A file or standard input. Whatever is found wrong with it is reported under its name."""
    piped = name == STANDARD_STREAM
    with nullcontext(sys.stdin.buffer) if piped else Path(name).open("rb") as file:
        try:
            yield file
        except InputError as error:
            raise InputError(f"{'standard input' if piped else name}: {error}") from None


def read_text(file: BinaryIO) -> str:
    data = file.read(MAX_TEXT + 1)
    if len(data) > MAX_TEXT:
        raise InputError(f"it is over the limit of {MAX_TEXT:,} bytes")
    return data.decode(json.detect_encoding(data), errors="replace")
