"""A survey's rows, one JSON object a line: written, and read back with their types checked."""

import json
from types import NoneType
from typing import Any

from freecell.deals import check_deal
from freecell.errors import InputError
from freecell.notation import read_json
from freecell.position import check_cells
from freecell.solver import EFFORTS, Solution, Verdict
from freecell.study.settings import PLAYERS, Settings

type Row = dict[str, Any]

ROW_START = b'{"deal": '

_STAMP = ("effort", "max_positions", "max_memory", "solver")
_MAX_COUNT = 2**64
_COUNT, _OPTIONAL_COUNT, _OPTIONAL_TEXT = (int,), (int, NoneType), (str, NoneType)
_ANY_ROW = {
    "deal": _COUNT,
    "cells": _COUNT,
    "max_positions": _OPTIONAL_COUNT,
    "max_memory": _OPTIONAL_COUNT,
    "solver": _OPTIONAL_COUNT,
}
_SOLVED_ROW = _ANY_ROW | {"moves": _OPTIONAL_TEXT, "length": _OPTIONAL_COUNT, "positions": _COUNT}
_PLAYED_ROW = _ANY_ROW | {"won": (bool,), "moves": (str,), "length": _COUNT, "home": _COUNT}
_FEWEST_ROW = _SOLVED_ROW | {"min_cells": _OPTIONAL_COUNT, "proved": (bool,)}
_VERDICTS = tuple(verdict.value for verdict in Verdict)


def solved_row(number: int | None, cells: int, solution: Solution) -> Row:
    return {
        "deal": number,
        "cells": cells,
        "verdict": solution.verdict,
        "moves": solution.line,
        "length": solution.length,
        "positions": solution.positions,
    }


def write_rows(rows: list[Row], settings: Settings) -> bytes:
    """At least one row as lines of JSON, each closed by the settings that made it."""
    stamp = json.dumps({name: getattr(settings, name) for name in _STAMP})
    ending = f", {stamp[1:]}\n"
    # One call of the encoder costs a third of a call for each row. No value holds a brace.
    text = json.dumps(rows, check_circular=False)[1:-2].replace("}, {", ending + "{")
    return (text + ending).encode()


def read_row(line: bytes) -> Row:
    """One row. Keys that this release does not know are kept and ignored."""
    row = read_json(line)
    if not isinstance(row, dict):
        raise InputError("a row is a JSON object")
    played = row.get("player") is not None
    shape = _PLAYED_ROW if played else _FEWEST_ROW if "min_cells" in row else _SOLVED_ROW
    for key, types in shape.items():
        value = row.setdefault(key)
        if type(value) is float and value.is_integer():  # pandas writes 45.0 where some are null.
            value = row[key] = int(value)
        if type(value) not in types or (type(value) is int and not 0 <= value < _MAX_COUNT):
            raise InputError(f"its `{key}` is missing or wrong")
    check_deal(row["deal"])
    check_cells(row["cells"])
    key, known = ("player", PLAYERS) if played else ("verdict", _VERDICTS)
    if row.get(key) not in known:
        raise InputError(f"its `{key}` is not one of {', '.join(known)}")
    if row.get("effort") not in (*EFFORTS, None):
        raise InputError(f"its `effort` is not one of {', '.join(EFFORTS)}")
    if outcome(row) == Verdict.WINNABLE and None in (row["moves"], row["length"]):
        raise InputError("it is winnable but has no `moves` or `length`")
    return row


def outcome(row: Row) -> str:
    """The verdict, or for a scripted player `won` or `lost`."""
    if row.get("player"):
        return "won" if row["won"] else "lost"
    verdict: str = row["verdict"]
    return verdict


def settings_of(row: Row) -> Settings:
    cells = None if "min_cells" in row else row["cells"]
    return Settings(cells, row.get("player"), *map(row.get, _STAMP))
