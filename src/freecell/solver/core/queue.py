"""A bucket queue: lowest priority first, and last in, first out among equals."""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint32_t
from cython.cimports.libc.string import memset

if not cython.compiled:
    from freecell.solver.core.budget import Block, Budget
    from freecell.solver.core.state import Step

PRIORITIES = cython.declare(cython.const[cython.int], 4096)

# A move waiting to be tried from the position numbered `node`. `next` counts from 1.
Item: Any = cython.struct(next=uint32_t, node=uint32_t, step=Step)

# Only the buckets from `lowest` to `highest` can hold anything.
Queue: Any = cython.struct(
    items=Block, count=uint32_t, lowest=cython.int, highest=cython.int, heads=uint32_t[4096]
)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def clear_queue(queue: cython.pointer[Queue]) -> cython.void:
    if queue.lowest <= queue.highest:
        buckets: cython.size_t = queue.highest - queue.lowest + 1
        memset(queue.heads + queue.lowest, 0, buckets * cython.sizeof(uint32_t))
    queue.count = 0
    queue.lowest = PRIORITIES
    queue.highest = -1


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def reserve_items(queue: cython.pointer[Queue], more: cython.size_t, budget: Budget) -> cython.bint:
    return budget.reserve(cython.address(queue.items), (queue.count + more) * cython.sizeof(Item))


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def push(
    queue: cython.pointer[Queue], priority: cython.int, node: cython.uint, step: Step
) -> cython.void:
    priority = max(0, min(priority, PRIORITIES - 1))
    items: cython.pointer[Item] = cython.cast(cython.pointer[Item], queue.items.data)
    items[queue.count] = Item(queue.heads[priority], node, step)
    queue.count += 1
    queue.heads[priority] = queue.count
    queue.lowest = min(queue.lowest, priority)
    queue.highest = max(queue.highest, priority)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def pop(queue: cython.pointer[Queue], item: cython.pointer[Item]) -> cython.bint:
    """Take out the first item. False if there is none."""
    priority: cython.int = queue.lowest
    while priority <= queue.highest:
        if queue.heads[priority]:
            item[0] = cython.cast(cython.pointer[Item], queue.items.data)[queue.heads[priority] - 1]
            queue.heads[priority] = item.next
            queue.lowest = priority
            return True
        priority += 1
    return False
