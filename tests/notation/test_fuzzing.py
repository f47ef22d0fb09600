"""Whatever a reader is given, it answers or refuses in one printable line."""

from hypothesis import given, settings
from hypothesis import strategies as st

from freecell import InputError, deal
from freecell.notation import read_board, read_deal_number, read_deals, read_json, replay
from freecell.study.rows import read_row
from freecell.study.summaries import Summary

START = deal(1, autoplay=False)
LATER = "Founds: H-0 C-2 D-0 S-A\nFC: 3D 2H - -\n" + "\n".join(
    f": {line}" for line in str(START).replace(" AC 2C 3D", "").replace(" AS", "").splitlines()
).replace(" 2H", "")
ROW = '{"deal": 1, "cells": 4, "verdict": "winnable", "moves": "6a", "length": 1, "positions": 9}'
PIECES = [
    *'\n\r\t :;,-*#{}[]".\x00\ufeff\ud800²٣ß',
    *["10", "0", "AC", "K♥", "H-K", "FC:", "Founds:", "v", "vd", "h", "k", "null", "1e999", "NaN"],
    *["9" * 5000, "Move 99 cards from stack 0 to stack 7", "true", '"player": "hint", '],
]


@st.composite
def damaged(draw, *samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 6))
        text = text[:start] + draw(st.sampled_from(PIECES) | st.text(max_size=3)) + text[end:]
    return text


def answer(reader, *arguments):
    try:
        return reader(*arguments)
    except InputError as error:
        message = str(error)
    assert message.isprintable()
    assert 0 < len(message) < 400
    return None


@settings(max_examples=400)
@given(damaged(str(START), LATER), st.integers(0, 8))
def test_a_damaged_board_is_a_whole_position_or_a_refusal(text, cells):
    if position := answer(read_board, text, cells):
        assert read_board(str(position), cells) == position


@settings(max_examples=300)
@given(damaged("#1\n6a 6b 6c 28 b6\n3b 1d", ROW))
def test_a_damaged_solution_is_a_legal_game_or_a_refusal(text):
    if result := answer(replay, START, text):
        assert not result.won
        assert len(result.game.moves) <= result.played <= result.written


@settings(max_examples=300)
@given(damaged("11,982", "5,17,100-200"))
def test_damaged_numbers_are_deals_or_a_refusal(text):
    assert 1 <= (answer(read_deal_number, text) or 1) < 2**33
    assert all(1 <= each[0] <= each[-1] < 2**33 for each in answer(read_deals, text) or [])


@settings(max_examples=400)
@given(damaged(ROW))
def test_a_damaged_row_is_summed_up_or_refused(text):
    if row := answer(read_row, text.encode(errors="surrogatepass")):
        assert "of 1" in str(Summary([row]))


@given(st.integers(1, 40) | st.just(200_000), st.sampled_from([b"[]", b"{}"]))
def test_json_may_nest_sixteen_deep(depth, brackets):
    opening = b"[" if brackets == b"[]" else b'{"a":'
    value = answer(read_json, opening * depth + b"1" + brackets[1:] * depth)
    assert (value is not None) == (depth <= 16)
