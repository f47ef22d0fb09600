"""A server that is slow, or gone."""

import pytest
from playwright.sync_api import expect
from table.examples import DEAD_END, played
from table.player import Server

from freecell.web.api import call

pytestmark = pytest.mark.server


def hold(player, name):
    """Keeps back the answers to one call, until the function returned is called."""
    routes = []
    player.page.route(f"**/api/{name}", lambda route: routes.append(route))
    return lambda: player.page.unroute(f"**/api/{name}")


def test_when_the_server_goes_away_the_table_says_so_and_carries_on_when_it_is_back(visit):
    server = Server()
    with server:
        player = visit(at=server.address).press("1", "c").wait()
        player.statistics()
    player.press("2", "c", "3", "c").sees("not answering")
    assert player.saved()["moves"] == "1a 2b"
    assert player.piles()["b"] == ["9C"]
    assert player.statistics()["Played"] == "1"
    with server:
        player.shows(played("1a 2b 3c").position)
        player.reads("outlook-text", "Winnable")
        expect(player.page.locator("#notes")).to_be_empty()


def test_a_resumed_game_is_drawn_before_the_first_answer_and_keeps_input_made_meanwhile(visit):
    player = visit().press("1", "c").wait()
    before, release = player.piles(), hold(player, "view")
    player.page.reload()
    player.page.locator("#table:not(.undealt)").wait_for()
    assert player.piles() == before
    player.lift("9C", "b")
    player.page.mouse.up()
    player.press("3", "c")
    release()
    player.shows(played("1a 2b 3c").position)


def test_an_answer_that_arrives_after_the_player_has_moved_on_is_not_shown(visit):
    # This fetch ignores aborts, as an answer that is already on its way does.
    player = visit(script="{const f = fetch; fetch = (url, how) => f(url, {...how, signal: null})}")
    release = hold(player, "hint")
    with player.page.expect_request("**/api/hint"):
        player.press("h")
    player.press("1", "c").wait()
    with player.page.expect_response("**/api/hint") as answer:
        release()
    answer.value.finished()
    player.statistics()
    assert player.marked("advised") == set()
    assert not player.saved()["hinted"]


def test_no_move_waits_for_the_solver(visit):
    player = visit("#deal=14").reads("outlook-text", "Winnable")
    release = hold(player, "verdict")
    player.play(played("", 14), DEAD_END[:8])
    player.reads("moves", "3").reads("outlook-text", "Checking")
    release()
    player.reads("outlook-text", "Lost")


def test_a_search_that_runs_out_gives_a_best_guess_and_an_unknown_outlook(visit, monkeypatch):
    monkeypatch.setattr("freecell.coach.hints.HINT_POSITIONS", 1)
    player = visit(None)
    guess = call("hint", {"deal": 11982})
    player.page.route("**/api/hint", lambda route: route.fulfill(json=guess))
    player.page.route("**/api/verdict", lambda route: route.fulfill(json={"verdict": "unknown"}))
    player.open("#deal=11982").reads("outlook-text", "Unknown").press("h").sees("best guess")
    assert player.marked("advised")
    expect(player.page.get_by_role("button", name="Show me")).to_have_count(0)
