"""Moving cards by mouse, touch and keyboard."""

import pytest
from table.examples import ALMOST, LAST_MOVE, WIN, laid_out, link_to, played, save, storing
from table.player import DESKTOP, PHONE

from freecell import Game, deal

RUN = "QH JS TH 9S 8H 7S 6H 5S"


@pytest.mark.parametrize(("by", "size"), [("drag", DESKTOP), ("tap", PHONE), ("keys", DESKTOP)])
def test_a_whole_deal_is_won_with_a_reload_midway(visit, by, size):
    player, moves = visit(size=size), WIN.split()
    game = player.play(Game(deal(1)), " ".join(moves[:20]), by)
    player.wait().reload().shows(game.position)
    player.play(game, " ".join(moves[20:]), by)
    assert player.figures(player.dialog("You won!"))["Moves"] == "39"
    player.has_status("won")
    player.shows(game.position)
    assert player.saved()["win"]["moves"] == WIN


def test_every_way_of_making_a_move_leaves_the_same_history(visit):
    player = visit(link_to(laid_out("KD 6H 5S", "7C")))
    ways = [
        lambda: player.drag("6H", "2"),
        lambda: player.tap("6H", "2"),
        lambda: player.tap("6H", "6H"),
        lambda: player.double_click("6H"),
        lambda: player.press("1", "2"),
        lambda: player.focus("1").press("ArrowUp", "Enter", "ArrowRight", "Space"),
    ]
    for way in ways:
        way().wait()
        assert (player.saved()["moves"], player.saved()["undone"]) == ("12", "")
        player.click("Undo").wait()


def test_the_places_that_a_card_can_go_glow(visit):
    player = visit(link_to(laid_out("KD 5S", "6H", "", "6C", cells="KS - KC KH")))
    player.tap("5S")
    assert (player.marked("held"), player.marked("glowing")) == ({"5S"}, {"6H", "3", "b"})
    player.press("Escape").wait()
    assert player.marked("held") == player.marked("glowing") == set()


def test_a_drop_goes_to_the_legal_place_that_it_overlaps_most(visit):
    player = visit(link_to(laid_out("KD 5S", "6H", "6D", "6C")))
    (second, y), (third, _) = player.point("2"), player.point("3")
    for share, move in [(0.4, "12"), (0.6, "13"), (1.7, "13")]:
        player.drag("5S", (second + share * (third - second), y))
        assert player.saved()["moves"] == move
        player.click("Undo").wait()
    player.drag("5S", (second, 880))
    player.shows(player.game().position)
    assert player.saved()["moves"] == ""


def test_one_cell_and_two_columns_carry_eight_cards_onto_a_card_and_four_into_a_column(visit):
    player = visit(link_to(laid_out(RUN, "KS", "", "", cells="KC KD KH -")))
    player.drag("9S", "3").sees("Only 4 cards can move there now")
    assert player.press("1", "3").wait().piles()["3"] == RUN.split()[4:]
    assert player.press("u").wait().drag("QH", "2").piles()["2"] == ["KS", *RUN.split()]


@pytest.mark.parametrize("by", ["drag", "tap", "keys"])
def test_with_no_room_a_run_of_two_is_refused_and_one_card_can_move(visit, by):
    position = laid_out("QS 6H 5S", "7C", cells="KC KD KH KS")
    player = visit(link_to(position))
    player.press("1", "2") if by == "keys" else getattr(player, by)("6H", "2")
    player.sees("Only 1 card can move there now")
    player.shows(position)


def test_any_card_goes_into_an_empty_column(visit):
    assert visit(link_to(laid_out("KD 5S", ""))).tap("5S", "2").piles()["2"] == ["5S"]


def test_nothing_leaves_a_foundation_and_no_run_goes_onto_one(visit):
    position = laid_out("KD 3H 2S", "AH", "2H", "AS 3C", "", cells="- - - -")
    player = visit(link_to(position))
    tries = [
        lambda: player.drag("2H", "3C"),
        lambda: player.tap("2H", "a").press("Escape"),
        lambda: player.double_click("2H"),
        lambda: player.focus("hH").press("Enter"),
        lambda: player.focus("hH").press("c"),
    ]
    for attempt in tries:
        attempt().sees("A card that is home stays there")
        player.shows(position.autoplay())
        assert player.marked("held") == set()
        player.press("4", "Escape")  # Picking a card up clears the refusal.
    for attempt in [player.drag, player.tap]:
        attempt("3H", "hH").sees("Only one card goes home at a time")
    player.press("1").focus("hH").press("Enter").shows(position.autoplay())


def test_a_card_put_on_any_foundation_goes_to_its_own(visit):
    player = visit(link_to(laid_out("KD 3H", "AH", "2H")))
    assert player.drag("3H", "hC").piles()["hH"] == ["AH", "2H", "3H"]


