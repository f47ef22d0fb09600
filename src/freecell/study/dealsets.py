"""Sets of deals that stay small in memory when they hold billions."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import chain

_BLOCK = 512


class DealRanges:
    """The deals in some ranges, each once and in order, however the ranges overlap."""

    def __init__(self, ranges: Iterable[range]) -> None:
        self._edges: list[int] = []  # start, stop, start, stop, …
        for each in sorted(ranges, key=lambda each: each.start):
            if self._edges and each.start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], each.stop)
            else:
                self._edges += each.start, each.stop

    def __contains__(self, number: int) -> bool:
        return bisect_right(self._edges, number) % 2 == 1

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(map(range, self._edges[::2], self._edges[1::2], strict=True))

    @property
    def size(self) -> int:
        return sum(self._edges[1::2]) - sum(self._edges[::2])


class DealSet:
    """Deals met one at a time, in any order. Neighbours take a bit each."""

    def __init__(self) -> None:
        self._blocks: dict[int, int] = {}

    def __contains__(self, number: int) -> bool:
        return bool(self._blocks.get(number // _BLOCK, 0) & 1 << number % _BLOCK)

    def add(self, number: int) -> None:
        block = number // _BLOCK
        self._blocks[block] = self._blocks.get(block, 0) | 1 << number % _BLOCK
