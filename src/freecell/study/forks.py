"""Workers forked from this process, on Linux.

A pool from `concurrent.futures` is slow enough to import, start and stop that it shows in a
survey of the classic deals, which is over in a second.
"""

import os
import pickle
import select
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO, NamedTuple, NoReturn

from freecell.study.batches import BATCH_SECONDS, KILLED

assert sys.platform == "linux"


class _Worker(NamedTuple):
    pid: int
    calls: BinaryIO
    results: BinaryIO


class Forks:
    """Each worker holds one call at a time. One whose parent has gone ends after that call."""

    batch_seconds = BATCH_SECONDS

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._workers: dict[int, _Worker] = {}
        self._idle: list[_Worker] = []
        self._answers = select.poll()

    def capacity(self) -> int:
        return self._jobs

    def submit(self, call: Callable[[], Any]) -> None:
        worker = self._idle.pop() if self._idle else self._fork()
        try:
            _send(call, worker.calls)
        except BrokenPipeError:
            raise ChildProcessError(KILLED) from None

    def collect(self) -> list[Any]:
        ready = [self._workers[pipe] for pipe, _ in self._answers.poll()]
        try:
            results = [pickle.load(worker.results) for worker in ready]
        except EOFError, pickle.UnpicklingError:
            raise ChildProcessError(KILLED) from None
        self._idle += ready
        for result in results:
            if isinstance(result, Exception):
                raise result
        return results

    def close(self) -> None:
        for worker in self._workers.values():
            os.kill(worker.pid, signal.SIGKILL)
        for worker in self._workers.values():
            os.waitpid(worker.pid, 0)
            worker.results.close()
            with suppress(BrokenPipeError):
                worker.calls.close()

    def _fork(self) -> _Worker:
        (their_calls, calls), (results, their_results) = os.pipe(), os.pipe()
        if (pid := os.fork()) == 0:
            inherited = [worker.calls.fileno() for worker in self._workers.values()]
            _work(their_calls, their_results, [calls, results, *inherited, *self._workers])
        os.close(their_calls)
        os.close(their_results)
        self._workers[results] = _Worker(pid, os.fdopen(calls, "wb"), os.fdopen(results, "rb"))
        self._answers.register(results, select.POLLIN)
        return self._workers[results]


def _work(call_pipe: int, result_pipe: int, parents_pipes: list[int]) -> NoReturn:
    """Answer calls until a pipe closes. Never return, or the parent's work would be done twice."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for pipe in parents_pipes:
            os.close(pipe)
        calls, results = os.fdopen(call_pipe, "rb"), os.fdopen(result_pipe, "wb")
        while True:
            call = pickle.load(calls)
            try:
                result = call()
            except Exception as error:
                result = error
            _send(result, results)
    finally:
        os._exit(0)


def _send(value: object, pipe: BinaryIO) -> None:
    pickle.dump(value, pipe)
    pipe.flush()
