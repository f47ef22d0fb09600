"""Workers behind an executor: spawned processes, or a Dask cluster."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic
from typing import Any

from freecell.children import follow_parent
from freecell.errors import InputError
from freecell.study.batches import BATCH_SECONDS, KILLED

_CLUSTER_BATCH_SECONDS = 1.0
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
        # The time-out keeps Ctrl-C working on Windows, and lets workers that have joined be seen.
        ended, self._pending = wait(self._pending, timeout=1, return_when=FIRST_COMPLETED)
        return [future.result() for future in ended]


@contextmanager
def processes(jobs: int) -> Iterator[Pool]:
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(jobs, context, initializer=follow_parent) as executor:
        try:
            yield Pool(executor, lambda: jobs, BATCH_SECONDS)
        except BrokenExecutor as error:
            raise ChildProcessError(KILLED) from error
        except BaseException:
            executor.kill_workers()  # A search may have minutes to go.
            raise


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
            yield Pool(executor, lambda: threads(int(monotonic())), _CLUSTER_BATCH_SECONDS)
        except (CancelledError, KilledWorker) as error:
            raise ConnectionError(f"the cluster at {address} dropped the work") from error
