"""`freecell survey`."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import filterfalse
from pathlib import Path
from time import monotonic
from typing import BinaryIO

from freecell.cli.inputs import STANDARD_STREAM, opened, read_text
from freecell.cli.output import Exit, note, progress
from freecell.errors import InputError
from freecell.notation import is_deal_number, read_deals
from freecell.study.dealsets import DealRanges
from freecell.study.files import Contents, resume
from freecell.study.settings import Settings, choose_settings
from freecell.study.surveys import run_survey
from freecell.words import counted


def run(options: Namespace) -> Exit:
    began = monotonic()
    wanted = DealRanges(_read_ranges(options.deals))
    settings = choose_settings(
        cells=options.cells,
        effort=options.effort,
        player=options.player,
        min_cells=options.min_cells,
        max_positions=options.max_positions,
        max_memory=options.max_memory,
    )
    with _destination(options.out, settings, wanted) as (file, earlier):
        summary, kept = earlier.summary, earlier.summary.deals
        if kept:
            note(f"{options.out} has {kept:,} of these {counted(wanted.size, 'deal')} already.")
        deals: Iterable[int] = filterfalse(earlier.deals.__contains__, wanted) if kept else wanted
        left = wanted.size - kept
        with (
            progress("Surveying", wanted.size, kept) as advance,
            closing(run_survey(deals, left, settings, options.jobs, options.scheduler)) as batches,
        ):
            for batch in batches:
                if file:
                    file.write(batch.lines)
                    file.flush()
                summary += batch.summary
                advance(batch.summary.deals)
    stream = sys.stderr if options.out == STANDARD_STREAM else sys.stdout
    print(f"{counted(summary.deals, 'deal')}, {settings}\n{summary}", file=stream, flush=True)
    if sys.stderr.isatty():
        note(f"{counted(left, 'deal')} took {monotonic() - began:,.2f} s.")
    return Exit.DONE


def _read_ranges(text: str) -> list[range]:
    if text == STANDARD_STREAM:
        with opened(text) as file:
            return read_deals(read_text(file))
    ranges = read_deals(text)
    if len(ranges) > 1 and all(map(is_deal_number, text.split("-", 1))):
        note(f"{text} is read as a list; to mean thousands, leave out the commas.")
    return ranges


@contextmanager
def _destination(
    name: str | None, settings: Settings, wanted: DealRanges
) -> Iterator[tuple[BinaryIO | None, Contents]]:
    """Where rows go, and what an earlier run left there."""
    if name is None or name == STANDARD_STREAM:
        yield sys.stdout.buffer if name else None, Contents()
        return
    path = Path(name)
    if path.exists() and not path.is_file():  # A pipe or a device has no past to read.
        with path.open("wb") as device:
            yield device, Contents()
        return
    carry_on = "the same command carries on from the rows written"
    file = path.open("a+b")
    try:
        with file:
            try:
                earlier = resume(file, settings, wanted)
            except InputError as error:
                raise InputError(f"{name} is left as it was, since {error}") from None
            yield file, earlier
    except OSError as error:
        cause = f"{name}: {error.strerror}" if error.strerror else error
        raise InputError(f"{cause}; {carry_on}") from error
    except KeyboardInterrupt:
        note(f"Stopped; {carry_on}.")
        raise
