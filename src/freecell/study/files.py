"""Survey files: reading them, and adding to them so that no row is lost or doubled."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import batched
from pathlib import Path
from typing import BinaryIO

from freecell.errors import InputError
from freecell.study.dealsets import DealRanges, DealSet
from freecell.study.rows import ROW_START, Row, read_row, settings_of
from freecell.study.settings import Settings
from freecell.study.summaries import Summary

MAX_ROW_BYTES = 128 * 1024

_ROWS_AT_ONCE = 1000


class _TornRowError(InputError):
    """The file ends in part of a row, as a kill or a full disk leaves it."""

    def __init__(self, number: int, size: int) -> None:
        super().__init__(f"line {number} is cut short; run the survey again to finish it")
        self.size = size


def read_survey(path: str | os.PathLike[str]) -> Iterator[Row]:
    """The rows of a survey file, read one at a time."""
    with Path(path).open("rb") as file:
        yield from (row for _, row in numbered_rows(file))


def numbered_rows(file: BinaryIO) -> Iterator[tuple[int, Row]]:
    """Each row with its line number."""
    for number, line in enumerate(iter(partial(file.readline, MAX_ROW_BYTES + 1), b""), 1):
        if len(line) > MAX_ROW_BYTES:
            raise InputError(f"line {number} is too long for a row: over {MAX_ROW_BYTES:,} bytes")
        if line.isspace():
            continue
        try:
            row = read_row(line)
        except InputError as error:
            if _is_torn(line):
                raise _TornRowError(number, len(line)) from None
            raise InputError(f"line {number} is not a row of a survey: {error}") from None
        yield number, row


def _is_torn(line: bytes) -> bool:
    begins_a_row = ROW_START.startswith(line[: len(ROW_START)])
    return begins_a_row and b"}" not in line and not line.endswith(b"\n")


class Contents:
    """What a file of one survey holds: its settings, its deals, and their summary."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings
        self.deals = DealSet()
        self.summary = Summary()

    def read(self, rows: Iterable[tuple[int, Row]], only: DealRanges | None = None) -> None:
        """Take in rows, and refuse a mixture. With `only`, other deals stay out of the summary."""
        for some in batched(rows, _ROWS_AT_ONCE, strict=False):
            for number, row in some:
                self._admit(number, row)
            self.summary += Summary([row for _, row in some if only is None or row["deal"] in only])

    def _admit(self, number: int, row: Row) -> None:
        settings = settings_of(row)
        if self.settings is None:
            self.settings = settings
        if settings != self.settings:
            differences = settings.differences(self.settings)
            raise InputError(f"line {number} was made with other settings ({differences})")
        if row["deal"] in self.deals:
            raise InputError(f"line {number} is a second row for deal {row['deal']}")
        self.deals.add(row["deal"])


def resume(file: BinaryIO, settings: Settings, wanted: DealRanges) -> Contents:
    """Make a file that is open for reading and appending ready for more rows of a survey.

    Nothing changes unless every row is this survey's. Then a torn last row is cut off.
    """
    _lock(file)
    torn = 0

    def whole_rows() -> Iterator[tuple[int, Row]]:
        nonlocal torn
        try:
            yield from numbered_rows(file)
        except _TornRowError as error:
            torn = error.size

    contents = Contents(settings)
    file.seek(0)
    contents.read(whole_rows(), wanted)
    end = file.tell()
    if torn:
        file.truncate(end - torn)
    elif end:
        file.seek(end - 1)
        if file.read(1) != b"\n":
            file.write(b"\n")
    file.seek(0, os.SEEK_END)
    return contents


def _lock(file: BinaryIO) -> None:
    """Keep a second survey out until the file is closed or this process ends."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(2**43)  # A locked byte cannot be read, so lock one past any file's end.
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError, PermissionError:
        raise InputError("another survey is writing to it") from None
