"""The coach at the table: on a phone by touch, and on a desktop by mouse and by keyboard alone."""

import re

import pytest
from playwright.sync_api import expect
from table.examples import (
    ALMOST,
    DEAD_END,
    LAST_MOVE,
    WIN,
    export_of,
    lost,
    played,
    save,
    storing,
    won,
)
from table.player import DESKTOP, PHONE

from freecell import Move, deal
from freecell.coach import rate

SHARE_SHEET = "navigator.share = async (data) => { window.shared = data.text }"
NO_CLIPBOARD = """delete Navigator.prototype.clipboard; delete Navigator.prototype.share;
    addEventListener("copy", ({target}) => { window.copied = target.value })"""
RACE = f"#deal=1&moves={WIN.replace(' ', '')}&time=95"


@pytest.fixture(params=["phone", "desktop", "keyboard"])
def sit(request, visit):
    """Like `visit`; the player's `click` uses the device's own way of pressing a button."""

    def sit(link="#deal=1", **options):
        player = visit(link, PHONE if request.param == "phone" else DESKTOP, **options)
        player.device = request.param
        return player

    return sit


def test_a_hint_shows_its_move_with_a_reason_and_the_length_of_the_win(sit):
    player = sit().click("Hint")
    player.sees("Wins in")
    plan = player.saved()["plan"].split()
    assert played(" ".join(plan)).status == "won"
    player.sees(re.compile(rf"^[A-Z].+ Wins in {len(plan)} moves"))
    assert player.marked("advised") == set(map(str, deal(1).cards_moved(Move.parse(plan[0]))))
    assert len(player.marked("aimed")) == 1
    player.hears("Hint: ")
    player.click("Play it").shows(played(plan[0]).position)
    assert player.marked("advised") == set()


def test_following_hints_wins_without_repeating_a_position_and_sets_no_record(visit):
    player = visit("#deal=617")
    for turn in range(80):
        player.press("h").sees("Wins in")
        game = player.press("p").wait().game()
        if game.status == "won":
            break
        if turn == 10:
            player.reload()
    assert len({position.key for position in game.positions}) == len(game.positions)
    expect(player.dialog("You won!")).to_contain_text("Won with hints")
    figures = player.press("Escape").statistics()
    assert (figures["Won"], figures["Fewest moves"], figures["Best time"]) == ("1", "–", "–")


def test_show_me_pauses_steps_and_lets_the_player_take_over(sit):
    player = sit(None)
    player.page.clock.install()
    player.open("#deal=1").click("Hint").sees("Wins in")
    player.page.clock.pause_at(player.page.evaluate("Date.now() / 1000") + 60)
    player.click("Show me").sees("to go")
    player.page.clock.run_for(1_800)
    player.reads("moves", "1").click("Pause")
    player.page.clock.run_for(10_000)
    player.click("Step").reads("moves", "2").click("Speed 1×").click("Play")
    player.page.clock.run_for(900)
    player.reads("moves", "3").press("1", "Escape").wait()
    player.page.clock.run_for(10_000)
    player.reads("moves", "3").shows(player.game().position)
    expect(player.page.get_by_role("button", name="Pause")).to_have_count(0)


def test_show_me_plays_to_the_win(visit):
    player = visit("", script=storing(deal=save(WIN[: WIN.index(" 46")])))
    player.press("s").sees("to go")
    player.click("Speed 1×").dialog("You won!")


def test_the_indicator_follows_each_move_and_stays_off_once_turned_off(sit):
    player = sit("#deal=14").reads("outlook-text", "Winnable")
    player.play(played("", 14), DEAD_END[:8])
    player.reads("outlook-text", "Lost").sees("No win is left")
    player.click("Outlook: Lost").reads("outlook-text", "Off").reload().reads("outlook-text", "Off")
    expect(player.page.locator("#notes")).to_be_empty()
    player.click("Hint").sees("No win is left")
    player.click("Back to winnable").reads("moves", "2").reads("outlook-text", "Off")


def test_back_to_the_last_winnable_position_is_reversed_by_one_redo(sit):
    player = sit("", script=storing(deal=save(DEAD_END, deal=14)))
    player.dialog("No move left")
    player.click("Back to the last winnable position").reads("moves", "2")
    player.reads("outlook-text", "Winnable").shows(played(DEAD_END[:5], 14).position)
    player.click("Redo").reads("moves", "4").has_status("stuck")


def test_review_marks_the_move_that_lost_and_shows_a_better_one(sit):
    player = sit("#deal=2")
    player.bring(export_of([lost(5, deal=14) | {"moves": DEAD_END}]).encode())
    player.menu("Statistics")
    review = player.click("Review Deal 14").dialog("Review of deal 14")
    expect(review.locator(".marker.losing")).to_have_count(1)
    player.click("Next move")
    expect(review).to_contain_text("No win is left from here")
    player.click("Move 3 lost the game")
    expect(review).to_contain_text(re.compile("Move 3: .+ to free cell C, which lost the game"))
    expect(review).to_contain_text(re.compile(r"Better: .+Shortest known win from here: \d+"))
    expect(review.locator(".arrows path")).to_have_count(2)
    player.click("Play from here").reads("deal", "14").reads("moves", "2")


