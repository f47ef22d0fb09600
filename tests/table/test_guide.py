"""The guide's pictures are positions, and what its captions say of them is held to the rules."""

from importlib.resources import files
from xml.etree import ElementTree

import pytest
from table.examples import laid_out, played

from freecell import Card, Move, deal
from freecell.moves import COLUMNS
from freecell.solver import Verdict, solve


def page(name):
    html = (files("freecell.web") / "static" / "guide" / f"{name}.html").read_text("utf-8")
    return ElementTree.fromstring(f"<page>{html}</page>")


def facts(figure):
    position = played(figure.get("data-moves", ""), int(figure.get("data-deal"))).position
    found = {"cells": position.cells.count(None), "columns": position.columns.count(())}
    if held := figure.get("data-held"):
        ends = [column[-1] for column in position.columns]
        assert Card[held] in ends
        found["held"] = Card[held].label
        found["onto"] = " ".join(end.label for end in ends if Card[held].fits_on(end))
    if advised := figure.get("data-advised"):
        move = Move.parse(advised)
        swept = position.play(move, autoplay=False).automatic_moves()
        found["moved"] = " ".join(card.label for card in position.cards_moved(move))
        found["swept"] = " ".join(card.label for card, _ in swept)
        if move.target in COLUMNS:
            found["room"] = position.room(move.target)
            parking = next(each for each in position.moves() if each.target in "abcd")
            found["room-after-parking"] = position.play(parking, autoplay=False).room(move.target)
        if () in position.columns:
            found["room-into-empty"] = position.room(COLUMNS[position.columns.index(())])
    return found


@pytest.mark.parametrize(
    "figure", [*page("rules").iter("figure"), *page("strategy").iter("figure")]
)
def test_each_caption_is_true_of_its_picture(figure):
    claims = {claim.get("data-fact"): claim.text for claim in figure.iterfind(".//*[@data-fact]")}
    true = facts(figure)
    assert claims
    assert claims == {name: str(true[name]) for name in claims}


def test_the_table_of_room_follows_the_rules():
    rows = page("rules").findall(".//tr[@data-columns]")
    assert len(rows) == 3
    for row in rows:
        for empty, cell in enumerate(row.findall("td")):
            cells = " ".join(["KC", "KD", "KH", "KS"][empty:] + ["-"] * empty)
            position = laid_out(*[""] * int(row.get("data-columns")), cells=cells)
            assert int(cell.text) == position.room("8")


def test_the_deal_that_is_called_impossible_is():
    number = int(page("strategy").find(".//*[@data-impossible]").text)
    assert solve(deal(number), effort="fast").verdict is Verdict.IMPOSSIBLE
