"""Spreading work of unknown and uneven cost over workers, in batches that end on time.

One deal may take 30 microseconds and the next 30 seconds. So each batch is sized from the pace
of the last, and a worker that runs late hands back what it has not begun.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from time import monotonic
from typing import Any, NamedTuple, Protocol

type Task[Item, Result] = Callable[[Iterable[Item]], Result]

BATCH_SECONDS = 0.05

_MAX_BATCH = 20_000
_MAX_GROWTH = 16


class Workers(Protocol):
    batch_seconds: float

    def capacity(self) -> int:
        """How many calls they should hold now."""

    def submit(self, call: Callable[[], Any]) -> None: ...

    def collect(self) -> list[Any]:
        """Wait a while, and give the results of the calls that have ended."""


class _Done[Item, Result](NamedTuple):
    result: Result
    left_over: list[Item]
    next_size: int


def spread[Item, Result](
    task: Task[Item, Result], items: Iterable[Item], workers: Workers | None, total: int | None
) -> Iterator[Result]:
    """The results of `task` on batches of `items`, as they come. With no workers it runs here.

    Items are drawn only as they are needed. Knowing their `total` lets the workers end together.
    """
    backlog = _Backlog(items, total)
    if workers is None:
        while batch := backlog.take(1):
            yield backlog.settle(_run(task, batch, BATCH_SECONDS))
        return

    held, results = 0, list[Result]()
    while True:
        capacity = workers.capacity()
        while held < capacity and (batch := backlog.take(capacity + 1)):
            workers.submit(partial(_run, task, batch, workers.batch_seconds))
            held += 1
        yield from results  # Only now, so that no worker idles while they are written.
        if not held:
            return
        results = [backlog.settle(done) for done in workers.collect()]
        held -= len(results)


class _Backlog[Item]:
    """The items that no worker holds."""

    def __init__(self, items: Iterable[Item], total: int | None) -> None:
        self._fresh = iter(items)
        self._returned: deque[Item] = deque()
        self._left = total
        self._size = 1

    def take(self, shares: int) -> list[Item]:
        size = self._size if self._left is None else min(self._size, self._left // shares + 1)
        batch = [self._returned.popleft() for _ in range(min(size, len(self._returned)))]
        batch += islice(self._fresh, size - len(batch))
        if self._left is not None:
            self._left -= len(batch)
        return batch

    def settle[Result](self, done: _Done[Item, Result]) -> Result:
        self._returned.extend(done.left_over)
        if self._left is not None:
            self._left += len(done.left_over)
        self._size = done.next_size
        return done.result


def _run[Item, Result](
    task: Task[Item, Result], batch: list[Item], seconds: float
) -> _Done[Item, Result]:
    """Work on a batch meant to take `seconds`, and begin no item after twice that."""
    start = monotonic()
    deadline = start + 2 * seconds
    rest = iter(batch)

    def in_time() -> Iterator[Item]:
        for item in rest:
            yield item
            if monotonic() > deadline:
                return

    result = task(in_time())
    left_over = list(rest)
    done = len(batch) - len(left_over)
    growth = seconds / max(monotonic() - start, seconds / _MAX_GROWTH)
    return _Done(result, left_over, min(max(int(done * growth), 1), _MAX_BATCH))
