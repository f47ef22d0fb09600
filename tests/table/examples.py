"""Positions and saved games that several tests start from."""

import json
from urllib.parse import quote

from freecell import Card, Game, Position, deal
from freecell.cards import DECK

WIN = (
    "4a 7b 74 7c 47 24 34 63 63 87 82 84 8h 12 14 1d 1h 85 18 16 35 36 dh b3 68 63 41v5 53 5b 54 "
    "52 25v4 24 2h 2d 26 46 4c 72v4"
)
"""Wins deal 1 in 39 moves."""
ALMOST, LAST_MOVE = WIN.rsplit(" ", 1)

DEAD_END = "1a 1b 1c 2d"
"""In deal 14, the third of these moves loses the game and the fourth leaves no move."""


def played(moves, number=1):
    return Game(deal(number), moves.split())


def long_line(length):
    """So many moves of deal 1, most of them one card going to a cell and back."""
    return " ".join(["8a", "87", *["7b", "b7"] * length][:length])


def laid_out(*columns, cells="- - - -"):
    """A position that begins with these columns. The other cards fill the rest, lowest buried."""
    named = [tuple(Card[name] for name in column.split()) for column in columns]
    held = tuple(None if name == "-" else Card[name] for name in cells.split())
    rest = [card for card in DECK if card not in held and not any(card in c for c in named)]
    spare = 8 - len(named)
    return Position((*named, *(tuple(rest[n::spare]) for n in range(spare))), held)


def link_to(position):
    return f"#board={quote(str(position))}&cells={len(position.cells)}"


def save(moves="", **fields):
    """A saved game of deal 1, in the first version's format."""
    blank = dict.fromkeys(["board", "day", "left", "win", "verdict", "difficulty", "par", "rival"])
    game = {"version": 1, "id": "test", "deal": 1, "cells": 4, "moves": moves, "undone": ""}
    progress = {"plan": "", "time": 0, "hinted": False, "started": 1, "updated": 1}
    return blank | game | progress | fields


def won(at, moves=WIN, time=90_000, hinted=False, on="2027-01-01", **fields):
    win = {"moves": moves, "time": time, "hinted": hinted, "at": at, "day": on}
    return save(moves, id=f"won-{at}", time=time, hinted=hinted, win=win, **fields)


def lost(at, **fields):
    return save("1a", id=f"lost-{at}", left=at, **fields)


def storing(**values):
    """A script that fills local storage before the first visit, and leaves it alone after."""
    texts = {
        f"freecell.{key}": value if isinstance(value, str) else json.dumps(value)
        for key, value in values.items()
    }
    return f"""if (location.host && !localStorage.filled)
        Object.assign(localStorage, {json.dumps(texts)}, {{filled: 1}})"""


def export_of(games):
    switches = dict.fromkeys(["fourColours", "leftHanded", "sound", "hideClock"], False)
    settings = {"version": 1, "indicator": True, "cells": 4, "difficulty": None, **switches}
    transfer = {"settings": settings, "inHand": [], "games": games}
    return json.dumps({"format": "freecell", "version": 1, **transfer})
