"""The calls that need the rules alone."""

from datetime import date

from freecell import coach
from freecell.errors import InputError
from freecell.notation import is_deal_number, read_board, read_deal_number
from freecell.web.api import views
from freecell.web.api.requests import MAX_CELLS, Answer, Request, replay


def view(request: Request) -> Answer:
    """The table after a game's moves. Those that are `undone` must be able to follow them."""
    position = request.position()
    replay(position, request.words("undone"))
    answer = views.view(position)
    if not request.words():
        start = request.start()
        answer["opening"] = {"board": views.board(start), "swept": views.swept(start)}
    return answer


def choose(request: Request) -> Answer:
    """The start that a player's `text` names: a deal number, or a whole board."""
    text, cells = request.text("text"), request.cells()
    if is_deal_number(text):
        return {"deal": read_deal_number(text), "board": None, "cells": cells}
    if len(text.split()) < 2 and len(text) < len("AS") * 52:
        raise InputError("type a deal number such as 617, or paste a board")
    return {"deal": None, "board": str(read_board(text, cells)), "cells": cells}


def today(request: Request) -> Answer:
    """The deal of a calendar `day`."""
    text = request.text("day")
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise InputError("a day is written like 2027-01-05") from None
    return {"deal": coach.todays_deal(day), "day": day.isoformat()}


def score(request: Request) -> Answer:
    """Another player's win, checked by replaying it."""
    game = request.game()
    if not game.position.won:
        raise InputError("those moves do not win the deal")
    return {"moves": " ".join(map(str, game.moves))}


def levels(_: Request) -> Answer:
    """The difficulties on offer, for each number of cells."""
    return {"levels": [list(coach.difficulties(cells)) for cells in range(MAX_CELLS + 1)]}
