"""The positions that a search has seen, and the move that first reached each."""

from typing import Any

import cython
from cython.cimports.libc.stdint import uint32_t, uint64_t
from cython.cimports.libc.string import memset

if not cython.compiled:
    from freecell.solver.core.budget import Block, Budget
    from freecell.solver.core.state import Key, State, Step

FIRST_SLOTS = cython.declare(cython.const[cython.int], 512)

Entry: Any = cython.struct(key=Key, parent=uint32_t, step=Step)

# `entry` counts from 1, so that 0 is an empty slot. `tag` is part of the key, and spares most
# looks at the entries of other positions.
Slot: Any = cython.struct(entry=uint32_t, tag=uint32_t)

# Entries are numbered in the order of arrival. An open-addressed index finds them by key.
Table: Any = cython.struct(entries=Block, slots=Block, count=uint32_t, mask=uint32_t)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def entry_at(table: cython.pointer[Table], number: cython.size_t) -> cython.pointer[Entry]:
    return cython.cast(cython.pointer[Entry], table.entries.data) + number


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def find_slot(table: cython.pointer[Table], key: Key) -> cython.pointer[Slot]:
    """The slot that holds `key`, or else the empty one where it belongs."""
    slots: cython.pointer[Slot] = cython.cast(cython.pointer[Slot], table.slots.data)
    index: uint64_t = key.low & table.mask
    while slots[index].entry:
        if slots[index].tag == key.low >> 32:
            entry: cython.pointer[Entry] = entry_at(table, slots[index].entry - 1)
            if entry.key.low == key.low and entry.key.high == key.high:
                break
        index = index + 1 & table.mask
    return slots + index


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def record(
    table: cython.pointer[Table], slot: cython.pointer[Slot], state: cython.pointer[State]
) -> cython.void:
    """Enter a position that was just reached. Until now, its `entry` was its parent's."""
    entry_at(table, table.count)[0] = Entry(state.key, state.entry, state.last)
    state.entry = table.count
    table.count += 1
    slot[0] = Slot(table.count, state.key.low >> 32)


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def make_room(table: cython.pointer[Table], budget: Budget) -> cython.bint:
    """Make sure that one more position fits, with the index at most half full."""
    size: cython.size_t = (table.count + 1) * cython.sizeof(Entry)
    if not budget.reserve(cython.address(table.entries), size):
        return False
    return table.count < table.mask // 2 or reindex(table, budget)


@cython.cfunc
@cython.nogil
@cython.exceptval(check=False)
def reindex(table: cython.pointer[Table], budget: Budget) -> cython.bint:
    """Build a larger index. It starts small for each search, so that clearing it is cheap."""
    slots: cython.size_t = table.mask
    slots = max(FIRST_SLOTS, (slots + 1) * (4 if slots < 1 << 20 else 2))
    size: cython.size_t = slots * cython.sizeof(Slot)
    if slots > 1 << 30 or not budget.reserve(cython.address(table.slots), size):
        return False
    memset(table.slots.data, 0, size)
    table.mask = slots - 1
    number: uint32_t
    for number in range(table.count):
        key: Key = entry_at(table, number).key
        find_slot(table, key)[0] = Slot(number + 1, key.low >> 32)
    return True


@cython.cfunc
@cython.inline
@cython.nogil
@cython.exceptval(check=False)
def clear_table(table: cython.pointer[Table]) -> cython.void:
    table.count = 0
    table.mask = 0
