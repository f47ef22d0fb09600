import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from table.examples import ALMOST, DEAD_END, WIN, laid_out, long_line, played

from freecell import Game, InputError, Move, Position, deal
from freecell.web.api import SEARCHES, call
from freecell.web.api.views import board

NAMES = sorted({"view", "choose", "today", "score", "levels"} | SEARCHES)


def view_of(position):
    return call("view", {"board": str(position), "cells": len(position.cells)})


@given(st.integers(1, 32_000), st.integers(0, 4), st.randoms(use_true_random=False))
def test_a_view_offers_exactly_the_legal_moves_and_explains_the_rest(number, cells, rng):
    game = Game(deal(number, cells))
    for _ in range(rng.randrange(40)):
        if moves := list(game.position.moves()):
            game.play(rng.choice(moves))
    line, position = " ".join(map(str, game.moves)), game.position
    view = call("view", {"deal": number, "cells": cells, "moves": line})
    offered = []
    for card, lift in view["lifts"].items():
        assert len(lift["drops"]) + len(lift["refusals"]) == len(position.places)
        assert lift["best"] is None or lift["best"] in lift["drops"]
        for drop in lift["drops"].values():
            move = Move.parse(drop["move"])
            offered.append(move)
            assert str(position.cards_moved(move)[0]) == card
            sent = len(drop["swept"]) + (move.target == "h")
            assert position.play(move).home == position.home + sent
    assert sorted(map(str, offered)) == sorted(map(str, position.moves()))
    assert view["status"] == game.status
    assert sum(map(len, view["board"]["piles"].values())) == 52


def test_the_opening_view_says_which_cards_went_home_from_the_deal():
    number = next(n for n in range(1, 50) if deal(n).home > 1)
    view = call("view", {"deal": number})
    assert view["opening"]["board"] == board(deal(number, autoplay=False))
    assert len(view["opening"]["swept"]) == deal(number).home
    assert view["board"] == board(deal(number))


@pytest.mark.parametrize(
    ("columns", "cells", "best"),
    [
        (["KD 5H", "", "6S", "6C"], "- - - -", "3"),
        (["KD 5H", "9S", "", ""], "- - - -", "3"),
        (["KD 5H", "9S"], "KS - - -", "b"),
        (["5H", ""], "- - - -", "a"),
        (["KD 5H", "9S"], "KS KC KH QS", None),
    ],
)
def test_a_double_tap_prefers_a_column_with_cards_then_an_empty_one_then_a_cell(
    columns, cells, best
):
    assert view_of(laid_out(*columns, cells=cells))["lifts"]["5H"]["best"] == best


def test_a_double_tap_goes_home_before_anywhere_else():
    view = call("view", {"deal": 1, "moves": WIN[: WIN.index(" 8h")]})
    card = view["board"]["piles"]["8"][-1]
    assert view["lifts"][card]["best"] == "h"


def test_no_move_is_left_only_when_no_card_can_reach_or_leave_a_cell():
    def status(moves, number=14):
        return call("view", {"deal": number, "moves": moves})["status"]

    assert [status(DEAD_END[:8]), status(DEAD_END)] == ["playing", "stuck"]
    assert status(WIN, 1) == "won"


def test_a_move_late_in_a_long_game_replays_only_its_last_stretch(monkeypatch):
    line = long_line(5_000) + " "
    call("view", {"deal": 1, "moves": line})
    plays = []
    play = Position.play
    monkeypatch.setattr(Position, "play", lambda *a, **k: plays.append(1) or play(*a, **k))
    view = call("view", {"deal": 1, "moves": line + "1d"})
    assert len(plays) < 100
    assert view["board"] == board(played(line + "1d").position)


@pytest.mark.parametrize("text", ["11982", " #11982\n", "11,982", "11 982"])
def test_deal_numbers_are_read_as_people_type_them(text):
    assert call("choose", {"text": text}) == {"deal": 11982, "board": None, "cells": 4}


def test_a_pasted_board_comes_back_in_its_clean_form():
    text = str(deal(1)).lower().replace("t", "10").replace("\n", "\r\n")
    assert call("choose", {"text": text})["board"] == str(deal(1))


