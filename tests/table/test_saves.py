"""What is kept on the device, and the statistics drawn from it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from table.examples import (
    ALMOST,
    LAST_MOVE,
    WIN,
    export_of,
    long_line,
    lost,
    played,
    save,
    storing,
    won,
)

from freecell import deal

SAVES = Path(__file__).with_name("saves")


def set_aside(player):
    stored = player.page.evaluate("({...localStorage})")
    return [value for key, value in stored.items() if key.startswith("freecell.aside.")]


def test_a_reload_during_the_final_sweep_and_a_second_win_give_one_win(visit):
    player = visit("", motion=True, script=storing(deal=save(ALMOST)))
    player.play(played(ALMOST), LAST_MOVE)
    player.reload().dialog("You won!")
    player.press("Escape", "u").has_status("playing")
    player.press("r").dialog("You won!")
    figures = player.press("Escape").statistics()
    assert (figures["Played"], figures["Won"], figures["Current streak"]) == ("1", "1", "1")


def test_a_game_counts_as_played_from_its_first_move(visit):
    player = visit().go("#deal=2").reads("deal", "2")
    assert player.statistics()["Played"] == "0"
    assert player.press("1", "c", "u").wait().statistics()["Played"] == "1"


def test_each_figure_stands_under_its_own_label(visit):
    games = [
        *(won(at) for at in (1, 2, 3)),
        won(4, time=75_000),
        lost(5),
        won(6, moves="1a 2b", time=1_000, hinted=True),
        lost(7, deal=11982, verdict="impossible"),
        won(8),
        won(9, moves="1a", time=2_000, cells=3),
    ]
    player = visit()
    assert player.bring(export_of(games).encode()) == "Imported 9 games and the settings."
    dialog = player.menu("Statistics")
    assert player.figures(dialog) == {
        "Played": "8",
        "Won": "6",
        "Win rate": "75%",
        "Daily streak": "0",
        "Current streak": "2",
        "Best streak": "4",
        "Fewest moves": "39",
        "Best time": "1:15",
    }
    for tile in dialog.locator(".figures div").all():
        label, value, box = (
            each.bounding_box() for each in (tile.locator("dt"), tile.locator("dd"), tile)
        )
        assert box["y"] <= label["y"] < value["y"]
        assert label["x"] == value["x"]
    expect(dialog.get_by_text("Won with hints")).to_have_count(1)
    dialog.get_by_role("radio", name="3").check()
    assert player.figures(dialog)["Fewest moves"] == "1"


def test_a_deal_that_was_left_before_it_was_found_impossible_breaks_no_streak(visit):
    player = visit()
    player.bring(export_of([won(1), lost(2, deal=11982), won(3)]).encode())
    player.reload()
    player.page.evaluate("""async () => {
        const {findGame} = await import("./js/store/history.js");
        while (!(await findGame("lost-2")).verdict) await new Promise(requestAnimationFrame);
    }""")
    assert player.statistics()["Current streak"] == "2"


def test_a_lost_game_opens_again_from_the_history_and_stays_lost(visit):
    player = visit("#deal=2")
    player.bring(export_of([lost(5)]).encode())
    player.menu("Statistics")
    player.click("Open Deal 1").reads("deal", "1").shows(played("1a").position)
    rows = player.press("2", "c").wait().menu("Statistics").get_by_role("listitem")
    expect(rows).to_contain_text(["In progress", "Lost"])


def test_two_tabs_lose_neithers_games(visit):
    first = visit("", script=storing(deal=save(ALMOST)))
    second = first.another_tab("#deal=2")
    second.click("Switch").reads("deal", "2").press("1", "c").wait()
    first.play(played(ALMOST), LAST_MOVE)
    first.dialog("You won!")
    second.reload().shows(played("1a", 2).position)
    second.press("2", "c").wait()
    first.reload().dialog("You won!")
    for player in (first.press("Escape"), second):
        figures = player.statistics()
        assert (figures["Played"], figures["Won"]) == ("2", "1")


def test_two_tabs_on_one_game_follow_each_other(visit):
    first = visit().press("1", "c").wait()
    second = first.another_tab().press("2", "c").wait()
    first.reads("moves", "2").press("3", "c")
    second.reads("moves", "3").shows(played("1a 2b 3c").position)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (json.dumps(save("1a"))[:-9], "damaged"),
        (json.dumps(save("1a", version=2)), "newer version"),
        (json.dumps(save("1a", time="soon")), "damaged"),
        (json.dumps(save("1a 2a")), "2a cannot be made"),
    ],
    ids=["cut short", "newer", "wrong type", "illegal move"],
)
def test_a_save_that_cannot_be_opened_is_set_aside_and_play_goes_on(visit, text, reason):
    player = visit("", script=storing(deal=text))
    player.sees(reason)
    player.press("1", "c").reads("moves", "1").reload().reads("moves", "1")
    assert set_aside(player) == [text]


@pytest.mark.parametrize(
    ("script", "state"),
    [
        (
            """Storage.prototype.setItem = () => {
                throw new DOMException("", "QuotaExceededError") }""",
            "full",
        ),
        (
            """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(
                window, name, {get() { throw new DOMException("", "SecurityError") }})""",
            "blocked",
        ),
    ],
    ids=["full", "blocked"],
)
def test_storage_that_fails_is_reported_and_play_goes_on(visit, script, state):
    player = visit(script=script)
    player.sees(f"Storage is {state}")
    player.click("OK").play(played(""), WIN)
    player.dialog("You won!")
    assert player.press("Escape").statistics()["Won"] == "1"


def test_a_damaged_save_is_not_overwritten_when_there_is_no_room_to_set_it_aside(visit):
    no_new_keys = """; const set = Storage.prototype.setItem;
        Storage.prototype.setItem = function (key, value) {
            if (!(key in this)) throw new DOMException("", "QuotaExceededError");
            set.call(this, key, value);
        }"""
    player = (
        visit(script=storing(deal="{damaged") + no_new_keys).press("1", "c").reads("moves", "1")
    )
    assert player.page.evaluate("localStorage['freecell.deal']") == "{damaged"


@pytest.mark.parametrize("kind", ["storage", "export"])
def test_saves_of_version_1_open(visit, kind):
    content = (SAVES / f"{kind}-1.json").read_bytes()
    if kind == "storage":
        values = {key.removeprefix("freecell."): text for key, text in json.loads(content).items()}
        player = visit("#deal=617", script=storing(**values))
    else:
        player = visit()
        assert player.bring(content) == "Imported 4 games and the settings."
        assert player.statistics()["Fewest moves"] == "42"
    player.reads("deal", "617").press("r").shows(played("1a 2b 3c", 617).position)
    expect(player.page.locator("body")).to_contain_class("four-colours")
    player.go("#day=2027-01-01").reads("deal", "12167").shows(played("1a", 12167).position)


def test_an_export_carries_everything_to_another_device_and_counts_once(visit):
    old = visit("", script=storing(deal=save("1a", undone="2b")))
    old.bring(export_of([won(5), lost(6)]).encode())
    old.menu("Settings").get_by_label("Hide the clock").check()
    with old.page.expect_download() as download:
        old.click("Export")
    content = Path(download.value.path()).read_bytes()
    new = visit("#deal=9")
    new.bring(content)
    new.bring(b"\xef\xbb\xbf" + json.dumps(json.loads(content), indent=2).encode())
    assert new.reload().statistics() == old.press("Escape").statistics()
    new.press("r").shows(played("1a 2b").position)
    assert new.saved("settings")["hideClock"]


def test_a_bad_import_names_the_cause_and_changes_nothing(visit, tmp_path):
    player, good = visit().press("1", "c").wait(), export_of([won(5), lost(6)])
    files = {
        "not a FreeCell export": "hello",
        "damaged (not JSON)": good[:-20],
        "newer version": good.replace('"version": 1', '"version": 2', 1),
        "damaged (difficulty)": export_of([won(5), lost(6, difficulty="<img src=x>")]),
    }
    for cause, content in files.items():
        assert cause in player.bring(content.encode())
    huge = tmp_path / "huge.json"
    huge.write_text(good + " " * 2**25)
    assert "over 32 MB" in player.bring(huge)
    assert player.statistics()["Played"] == "1"


def test_a_game_stops_at_the_limit_on_moves_and_can_still_be_undone(visit):
    line = long_line(9_999)
    player = visit("", script=storing(deal=save(line)))
    player.press("1", "c").reads("moves", "10000").press("2", "c").sees("at most 10,000 moves")
    player.reload().press("u").shows(played(line).position)


def test_a_damaged_picture_of_the_table_is_ignored(visit):
    picture = {"of": "test 0 ", "board": {"piles": {"1": ["<b>"]}, "ordered": 7}}
    visit("", script=storing(deal=save(), picture=picture)).shows(deal(1))
