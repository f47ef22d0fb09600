"""Starting, choosing and ending games, the address, the clock and the settings."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect
from table.examples import ALMOST, DEAD_END, LAST_MOVE, WIN, played, save, storing, won
from table.player import PHONE

from freecell import deal
from freecell.solver import Verdict, solve

HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def on_new_years_day(visit):
    """It is already the 1st of January 2027 in Auckland, though not yet in London."""
    player = visit(None, PHONE, timezone_id="Pacific/Auckland")
    player.page.clock.set_fixed_time(datetime(2026, 12, 31, 20, tzinfo=UTC))
    return player.open("#deal=1")


def test_a_first_visit_deals_a_winnable_classic_deal(visit):
    player = visit("")
    number = player.saved()["deal"]
    assert 1 <= number <= 32_000
    assert solve(deal(number), effort="fast").verdict is Verdict.WINNABLE
    assert player.page.url.endswith(f"#deal={number}")
    player.shows(deal(number))


def test_a_large_deal_number_shows_its_cards_and_survives_a_reload(visit):
    player = visit("#deal=6000000000")
    assert player.piles()["1"] == ["2D", "2C", "QS", "8D", "KD", "8C", "4C"]
    player.press("1", "c").wait().reload().reads("deal", "6000000000")
    player.shows(played("1a", 6_000_000_000).position)


def test_a_change_of_address_opens_that_deal_with_nothing_in_the_way(visit):
    player = visit(motion=True)
    player.menu("Settings")
    player.go("#deal=617&cells=3").reads("deal", "617").shows(deal(617, 3))
    expect(player.page.get_by_role("dialog")).to_have_count(0)


def test_the_deal_in_progress_resumes_and_another_asks_first(visit):
    player = visit().press("1", "c").wait()
    player.another_tab("#deal=1").shows(played("1a").position)
    player.go("#deal=2").dialog("Switch to deal 2?")
    player.click("Keep playing").page.wait_for_url("**/#deal=1")
    player.shows(played("1a").position)
    player.go("#deal=2").dialog("Switch to deal 2?")
    player.click("Switch").reads("deal", "2")
    expect(player.menu("Statistics").get_by_role("listitem")).to_contain_text("Deal 1 Lost")


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("#deal=0", "Deals are numbered 1 to 8,589,934,591"),
        ("#deal=1&cells=9", "0 to 4 free cells"),
        ("#deal=2&v=2", "newer version"),
        ("#day=9999-01-01", "not out yet"),
        ("#board=" + "A" * 50_000, "at most 50,000 characters"),
        ("#board=" + str(deal(1)).replace("JD", "<b>x").replace("\n", "%0A"), "<b>x"),
    ],
    ids=lambda value: value[:16],
)
def test_a_bad_link_says_why_and_leaves_the_game_alone(visit, link, message):
    player = visit(link, script=storing(deal=save("1a")))
    player.sees(message)
    player.shows(played("1a").position)
    assert player.page.url.endswith("#deal=1")


def test_a_chosen_deal_is_labelled_once_it_is_decided_and_can_be_played_anyway(visit):
    player = visit()
    dialog = player.menu("Choose a deal")
    dialog.get_by_label("Deal number").fill("twelve")
    player.press("Enter")
    expect(dialog.get_by_role("alert")).to_contain_text("Type a deal number")
    dialog.get_by_label("Deal number").fill("#11,982")
    player.press("Enter").reads("deal-facts", "Impossible")
    player.press("1", "c").shows(played("1a", 11982).position)


@pytest.mark.server
def test_a_chosen_deal_is_not_checked_until_the_solver_answers(visit):
    player, waiting = visit(None), []
    player.page.route("**/api/assess", lambda route: waiting.append(route))
    player.open("#deal=617").reads("deal-facts", "Not checked")
    player.page.unroute("**/api/assess")
    player.reads("deal-facts", re.compile("^Winnable"))


def test_replay_goes_back_to_the_start_of_the_same_game(visit):
    player = visit("", script=storing(deal=save(WIN[:20])))
    player.menu("Replay this deal", False)
    player.reads("moves", "0").shows(deal(1))
    assert (player.saved()["id"], player.saved()["undone"]) == ("test", WIN[:20])


def test_todays_deal_follows_the_local_date_and_is_kept_apart(visit):
    player = on_new_years_day(visit).press("1", "c").wait()
    player.menu("Today’s deal", False)
    player.reads("deal", "12167").press("2", "c").wait().reload()
    player.shows(played("2a", 12167).position)
    player.menu("Back to deal 1", False)
    player.reads("deal", "1").shows(played("1a").position)
    player.menu("Today’s deal", False)
    player.reads("deal", "12167").shows(played("2a", 12167).position)


def test_a_past_day_is_played_from_the_calendar_without_losing_todays_game(visit):
    player = on_new_years_day(visit).go("#day=2027-01-01")
    player.reads("deal", "12167").press("2", "c").wait()
    calendar = player.menu("Calendar", "Daily deals")
    expect(calendar.get_by_role("button", name="1 January 2027, begun")).to_be_focused()
    expect(calendar.get_by_role("button", name="2 January 2027", exact=True)).to_be_disabled()
    player.press("ArrowLeft", "Enter").reads("deal-label", "31 Dec’s deal").press("1", "c").wait()
    player.menu("Today’s deal", False)
    player.reads("deal", "12167").shows(played("2a", 12167).position)


def test_winning_todays_deal_starts_a_daily_streak(visit):
    player = on_new_years_day(visit).go("#day=2027-01-01").reads("deal", "12167")
    player.play(player.game("daily"), solve(deal(12167)).moves)
    expect(player.dialog("You won!")).to_contain_text("Daily streak: 1 day")
    calendar = player.press("Escape").menu("Calendar", "Daily deals")
    expect(calendar.get_by_role("button", name="1 January 2027, won on the day")).to_be_visible()


def test_with_no_move_left_the_table_offers_undo_replay_and_a_new_deal(visit):
    player = visit("#deal=14")
    player.play(played("", 14), DEAD_END)
    dialog = player.dialog("No move left")
    player.has_status("stuck")
    for name in ("Undo", "Replay", "New deal"):
        expect(dialog.get_by_role("button", name=name)).to_be_visible()
    player.click("Undo").has_status("playing")


def test_a_win_is_celebrated_and_shows_the_best_for_the_deal(visit):
    player = visit("", motion=True, script=storing(deal=save(ALMOST, time=61_000)))
    player.play(played(ALMOST), LAST_MOVE)
    player.page.locator(".celebration").wait_for()
    expect(player.dialog("You won!")).to_contain_text("Your best for this deal: 39 moves, 1:")
    player.click("New deal").reads("moves", "0").has_status("playing")
    expect(player.page.locator(".celebration")).to_have_count(0)


def test_a_link_to_a_deal_that_was_won_starts_it_afresh(visit):
    visit("#deal=1", script=storing(deal=won(5))).shows(deal(1))


def test_time_runs_from_the_first_move_and_stops_while_the_page_is_hidden(visit):
    player = visit(None)
    clock = player.page.clock
    clock.install()
    player.open("#deal=1")
    clock.fast_forward("30:00")
    player.press("1", "c").wait()
    clock.fast_forward("10:00")
    player.page.evaluate(HIDE, True)
    clock.fast_forward("30:00")
    player.page.evaluate(HIDE, False)
    player.press("2", "c").wait()
    assert player.saved()["time"] // 60_000 == 10
    player.reload().reads("time", re.compile(r"^10:\d\d$"))


def test_settings_take_effect_and_are_remembered(visit):
    player = visit(script="AudioContext = class extends AudioContext { x = window.sounded = true }")
    colours = """new Set([...document.querySelectorAll(".card")]
        .map((card) => getComputedStyle(card).color)).size"""
    player.reads("outlook-text", "Winnable").press("1", "c", "u").wait()
    assert (player.page.evaluate(colours), player.page.evaluate("window.sounded")) == (2, None)
    dialog = player.menu("Settings")
    for label in ("Four-colour suits", "Hide the clock", "Sound"):
        dialog.get_by_label(label).check()
    dialog.get_by_role("radio", name="2").check()
    player.press("Escape").reload().reads("outlook-text", "Winnable").press("1", "c").wait()
    assert (player.page.evaluate(colours), player.page.evaluate("window.sounded")) == (4, True)
    expect(player.page.locator("#time")).to_be_hidden()
    player.menu("New deal").get_by_role("button", name="Any").click()
    player.page.wait_for_url("**cells=2")
    number = player.saved()["deal"]
    player.shows(deal(number, 2))
    assert solve(deal(number, 2), effort="fast").verdict is Verdict.WINNABLE
