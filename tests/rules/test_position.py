from itertools import product

import pytest
from hypothesis import given
from layouts import board, positions

from freecell import Card, IllegalMoveError, InputError, Move, Position, deal
from freecell.notation import read_board

LONG_RUN = "KD QS JH TS 9H 8S 7H 6S 5H 4S"


def play(position, text):
    return position.play(Move.parse(text))


def names(cards):
    return " ".join(map(str, cards))


def test_one_cell_and_two_empty_columns_move_eight_onto_a_card_and_four_into_a_column():
    position = board(
        LONG_RUN, "QC", "KS", "KC", "3C KH", "", "", "AC AD AH AS 9C", cells="JC JD JS -"
    )
    assert names(play(position, "12").at("2")) == "QC JH TS 9H 8S 7H 6S 5H 4S"
    assert names(play(position, "16v4").at("6")) == "7H 6S 5H 4S"
    with pytest.raises(IllegalMoveError, match="only 4 cards can move there now, not 5"):
        play(position, "16v5")


def test_with_no_room_a_run_of_two_is_refused():
    position = board("9H 8S", "TC", "KS", "KC", "KH", "KD", "QD", "AC AD AH AS 9C", cells="")
    with pytest.raises(IllegalMoveError, match="only 1 card can move"):
        play(position, "12")


def test_any_card_goes_into_an_empty_column():
    assert names(play(board("KS 5H", "", "AH KH"), "12").at("2")) == "5H"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("h1", "home stays there"),
        ("1hv2", "only one card goes home"),
        ("1bv2", "only one card fits"),
        ("2h", "8♥ must go home before K♥"),
        ("12", "does not go on K♥"),
        ("14v3", "last 3 cards of column 1 are not a run"),
        ("1a", "cell a is full"),
        ("ab", "already in a free cell"),
        ("b1", "cell b is empty"),
        ("41", "column 4 is empty"),
        ("1e", "no column or cell e"),
        ("11", "already there"),
    ],
)
def test_an_illegal_move_says_why(move, reason):
    position = board("KS 9H 8S", "8H KH", "2C 2D KD", cells="QD - - -")
    with pytest.raises(IllegalMoveError, match=reason):
        play(position, move)


def test_a_red_six_stays_while_a_black_five_is_out():
    position = board("6H", "5S KS", "6C KC", "6D KD")
    assert position.autoplay() == position
    assert play(position, "1h").foundations == (5, 5, 6, 4)


def test_a_red_six_goes_once_both_black_fives_are_home():
    assert board("6H", "6S KS", "6C KC", "3D KD").autoplay().foundations == (5, 2, 6, 5)


def test_a_two_is_always_safe():
    assert board("2H", "AS KS", "AC KC").autoplay().foundations == (0, 13, 2, 0)


def test_the_finish_takes_unsafe_cards_too():
    position = board("KS QS JS TS QH", "KH JH")
    assert not position.is_safe(Card["JH"]) or not position.is_safe(Card["QH"])
    assert names(card for card, _ in position.automatic_moves()) == "JH QH TS JS QS KH KS"
    assert position.autoplay().won


def test_only_a_run_going_into_an_empty_column_is_written_with_its_length():
    position = board("KS 9H 8S", "TC", "2C 2H KD")
    written = [
        str(position.standard(Move.parse(m))) for m in ("14", "14v2", "12v2", "34v1", "1av1")
    ]
    assert written == ["14v1", "14v2", "12", "34", "1a"]


def test_a_position_names_its_missing_and_repeated_cards():
    columns = deal(1).columns
    with pytest.raises(InputError, match="KD is there 2 times, and JD is missing"):
        Position(((Card["KD"], *columns[0][1:]), *columns[1:]), ())


@given(positions)
def test_the_listed_moves_are_exactly_the_ones_not_refused(position):
    accepted = set()
    for move in product(position.places, position.places + "h", [None, *range(1, 14)]):
        try:
            accepted.add(position.standard(Move(*move)))
        except IllegalMoveError:
            continue
    assert sorted(position.moves(), key=str) == sorted(accepted, key=str)


@given(positions)
def test_every_move_conserves_the_cards(position):
    for move in position.moves():
        after = position.play(move)
        assert Position(after.columns, after.cells, after.foundations) == after


@given(positions)
def test_boards_and_moves_read_back_as_written(position):
    assert read_board(str(position), len(position.cells)) == position
    assert all(Move.parse(str(move)) == move for move in position.moves())
