"""Running the API's searches in a few processes of low priority, so that no move waits for one.

Threads would not do: a hint spends enough of its time in Python to hold up the other players.
"""

import asyncio
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any

from freecell.children import follow_parent
from freecell.web import api

MAX_RUNNING = 4
MAX_WAITING = 256

_WARM = 2
_CONTEXT = multiprocessing.get_context("spawn")
_stops: Sequence[int]
"""In a worker, the flags that it shares with the server: one for each running search."""


class BusyError(RuntimeError):
    """The search cannot be done now, but could be in a moment."""


class Searches:
    def __init__(self) -> None:
        self._stops: Any = _CONTEXT.RawArray("b", MAX_RUNNING)
        self._free_slots = asyncio.Queue[int]()
        for slot in range(MAX_RUNNING):
            self._free_slots.put_nowait(slot)
        self._waiting = 0
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        pool = ProcessPoolExecutor(MAX_RUNNING, _CONTEXT, _start_worker, (self._stops,))
        for _ in range(_WARM):  # Started now, so that the first hint does not wait for them.
            pool.submit(os.getpid)
        return pool

    def close(self) -> None:
        self._stops[:] = [True] * MAX_RUNNING
        self._pool.shutdown(cancel_futures=True)

    async def call(self, name: str, request: object, left: asyncio.Future[Any]) -> object:
        """The API's answer. Once the client has `left`, its search is stopped or never begun."""
        if self._waiting >= MAX_WAITING:
            raise BusyError("the server is busy; try again in a moment")
        self._waiting += 1
        try:
            slot = await self._free_slots.get()
        finally:
            self._waiting -= 1
        try:
            return None if left.done() else await self._run(slot, name, request, left)
        finally:
            self._free_slots.put_nowait(slot)

    async def _run(
        self, slot: int, name: str, request: object, left: asyncio.Future[Any]
    ) -> object:
        pool = self._pool
        self._stops[slot] = False
        try:
            answer = asyncio.wrap_future(pool.submit(_search, api.call, name, request, slot))
            await asyncio.wait([answer, left], return_when=asyncio.FIRST_COMPLETED)
            self._stops[slot] = True
            return await answer
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = self._new_pool()
            raise BusyError("the search was killed, perhaps for want of memory") from None


def _start_worker(stops: Sequence[int]) -> None:
    global _stops
    _stops = stops
    follow_parent()
    if sys.platform != "win32":
        os.nice(5)


def _search(call: Callable[..., object], name: str, request: object, slot: int) -> object:
    return call(name, request, lambda: bool(_stops[slot]))
