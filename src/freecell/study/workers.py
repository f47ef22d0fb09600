"""Who does the work: processes on this machine, or a Dask cluster."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from freecell.errors import InputError
from freecell.study.batches import Workers

MAX_JOBS = 61 if sys.platform == "win32" else 1024

_CLUSTER_BATCH_SECONDS = 1.0
_CONNECT_SECONDS = 10


def hire(
    jobs: int | None, scheduler: str | None = None, items: int | None = None
) -> AbstractContextManager[Workers | None]:
    """Workers for the length of a `with` block: one a core unless `jobs` says, `items` at most."""
    if scheduler is not None:
        return _cluster(scheduler)
    if jobs is None:
        jobs = min(os.process_cpu_count() or 1, MAX_JOBS)
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"the number of jobs must be from 1 to {MAX_JOBS:,}")
    if items is not None:
        jobs = min(jobs, items)
    return nullcontext() if jobs <= 1 else _processes(jobs)


@contextmanager
def _processes(jobs: int) -> Iterator[Workers]:
    import multiprocessing
    import threading
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    from freecell.children import follow_parent

    # A fork starts in a millisecond, but is safe only on Linux and with no other thread running.
    forks = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if forks else "spawn")
    with ProcessPoolExecutor(jobs, context, initializer=follow_parent) as pool:
        try:
            yield Workers(pool, lambda: jobs)
        except BrokenExecutor as error:
            raise ChildProcessError("a worker was killed, perhaps for want of memory") from error
        except BaseException:
            pool.kill_workers()  # A search may have minutes to go.
            raise


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError('a cluster needs Dask: pip install ".[cluster]"') from None
    from concurrent.futures import CancelledError
    from functools import lru_cache
    from time import monotonic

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
            yield Workers(executor, lambda: threads(int(monotonic())), _CLUSTER_BATCH_SECONDS)
        except (CancelledError, KilledWorker) as error:
            raise ConnectionError(f"the cluster at {address} dropped the work") from error
