from pathlib import Path

import pytest
from playwright.sync_api import expect
from table.examples import DEAD_END, WIN, export_of, lost, save, storing, won
from table.player import DESKTOP, PHONE

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
DIALOGS = {
    "New deal": "New deal",
    "Choose a deal": "Choose a deal",
    "Calendar": "Daily deals",
    "Review": "Review of deal 1",
    "Share": "Share",
    "Statistics": "Statistics",
    "How to play": "How to play",
    "Strategy": "Strategy",
    "Settings": "Settings",
}
FOCUS_IS_VISIBLE = """() => {
    const {outlineStyle, outlineWidth} = getComputedStyle(document.activeElement);
    const {width, top, bottom} = document.activeElement.getBoundingClientRect();
    const onScreen = width > 1 && bottom > 0 && top < innerHeight;
    return onScreen && outlineStyle !== "none" && parseFloat(outlineWidth) > 0;
}"""


def violations(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(AXE.read_text("utf-8"))
    found = player.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [
        (each["id"], node["html"], node["failureSummary"])
        for each in found
        for node in each["nodes"]
    ]


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
def test_axe_finds_nothing_on_the_table_or_in_any_dialog(visit, size):
    player = visit("", size, script=storing(deal=save(WIN[:20], hinted=True)))
    player.bring(export_of([won(5, day="2027-01-01"), lost(6)]).encode())
    player.press("h").sees("Wins in")
    assert violations(player) == []
    player.press("s").sees("to go")
    player.click("Pause")
    assert violations(player) == []
    player.press("Escape", "?").dialog("Keys")
    assert violations(player) == []
    player.press("Escape", "m").dialog("FreeCell")
    assert violations(player) == []
    player.press("Escape")
    for item, title in DIALOGS.items():
        dialog = player.menu(item, title)
        if item in ("Review", "How to play", "Strategy"):
            dialog.locator(".plot svg, figure .card").last.wait_for(state="attached")
        assert violations(player) == [], title
        player.press("Escape")
    player.go("#deal=2").dialog("Switch to deal 2?")
    assert violations(player) == []


@pytest.mark.parametrize(
    ("game", "title"), [(won(5), "You won!"), (save(DEAD_END, deal=14), "No move left")]
)
def test_axe_finds_nothing_at_the_end_of_a_game(visit, game, title):
    player = visit("", PHONE, script=storing(deal=game))
    player.dialog(title)
    assert violations(player) == []
    assert violations(player.press("Escape")) == []


def test_focus_is_always_visible(visit):
    player = visit("", script=storing(deal=save(WIN[:20], hinted=True)))
    page, player.device = player.page, "keyboard"

    def tab_round():
        for _ in range(10):
            in_the_browsers_own_controls = page.evaluate("document.activeElement === document.body")
            assert in_the_browsers_own_controls or page.evaluate(FOCUS_IS_VISIBLE)
            player.press("Tab")

    player.press("Tab")
    tab_round()
    player.focus("3")
    assert player.marked("chosen") == {player.piles()["3"][-1]}
    for item, title in DIALOGS.items():
        player.press("m").dialog("FreeCell")
        player.click(item).dialog(title)
        assert page.evaluate(FOCUS_IS_VISIBLE), title
        tab_round()
        player.press("Escape")


def test_focus_returns_after_each_dialog(visit):
    """Apart from the test above, since a Tab through the browser's own controls may land late."""
    player = visit("", script=storing(deal=save(WIN[:20], hinted=True))).focus("3")
    for item, title in DIALOGS.items():
        for key in "Escape", "Enter":
            player.press("m").dialog("FreeCell").get_by_role("button", name=item).press("Enter")
            player.dialog(title).get_by_role("button", name="Close").press(key)
            expect(player.page.locator("[data-place='3']")).to_be_focused()


def test_only_the_live_table_names_its_cards_and_places(visit):
    player = visit()
    pictures = player.menu("How to play").locator("figure .card")
    expect(pictures).to_have_count(4 * 52)
    counts = [player.page.locator(f"[data-{name}]").count() for name in ("card", "place", "status")]
    assert counts == [52, 16, 1]