def test_a_point_on_the_graph_is_chosen_by_pointer_or_by_arrows(visit):
    player = visit("", script=storing(deal=won(5)))
    player.dialog("You won!")
    review = player.click("Review").dialog("Review of deal 1")
    expect(review.locator(".line")).to_have_attribute("points", re.compile(r"^(\S+ ){39}100,100$"))
    graph = review.get_by_role("slider")
    box = graph.bounding_box()
    graph.click(position={"x": box["width"] - 3, "y": 10})
    expect(review).to_contain_text("Won in 39 moves")
    player.press("ArrowLeft")
    expect(review).to_contain_text("Shortest known win from here: 1 move")


def test_reviewing_a_game_before_its_end_asks_first_and_counts_as_a_hint(visit):
    player = visit().press("1", "c").wait()
    player.menu("Review", "Look before the end?")
    assert not player.click("Not now").saved()["hinted"]
    player.menu("Review", "Look before the end?")
    player.click("Look").dialog("Review of deal 1")
    assert player.saved()["hinted"]


def test_par_is_found_shown_and_stored(visit):
    player = visit().reads("par", re.compile(r"Par \d+"))
    player.reads("par", f"Par {player.saved()['par']}")


def test_beating_par_is_celebrated(sit):
    player = sit("", script=storing(deal=save(ALMOST, verdict="winnable", par=41)))
    player.play(played(ALMOST), LAST_MOVE)
    dialog = player.dialog("You won!")
    expect(dialog).to_contain_text("You beat par by 2!")
    assert player.figures(dialog)["Par"] == "41"
    expect(player.press("Escape").menu("Statistics")).to_contain_text("39 moves · par 41")


def test_a_new_deal_has_the_difficulty_that_was_asked_for(sit):
    player = sit("#deal=11982")
    player.menu("New deal")
    player.click("Hard Few ways through").reads("deal-facts", "Winnable · hard")
    assert rate(player.saved()["deal"]) == "hard"


def test_a_difficulty_that_so_few_cells_cannot_have_is_not_offered(visit):
    dialog = visit().menu("New deal")
    dialog.get_by_role("radio", name="1").check()
    expect(dialog.get_by_role("button", name="Easy")).to_be_disabled()
    dialog.get_by_role("radio", name="4").check()
    expect(dialog.get_by_role("button", name="Easy")).to_be_enabled()


def test_a_shared_win_becomes_a_score_to_beat_that_can_be_watched(sit):
    sender = sit("", script=storing(deal=won(5, time=95_000)) + ";" + SHARE_SHEET)
    sender.dialog("You won!")
    expect(sender.click("Share").dialog("Share")).to_contain_text("works only on this machine")
    text = sender.click("Share…").page.evaluate("shared")
    assert "deal 1 in 39 moves and 1:35" in text
    assert sender.address + RACE in text.split()

    receiver = sit(RACE)
    receiver.reads("par", "Beat 39").reads("rival-time", "Beat 1:35").shows(deal(1))
    receiver.reload().play(played(""), WIN)
    expect(receiver.dialog("You won!")).to_contain_text("You matched their 39 moves in 1:35")
    expect(receiver.click("Watch their game").dialog("Their game")).to_contain_text("Move 2:")


@pytest.mark.parametrize("link", [RACE.replace("72v4", ""), RACE.replace("4a", "41"), RACE[:60]])
def test_a_score_that_does_not_replay_is_dropped_and_the_deal_still_opens(visit, link):
    player = visit(link)
    player.sees("no score to beat")
    player.shows(deal(1))
    assert player.saved()["rival"] is None


def test_the_link_is_copied_without_the_score_if_the_player_prefers(visit):
    permissions = ["clipboard-read", "clipboard-write"]
    script = storing(deal=won(5)) + "; delete Navigator.prototype.share"
    player = visit("", script=script, permissions=permissions)
    player.dialog("You won!")
    dialog = player.click("Share").dialog("Share")
    dialog.get_by_label("Include my moves and time").uncheck()
    player.click("Copy link")
    expect(dialog.get_by_role("alert")).to_contain_text("Copied")
    lines = player.page.evaluate("navigator.clipboard.readText()").splitlines()
    assert lines[:2] == ["Try FreeCell deal 1.", f"{player.address}#deal=1"]


def test_a_board_is_copied_out_pasted_in_and_solved_with_no_clipboard_api(sit):
    player = sit("", script=storing(deal=won(5) | {"moves": WIN[:20]}) + ";" + NO_CLIPBOARD)
    dialog = player.menu("Share")
    player.click("Copy moves")
    expect(dialog.get_by_role("alert")).to_contain_text("moves")
    assert player.page.evaluate("copied") == WIN[:20]
    player.click("Copy board")
    expect(dialog.get_by_role("alert")).to_contain_text("board")
    text = player.page.evaluate("copied")
    assert text == str(played(WIN[:20]).position)
    player.press("Escape").menu("Choose a deal").get_by_label("Or paste a board").fill(text)
    player.click("Solve it").reads("deal", "Pasted").sees("to go")
    assert player.saved()["board"] == text


def test_a_bad_board_names_the_card_as_plain_text(visit):
    player = visit()
    dialog = player.menu("Choose a deal")
    clean = str(deal(1))
    for text, cause in [(clean[:-3], "TC is missing"), (clean.replace("2S", "<i>"), "<i>")]:
        dialog.get_by_label("Or paste a board").fill(text)
        player.click("Play")
        expect(dialog.get_by_role("alert")).to_contain_text(cause)
