"""How commands answer: exit statuses, notes on standard error, progress and pictures."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from enum import IntEnum
from time import monotonic

from freecell.position import Position
from freecell.solver import Verdict

_QUIET_SECONDS = 0.5


class Exit(IntEnum):
    DONE = 0
    NEGATIVE = 1
    BAD_INPUT = 2
    UNKNOWN = 3
    INTERRUPTED = 130
    BROKEN_PIPE = 141


EXIT_FOR = {
    Verdict.WINNABLE: Exit.DONE,
    Verdict.IMPOSSIBLE: Exit.NEGATIVE,
    Verdict.UNKNOWN: Exit.UNKNOWN,
}
RAISE_LIMITS = "raise --max-positions or --max-memory to search further"


def note(message: str) -> None:
    print(message, file=sys.stderr)


def draw(position: Position) -> None:
    from rich.console import Console

    Console(soft_wrap=True).print(position)


@contextmanager
def progress(label: str, total: int | None, done: int = 0) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount done. A terminal shows a bar if work drags on."""
    due = monotonic() + _QUIET_SECONDS if sys.stderr.isatty() else float("inf")
    show: Callable[[int], None] | None = None

    def advance(amount: int) -> None:
        nonlocal done, show
        done += amount
        if show:
            show(amount)
        elif monotonic() > due:
            show = stack.enter_context(_bar(label, total, done))

    with ExitStack() as stack:
        yield advance


@contextmanager
def _bar(label: str, total: int | None, done: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        *Progress.get_default_columns(),
        "{task.completed:,.0f}",
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
    ) as bar:
        task = bar.add_task(label, total=total, completed=done)
        yield lambda amount: bar.advance(task, amount)
