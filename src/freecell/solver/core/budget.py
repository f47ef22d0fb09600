"""What one search may spend, and when it must stop."""

from collections.abc import Callable
from typing import Any

import cython
from cython.cimports.cpython.exc import PyErr_CheckSignals
from cython.cimports.libc.stdlib import free, realloc

# Positions between looks at Ctrl-C and cancellation: a few milliseconds of search.
POLL_EVERY = cython.declare(cython.const[cython.int], 8192)
SMALLEST_BLOCK = cython.declare(cython.const[cython.int], 4096)

Block: Any = cython.struct(data=cython.p_void, size=cython.size_t)


@cython.final
@cython.cclass
class Budget:
    """Counts positions and bytes. Positions, unlike seconds, are the same on every machine."""

    positions: cython.longlong
    max_positions: cython.longlong
    next_poll: cython.longlong
    memory: cython.size_t
    max_memory: cython.size_t
    stopped: cython.bint
    cancelled: object
    error: object

    def __init__(
        self, max_positions: int, max_memory: int, cancelled: Callable[[], bool] | None
    ) -> None:
        self.max_positions = max_positions
        self.max_memory = max_memory
        self.cancelled = cancelled

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def restart(self) -> cython.void:
        self.positions = 0
        self.next_poll = min(POLL_EVERY, self.max_positions)
        self.stopped = False

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def spend(self) -> cython.bint:
        """Pay for one more position, unless the search has to stop."""
        if cython.unlikely(self.positions >= self.next_poll):
            if not self.stopped:
                with cython.gil:
                    self.poll()
            if self.stopped:
                return False
        self.positions += 1
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def poll(self) -> cython.void:
        try:
            PyErr_CheckSignals()
            self.stopped = self.positions >= self.max_positions or (
                callable(self.cancelled) and self.cancelled()
            )
        except BaseException as error:
            self.error = error
            self.stopped = True
        if not self.stopped:
            self.next_poll = min(self.positions + POLL_EVERY, self.max_positions)

    @cython.cfunc
    def raise_error(self) -> cython.void:
        """Raise what interrupted the search, such as `KeyboardInterrupt`, if anything did."""
        error, self.error = self.error, None
        if isinstance(error, BaseException):
            raise error

    @cython.cfunc
    @cython.inline
    @cython.nogil
    @cython.exceptval(check=False)
    def reserve(self, block: cython.pointer[Block], size: cython.size_t) -> cython.bint:
        """Make `block` hold `size` bytes, keeping its contents. False if memory has run out."""
        return size <= block.size or self.grow(block, size)

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def grow(self, block: cython.pointer[Block], size: cython.size_t) -> cython.bint:
        spare: cython.size_t = self.max_memory - self.memory
        if size - block.size > spare:
            return False
        # Leave room to grow, but never so much that the other blocks are starved.
        size += min(size // 2 + SMALLEST_BLOCK, (spare - (size - block.size)) // 8)
        data: cython.p_void = realloc(block.data, size)
        if data == cython.NULL:
            return False
        self.memory += size - block.size
        block.data = data
        block.size = size
        return True

    @cython.cfunc
    @cython.nogil
    @cython.exceptval(check=False)
    def release(self, block: cython.pointer[Block]) -> cython.void:
        free(block.data)
        self.memory -= block.size
        block.data = cython.NULL
        block.size = 0