def test_todays_deal_follows_the_day():
    assert call("today", {"day": "2028-02-29"})["deal"] == 30226


def test_a_hint_carries_a_plan_that_wins_with_a_reason_for_each_move():
    hint = call("hint", {"deal": 617})
    assert Game(deal(617), hint["plan"]).status == "won"
    assert (hint["move"], hint["reason"]) == (hint["plan"][0], hint["reasons"][0])
    assert len(hint["reasons"]) == len(hint["plan"])


def test_the_searches_agree_on_where_a_game_was_lost():
    game = {"deal": 14, "moves": DEAD_END}
    assert call("verdict", game) == {"verdict": "impossible"}
    assert call("hint", game)["move"] is None
    assert call("last_winnable", game) == {"moves": 2, "proved": True}
    assert call("review", game)["losing"] == 3


def test_an_impossible_deal_has_no_difficulty_and_no_par():
    assert call("assess", {"deal": 11982}) == {"verdict": "impossible", "difficulty": None}
    assert call("par", {"deal": 11982}) == {"par": None}


def test_a_cancelled_search_does_not_say_impossible():
    assert call("assess", {"deal": 11982}, lambda: True)["verdict"] == "unknown"


@pytest.mark.parametrize(
    ("name", "request_", "message"),
    [
        ("nothing", {}, "no call named"),
        ("view", [], "a JSON object"),
        ("view", {"deal": True}, "whole number"),
        ("view", {"deal": 2**33}, "deals are numbered"),
        ("view", {"deal": 1, "cells": 5}, "0 to 4"),
        ("view", {"deal": 1, "moves": "12"}, "12 cannot be made: 6♠ does not go on 9♣"),
        ("view", {"deal": 1, "undone": "1a 2a"}, "2a cannot be made"),
        ("view", {"deal": 1, "moves": "1a " * 10_001}, "at most 10,000 moves"),
        ("view", {"deal": 1, "moves": " " * 50_001}, "at most 50,000 characters"),
        ("choose", {"text": "x" * 10_001}, "at most 10,000 characters"),
        ("choose", {"text": ""}, "type a deal number"),
        ("choose", {"text": str(deal(1)).replace("JD", "KD")}, "KD"),
        ("today", {"day": "2027-02-30"}, "written like"),
        ("score", {"deal": 1, "moves": ALMOST}, "do not win"),
        ("new_deal", {"difficulty": "kind"}, "easy, medium"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_refused_with_its_cause(name, request_, message):
    with pytest.raises(InputError, match=message):
        call(name, request_)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
GOOD = {
    "deal": 1,
    "cells": 4,
    "board": None,
    "moves": ALMOST,
    "undone": "72v4",
    "plan": "72v4",
    "text": str(deal(1)),
    "day": "2027-01-05",
    "difficulty": "easy",
}


def answers_or_refuses(name, request):
    with suppress(InputError):
        json.dumps(call(name, request, lambda: True), allow_nan=False)
        return True
    return False


@settings(max_examples=400)
@given(st.sampled_from(NAMES), st.dictionaries(st.sampled_from([*GOOD]), JSON, max_size=2))
def test_any_value_in_any_field_gets_an_answer_or_a_refusal(name, damage):
    answered = answers_or_refuses(name, GOOD | damage)
    assert answered or damage or name in ("score", "new_deal")


def test_garbled_text_in_any_field_gets_an_answer_or_a_refusal():
    rng, outcomes = random.Random(8), set()
    texts = {key: value for key, value in GOOD.items() if isinstance(value, str)}
    texts["board"] = str(played(WIN[:50]).position)
    for _ in range(1_500):
        key = rng.choice([*texts])
        at = rng.randrange(len(texts[key]))
        noise = rng.choice(["", *"1ahiv9dT: -\n\0♣\ud800", "9" * 5_000])
        text = texts[key][:at] + noise + texts[key][at + rng.randrange(4) :]
        outcomes.add(answers_or_refuses(rng.choice(NAMES), GOOD | {"moves": "", key: text}))
    assert outcomes == {True, False}
