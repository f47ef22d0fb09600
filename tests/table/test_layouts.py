"""What is on screen at each size, measured in the browser."""

from itertools import combinations, pairwise

import pytest
from table.examples import laid_out, link_to, save, storing

SIZES = {
    (320, 568): 36,
    (390, 844): 44,
    (844, 390): 44,
    (820, 1180): 80,
    (1440, 900): 120,
    (2560, 1440): 180,
}
"""Each size, with the least width of a card."""

NINETEEN = "7C 7D 4H 9D 5H 8S 6D KH QS JH TS 9H 8C 7H 6S 5D 4S 3D 2S"
FOURTEEN = "QD TC QH TD 3C 9S 4C JC 5C TH 8H JS 6C 3H"

# The ink of each rank, from the font's own measurements, and the box of each suit.
INDEXES = """() => Object.fromEntries([...document.querySelectorAll("[data-card]")].map((card) => {
    const rank = card.querySelector(".rank"), style = getComputedStyle(rank);
    const pen = document.createElement("canvas").getContext("2d");
    pen.font = `700 1000px ${style.fontFamily}`;
    const ink = pen.measureText(rank.textContent), scale = parseFloat(style.fontSize) / 1000;
    const box = rank.getBoundingClientRect();
    const baseline = box.top + box.height / 2
        + (ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) * scale / 2;
    return [card.dataset.card, {
        top: baseline - ink.actualBoundingBoxAscent * scale,
        bottom: baseline + ink.actualBoundingBoxDescent * scale,
        right: box.right,
        suit: card.querySelector(".suit").getBoundingClientRect().toJSON(),
    }];
}))"""
FURNITURE = """() => [...document.querySelectorAll(".score p > *, #outlook, .shelf button")]
    .filter((element) => element.textContent)
    .map((element) => ({
        ...element.getBoundingClientRect().toJSON(),
        clipped: element.scrollWidth > element.clientWidth + 1,
    }))"""
SCROLLS = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def check_nothing_is_clipped_or_overlaps(player, size, margins=(0, 0, 0, 0)):
    top, right, bottom, left = margins
    furniture = player.page.evaluate(FURNITURE)
    apart = [*player.boxes("place").values(), *furniture]
    assert not player.page.evaluate(SCROLLS)
    assert not any(box["clipped"] for box in furniture)
    assert not [pair for pair in combinations(apart, 2) if overlap(*pair)]
    for box in [*apart, *player.boxes().values()]:
        assert left <= box["left"] < box["right"] <= size[0] - right
        assert top <= box["top"] < box["bottom"] <= size[1] - bottom


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_long_columns_stay_legible(visit, size):
    position = laid_out(FOURTEEN, NINETEEN)
    player = visit(link_to(position), size)
    player.page.evaluate("document.fonts.ready")
    player.shows(position)
    check_nothing_is_clipped_or_overlaps(player, size)
    cards, indexes = player.boxes(), player.page.evaluate(INDEXES)
    assert cards["AC"]["width"] >= SIZES[size]

    def whole(card, cover):
        rank, suit = indexes[card], indexes[card]["suit"]
        inside = (
            cards[card]["top"] <= min(rank["top"], suit["top"]) and rank["right"] <= suit["left"]
        )
        full_size = suit["height"] == pytest.approx(indexes["AC"]["suit"]["height"], abs=0.1)
        return (
            inside
            and full_size
            and max(rank["bottom"], suit["bottom"]) <= cards[cover]["top"] + 0.5
        )

    def hidden(column):
        names = column.split()
        return {card for card, cover in pairwise(names) if not whole(card, cover)}

    assert hidden(FOURTEEN) == set()
    assert hidden(NINETEEN) <= set(NINETEEN.split()[8:])
    if size in [(390, 844), (844, 390)]:
        assert min(index["bottom"] - index["top"] for index in indexes.values()) >= 14


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_longest_figures_fit_beside_the_cards(visit, size):
    rival = {"moves": " ".join(["1a"] * 120), "time": 3_599_000}
    game = save(
        deal=2**33 - 1, time=7_200_000, verdict="winnable", difficulty="medium", rival=rival
    )
    player = visit("", size, script=storing(deal=game))
    check_nothing_is_clipped_or_overlaps(player, size)


@pytest.mark.parametrize(
    ("size", "margins"), [((390, 844), (47, 0, 34, 0)), ((844, 390), (0, 47, 21, 47))], ids=str
)
def test_a_phones_notch_and_home_bar_cover_nothing(visit, size, margins):
    player = visit(None, size)
    insets = dict(zip(["top", "right", "bottom", "left"], margins, strict=True))
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    check_nothing_is_clipped_or_overlaps(player.open("#deal=1"), size, margins)
    assert player.boxes()["AC"]["width"] >= 44


@pytest.mark.parametrize("size", [(390, 844), (844, 390), (1440, 900)], ids=str)
def test_the_left_handed_layout_swaps_cells_and_foundations(visit, size):
    player = visit(size=size)
    before = player.boxes("place")
    assert before["d"]["right"] < before["hC"]["left"]
    assert (before["a"]["right"] < before["1"]["left"]) == (size == (844, 390))
    player.menu("Settings").get_by_label("Left-handed layout").check()
    after = player.press("Escape").reload().boxes("place")
    assert after["hS"]["right"] < after["a"]["left"]
    check_nothing_is_clipped_or_overlaps(player, size)


@pytest.mark.server
def test_the_first_load_is_at_most_150_kilobytes(visit):
    player, requests = visit(None), []
    player.page.on("request", lambda request: requests.append(request))
    player.open("#deal=1").click("Menu").dialog("FreeCell")
    files = [request for request in requests if request.method == "GET"]
    assert any(request.url.endswith("KS.svg") for request in files)
    assert sum(request.sizes()["responseBodySize"] for request in files) <= 150_000
