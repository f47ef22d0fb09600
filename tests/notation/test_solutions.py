import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import Game, InputError, Move, deal
from freecell.notation import describe, describe_autoplay, explicit, read_board, read_moves, replay
from freecell.notation.solutions import MAX_MOVES
from freecell.solver import solve

# Column 1 ends in a run of three, which buries the 9♠. Column 2 is empty.
BURIED = read_board("""
Foundations: H-9 C-9 D-9 S-8
Freecells: - - - -
: 9S QH JS TD
:
: TS KC
: KD
: TH TC KS
: JC JD KH
: JH QS
: QC QD
""")


@pytest.mark.parametrize(
    "text",
    [
        "3a 8h 26v4 a1",
        "\ufeff3A 8H\r\n26V4\tA1\r\n",
        "3a, 8h, 26v4, a1",
        "#617\n3a 8h\n26v4 a1",
        "#617 by a player, in 45 moves\n\n3a 8h 26v4 a1\n\nThe rest go up.",
        "#12 3a 8h 26v4 a1",
        "Deal 12\n1. 3a\n2. 8h # the Ace\n# a note\n3. 26v4\n4. a1",
        "-=-=-=-=-\n\n3a 8h 26v4 a1 \n\nThis game is solveable.\nThis scan generated 41 states.",
        "Move: 3a\n\nFreecells:  3D\n: 4C 6H\n\n=====\nMove: 8h\nMove: 26v4\nMove: a1",
        "Move a card from stack 2 to freecell 0\n====\nMove a card from stack 7 "
        "to the foundations\nMove 4 cards from stack 1 to stack 5\n"
        "Move a card from freecell 0 to stack 0",
        '{"deal": 1, "moves": "3a 8h 26v4 a1"}',
    ],
    ids=range(11),
)
def test_moves_are_picked_out_from_what_surrounds_them(text):
    assert " ".join(map(str, read_moves(text))) == "3a 8h 26v4 a1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3a 9h 26", "`9h` on line 1 is not a move"),
        ("3x\n8h", "`3x` on line 1 is not a move"),
        ("3a\n8h\n26v0", "`26v0` on line 3 is not a move"),
        ("3a 8h\nthen\n26", "`then` on line 2 is not a move"),
        ("I could not solve this game.", "has no moves"),
        ('{"moves": null}', "holds no moves"),
        ("1a a1 " * MAX_MOVES, "at most 20,000 moves"),
    ],
    ids=range(7),
)
def test_text_that_is_not_moves_is_refused(text, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_moves(text)


def test_our_own_lines_win_in_standard_notation():
    for number in range(1, 21):
        solution = solve(deal(number), effort="fast")
        result = replay(deal(number, autoplay=False), solution.line)
        assert result.won
        assert result.reading.startswith("standard notation")
        assert result.game.moves == solution.moves


def test_a_line_that_writes_its_opening_aces_wins_with_microsofts_autoplay():
    start = deal(5, autoplay=False)  # A♦ ends column 2.
    moves = solve(start, effort="fast").moves
    result = replay(start, " ".join(["#5\n2h", *map(str, moves)]))
    assert (result.won, result.reading) == (True, "Microsoft's autoplay")
    assert result.game.moves == moves


def test_a_bare_move_into_an_empty_column_takes_what_the_cells_allow():
    result = replay(BURIED, "12")
    assert result.game.moves[0] == Move("1", "2", 1)  # With no win to go by, one card.
    line = solve(BURIED.play(Move("1", "2", 3))).line
    result = replay(BURIED, f"12 {line}")
    assert (result.won, result.reading) == (True, "Microsoft's autoplay")
    assert result.game.moves[0] == Move("1", "2", 3)


def test_lengths_that_were_left_out_are_worked_out():
    worked_out = 0
    for number in range(1, 41):
        line = solve(deal(number), effort="fast").line
        result = replay(deal(number, autoplay=False), re.sub("v.", "", line))
        assert result.won
        assert result.game.position.won
        worked_out += result.reading.endswith("with lengths worked out")
    assert worked_out


def test_a_written_length_is_never_changed():
    line = solve(BURIED.play(Move("1", "2", 3))).line
    assert not replay(BURIED, f"12v1 {line}").won


def test_moves_after_the_win_are_counted_and_left_out():
    solution = solve(deal(1), effort="fast")
    result = replay(deal(1, autoplay=False), f"{solution.line} 1h")
    assert (result.won, result.played, result.written) == (
        True,
        solution.length,
        solution.length + 1,
    )


def test_the_first_illegal_move_is_named_with_its_reason():
    result = replay(deal(1, autoplay=False), "1a 2b 3a 4c")
    assert (result.won, result.played) == (False, 2)
    assert result.fault == "move 3 (3a) is illegal: cell a is full"


def test_a_line_that_stops_short_has_no_fault_and_no_win():
    result = replay(deal(1, autoplay=False), "6a 6b")
    assert (result.won, result.fault, result.home) == (False, None, 3)


def test_a_hopeless_search_for_lengths_is_given_up(monkeypatch):
    monkeypatch.setattr("freecell.notation.readings.MAX_RETRIES", 3)
    with pytest.raises(InputError, match="leave their length open"):
        replay(BURIED, "12 21 " * 20 + "a1")


def test_steps_are_put_in_words():
    assert describe(BURIED, Move("1", "2", 2)) == "J♠ 10♦ from column 1 into empty column 2"
    assert describe(BURIED, Move("1", "3")) == "Q♥ J♠ 10♦ from column 1 onto K♣"
    assert describe(BURIED, Move("3", "b")) == "K♣ from column 3 into cell b"
    assert describe(BURIED, Move("1", "h")) == "10♦ from column 1 home"
    assert describe_autoplay(deal(5, autoplay=False)) == "A♦ goes home"
    assert describe_autoplay(deal(5)) == ""


@given(st.integers(1, 10**6), st.integers(0, 8))
def test_an_explicit_line_reaches_the_same_position_one_card_at_a_time(number, cells):
    """Half a win opens columns. Then the longest runs are carried about, to need every trick."""
    start, choose = deal(number, cells, autoplay=False), random.Random(number).choice
    line = solve(start, effort="fast", max_positions=2000).moves or ()
    game = Game(start, line[: len(line) * 3 // 4])
    for _ in range(10):
        sizes = {move: len(game.position.cards_moved(move)) for move in game.position.moves()}
        if sizes:
            game.play(choose([move for move in sizes if sizes[move] == max(sizes.values())]))
    position = start
    for move in explicit(start, game.moves):
        assert len(position.cards_moved(move)) == 1
        position = position.play(move, autoplay=False)
    assert position == game.position


def test_an_explicit_line_carries_a_long_run_through_empty_columns():
    start = read_board(
        """
        Foundations: H-3 C-3 D-3 S-3
        Freecells: -
        : QH JS TD 9C 8H 7S 6D 5C
        : 4H 4C 4D 4S 5H 5D 5S 6H 6C 6S 7H 7C 7D KS
        : 8C 8D 8S 9H 9D 9S TH TC TS
        : JH JC JD QC QD QS
        : KH KC
        : KD
        :
        :
        """,
        cells=1,
    )
    position = start
    for move in explicit(start, [Move("1", "2")]):
        assert len(position.cards_moved(move)) == 1
        position = position.play(move, autoplay=False)
    assert position == start.play(Move("1", "2"))
