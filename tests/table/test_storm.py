import random

import pytest
from table.player import DESKTOP, PHONE

KEYS = [*"123456780cfffuurhp", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]


@pytest.mark.parametrize(("seed", "size"), [(1, PHONE), (2, DESKTOP)])
def test_after_a_storm_of_input_the_page_equals_a_replay_of_its_save(visit, seed, size):
    rng, player = random.Random(seed), visit(f"#deal={seed + 4}", size, motion=True)
    page, places = player.page, list(player.boxes("place").values())
    card_height, most = min(place["height"] for place in places), 0

    def somewhere():
        place = rng.choice(places)
        depth = min(place["height"], 3.2 * card_height)
        return place["x"] + place["width"] * rng.random(), place["y"] + depth * rng.random() ** 0.4

    def drag():
        page.mouse.move(*somewhere())
        page.mouse.down()
        page.mouse.move(*somewhere(), steps=2)
        if rng.random() < 0.2:
            player.press(rng.choice(KEYS))
        page.mouse.up()

    actions = {
        lambda: page.touchscreen.tap(*somewhere()): 20,
        lambda: page.mouse.dblclick(*somewhere()): 15,
        lambda: player.press(rng.choice(KEYS), rng.choice(KEYS)): 40,
        drag: 20,
        page.reload: 1,
    }
    for _ in range(4):
        for action in rng.choices([*actions], [*actions.values()], k=60):
            action()
            if page.get_by_role("dialog").count():
                player.press("Escape", "u")
        game = player.press("Escape").wait().game()
        player.shows(game.position)
        player.reads("moves", str(len(game.moves))).has_status(game.status)
        assert player.marked("carried") == set()
        most = max(most, len(game.moves))
    assert most > 2
