"""Workers on a Dask cluster."""

from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic
from typing import Any

from freecell.errors import InputError

_BATCH_SECONDS = 1.0
_CONNECT_SECONDS = 10


class Pool:
    def __init__(self, executor: Executor, count: Callable[[], int], batch_seconds: float) -> None:
        self._executor = executor
        self._count = count
        self.batch_seconds = batch_seconds
        self._pending: set[Future[Any]] = set()

    def capacity(self) -> int:
        """One call in each worker's hands, and one waiting."""
        return 2 * self._count()

    def submit(self, call: Callable[[], Any]) -> None:
        self._pending.add(self._executor.submit(call))

    def collect(self) -> list[Any]:
        # The time-out lets workers that have joined be seen.
        ended, self._pending = wait(self._pending, timeout=1, return_when=FIRST_COMPLETED)
        return [future.result() for future in ended]


@contextmanager
def cluster(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError('a cluster needs Dask: pip install ".[cluster]"') from None

    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}") from error

    @lru_cache(maxsize=1)
    def threads(second: int) -> int:
        """Asked once a second. While there are none, a batch waits for the first to join."""
        return sum(client.nthreads().values()) or 1

    with client:
        executor = client.get_executor(pure=False)
        try:
            yield Pool(executor, lambda: threads(int(monotonic())), _BATCH_SECONDS)
        except (CancelledError, KilledWorker) as error:
            raise ConnectionError(f"the cluster at {address} dropped the work") from error
