import random
import re
from itertools import zip_longest

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import Card, InputError, deal
from freecell.notation import read_board

DEAL = deal(1, autoplay=False)
FRESH = str(DEAL)
ROWS = [[str(card) for card in row if card] for row in zip_longest(*DEAL.columns)]
LATE = """\
Foundations: H-T C-J D-9 S-T
Freecells: - KD - QC
: KS QH JS TD
:
: KC QD
: KH QS JH
:
: JD
:
:"""
BARE_LATE = re.sub("(?m)^: ?", "", LATE)


def with_symbols(text, symbols):
    return re.sub("(?<=[0-9ATJQK])[CDHS]", lambda suit: symbols["CDHS".index(suit[0])], text)


FRESH_FORMS = {
    "lower case": FRESH.lower(),
    "ten as 10": FRESH.replace("T", "10"),
    "ten as 0": FRESH.replace("T", "0"),
    "symbols": with_symbols(FRESH, "♣♦♥♠"),
    "hollow symbols": with_symbols(FRESH, "♧♢♡♤"),
    "emoji": with_symbols(FRESH, [f"{suit}\ufe0f" for suit in "♣♦❤♠"]),
    "commas": FRESH.replace(" ", ", "),
    "tabs": FRESH.replace(" ", "\t"),
    "no-break spaces": FRESH.replace(" ", "\xa0"),
    "spreadsheet": re.sub(r"(\w\w) ?", r'"\1";', FRESH) + "\n;;;;;;\n",
    "Notepad": "\ufeff" + FRESH.replace("\n", "\r\n") + "\r\n\r\n",
    "title": f"\nGame #1\n\n{FRESH}\n",
    "title with a card's name": f"As dealt\n{FRESH}",
    "title with a colon": f"Deal: 1\n{FRESH}",
    "comments": f"# one\n{FRESH}\n# two",
    "fenced": f"```\n{FRESH}\n```",
    "coloured": FRESH.replace("JD", "\x1b[31mJD\x1b[0m"),
    "double spaced": FRESH.replace("\n", "\n\n"),
    "colons": re.sub("(?m)^", ": ", FRESH),
    "empty header": f"Foundations: H-0 C-0 D-0 S-0 \nFreecells:                \n{FRESH}",
    "screen rows": "\n".join(map("\t".join, ROWS)),
    "screen rows under numbers": "1 2 3 4 5 6 7 8\n" + "\n".join(map(" ".join, ROWS)) + "\n\n",
    "one line": ",".join(card for row in ROWS for card in row),
}
LATE_FORMS = {
    "short labels": LATE.replace("Foundations", "Founds").replace("Freecells", "FC"),
    "lower case": LATE.lower(),
    "stars": LATE.replace(" - ", " * "),
    "blanks": LATE.replace(" - KD - QC", "      KD      QC"),
    "empty fields": LATE.replace(" - KD - QC", "\t\tKD\t\tQC"),
    "typeset dashes": LATE.replace("-", "–"),
    "ten as 10": LATE.replace("-T", "-10").replace("TD", "10D"),
    "cells first": "\n".join([*LATE.splitlines()[1::-1], *LATE.splitlines()[2:]]),
    "blank lines for empty columns": BARE_LATE + "\n",
    "more blank lines below": "Mid-game\n\n" + BARE_LATE + "\n\n\n\n",
    "colons only for empty columns": LATE.replace("\n: ", "\n"),
    "blank lines among colons": LATE.replace("\n", "\n\n"),
}


@pytest.mark.parametrize("form", FRESH_FORMS)
def test_every_form_of_a_fresh_deal_gives_the_same_cards(form):
    assert read_board(FRESH_FORMS[form]) == DEAL


@pytest.mark.parametrize("form", LATE_FORMS)
def test_every_form_of_a_later_position_keeps_its_cells_and_columns(form):
    assert str(read_board(LATE_FORMS[form])) == LATE


@given(st.integers(1, 2**33 - 1), st.integers(0, 8), st.integers(0, 60))
def test_a_written_board_reads_back(number, cells, moves):
    position, choose = deal(number, cells), random.Random(number).choice
    for _ in range(moves):
        if legal := list(position.moves()):
            position = position.play(choose(legal))
    assert read_board(str(position), cells) == position


def test_cards_close_up_when_the_game_lacks_their_cell():
    assert read_board(LATE, 2).cells == (Card["KD"], Card["QC"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the board has no cards"),
        ("\ufeffJust a title\n\n", "the board has no cards"),
        (FRESH.removesuffix(" TC"), "TC is missing"),
        (FRESH.replace("TC", "JD"), "JD is on lines 1 and 8, and TC is missing"),
        (FRESH.replace("KD", "JD"), "JD is on line 1 twice, and KD is missing"),
        ("Title\n\n" + FRESH.replace("9H", "1X"), "`1X` on line 5 is not a card"),
        (FRESH.replace("JD", "\x1b[2J"), "`\\x1b[2J` on line 1 is not a card"),
        (LATE.replace("D-9", "D-T"), "TD is on lines 1 and 3"),
        (LATE.replace("D-9", "D-X"), "`D-X` on line 1 is not a foundation"),
        (LATE.replace("D-9", "H-9"), "line 1 gives the foundation H twice"),
        (LATE + "\nFC: -", "lines 2 and 11 both give the cells"),
        (LATE + "\n:", "line 11 starts a ninth"),
        ("AC", "2D is missing, and 46 more cards are wrong"),
        ("AC " * 7000, "at most 20,000 characters"),
    ],
    ids=range(14),
)
def test_a_bad_board_is_refused_with_the_line_and_the_card(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_board(text)


def test_more_cards_in_cells_than_the_game_has_are_refused():
    with pytest.raises(InputError, match=r"line 2 has more cards in free cells \(2\)"):
        read_board(LATE, 1)


@pytest.mark.parametrize(
    "text",
    [
        BARE_LATE.rstrip(),
        BARE_LATE.replace("QC\n", "QC\n\n") + "\n",
        BARE_LATE.replace("\n", "\n\n"),
    ],
    ids=["too few", "above or below", "too many"],
)
def test_blank_lines_that_leave_the_empty_columns_unclear_are_refused(text):
    with pytest.raises(InputError, match="unclear which are empty; write an empty column as `:`"):
        read_board(text)
