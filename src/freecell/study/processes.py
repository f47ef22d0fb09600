"""Workers on this machine.

Those of a `ProcessPoolExecutor` share one pipe, so killing one in the middle of a result, as
Ctrl-C must, hangs the pool. Each of these has its own.
"""

import multiprocessing
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any, cast

from freecell.children import follow_parent
from freecell.study.batches import BATCH_SECONDS

_KILLED = "a worker was killed, perhaps for want of memory"


class Processes:
    """Each worker holds one call at a time, and starts when it is first needed."""

    batch_seconds = BATCH_SECONDS

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._workers: dict[Connection, BaseProcess] = {}
        self._idle: list[Connection] = []
        # A fork starts at once, but is safe only on Linux and with no other thread running.
        forks = sys.platform == "linux" and threading.active_count() == 1
        self._context: Any = multiprocessing.get_context("fork" if forks else "spawn")

    def capacity(self) -> int:
        return self._jobs

    def submit(self, call: Callable[[], Any]) -> None:
        try:
            (self._idle.pop() if self._idle else self._start()).send(call)
        except ConnectionError:
            raise ChildProcessError(_KILLED) from None

    def collect(self) -> list[Any]:
        # The time-out keeps Ctrl-C working on Windows.
        ready = cast(list[Connection], wait(self._workers, timeout=1))
        try:
            results = [pipe.recv() for pipe in ready]
        except EOFError, OSError:
            raise ChildProcessError(_KILLED) from None
        self._idle += ready
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def close(self) -> None:
        for process in self._workers.values():
            process.kill()  # A search may have minutes to go.
        for pipe, process in self._workers.items():
            process.join()
            pipe.close()

    def _start(self) -> Connection:
        ours, theirs = self._context.Pipe()
        with theirs:
            process = self._context.Process(target=_work, args=[theirs], daemon=True)
            process.start()
        self._workers[ours] = process
        return cast(Connection, ours)


def _work(pipe: Connection) -> None:
    follow_parent()
    with suppress(EOFError, ConnectionError):  # The parent has gone.
        while True:
            call = pipe.recv()
            try:
                result = call()
            except Exception as error:
                result = error
            pipe.send(result)