def test_undo_takes_back_the_cards_that_followed_a_move_home(visit):
    player = visit("#deal=73", motion=True)
    player.press("5", "c").shows(played("5a", 73).position)
    player.hears("Went home: Ace of diamonds, Ace of spades, 2 of spades")
    player.press("Control+z").shows(deal(73))
    player.reload().shows(deal(73))
    player.press("Control+Shift+z").shows(played("5a", 73).position)


def test_cards_go_home_one_after_another(visit):
    player = visit("#deal=73", motion=True)
    session = player.page.context.new_cdp_session(player.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.press("5", "c")
    script = "(card) => card.getAnimations()[0].effect.getComputedTiming().endTime"
    ends = [player.page.locator(f"[data-card='{c}']").evaluate(script) for c in ("AD", "AS", "2S")]
    assert ends[0] < ends[1] < ends[2]


def test_hasty_input_leaves_every_card_where_the_game_has_it(visit):
    player = visit(motion=True)
    player.page.mouse.dblclick(*player.point("6S"))
    player.press("u").shows(deal(1))
    player.page.mouse.click(*player.point("3D"), click_count=3)
    player.press("Escape").shows(played("6a").position)
    player.press("u").play(Game(deal(1)), WIN[:59])
    for _ in range(30):
        player.page.keyboard.down("u")
    player.page.keyboard.up("u")
    player.shows(deal(1))
    assert player.saved()["undone"] == WIN[:59]


def test_taps_during_the_final_sweep_change_nothing(visit):
    player = visit("", motion=True, script=storing(deal=save(ALMOST)))
    points = [player.point(place) for place in ["hC", "hS", *"1357ab"]]
    game = player.play(played(ALMOST), LAST_MOVE)
    for point in points:
        player.page.touchscreen.tap(*point)
    player.shows(game.position)
    assert player.saved()["moves"] == WIN


@pytest.mark.parametrize("cause", ["second finger", "rotation", "blur", "escape"])
def test_a_drag_that_is_cut_short_puts_the_cards_back(visit, cause):
    player = visit(size=PHONE, motion=True)
    touch = player.page.context.new_cdp_session(player.page)

    def fingers(kind, *points):
        fingers = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    cell = player.point("a")
    fingers("touchStart", player.point("6S"))
    fingers("touchMove", cell)
    player.page.locator(".carried").wait_for()
    if cause == "second finger":
        fingers("touchStart", cell, (200, 600))
    elif cause == "rotation":
        player.page.set_viewport_size({"width": 844, "height": 390})
    elif cause == "blur":
        player.page.evaluate("dispatchEvent(new Event('blur'))")
    else:
        player.press("Escape")
    player.page.locator(".carried").wait_for(state="detached")
    fingers("touchEnd")
    player.shows(deal(1))
    assert player.marked("glowing") == set()


def test_a_tap_that_slips_a_little_still_picks_the_card_up(visit):
    player = visit()
    x, y = player.point("6S")
    assert player.drag("6S", (x + 7, y + 5)).marked("held") == {"6S"}


def test_the_arrows_go_round_every_place(visit):
    player, seen = visit("#deal=1&cells=2"), []
    for _ in range(14):
        seen.append(
            player.press("ArrowRight").page.evaluate("document.activeElement.dataset.place")
        )
    assert seen == [*"2345678ab", "hC", "hD", "hH", "hS", "1"]


def test_keys_do_nothing_in_a_text_field_or_with_the_browsers_modifiers(visit):
    player = visit().press("1", "Control+c", "Alt+c", "Escape")
    field = player.menu("Choose a deal").get_by_label("Deal number")
    field.press_sequentially("18cuh?")
    assert field.input_value() == "18cuh?"
    player.press("Escape").shows(deal(1))


def test_a_screen_reader_hears_cards_places_moves_and_refusals(visit):
    player = visit()
    assert player.page.get_by_role("img", name="10 of hearts").get_attribute("data-card") == "TH"
    column = player.page.get_by_role("button", name="Column 8: 10 of clubs, last of 6")
    assert column.get_attribute("data-place") == "8"
    player.press("8").hears("Holding 10 of clubs. Can go to free cell A")
    player.press("l").hears("Column 8: 5 of hearts, 3 of hearts, 3 of clubs, 7 of spades")
    player.press("1").hears("10 of clubs does not go on 6 of spades")
    player.press("8", "c").hears("10 of clubs to free cell A")
    player.press("u").hears("Undid 1 move")


def test_reduced_motion_moves_cards_without_animation(visit):
    player = visit().press("1", "c")
    assert player.page.evaluate("document.getAnimations().length") == 0
    player.shows(played("1a").position)
