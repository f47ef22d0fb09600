"""How quickly the table answers, in Chromium, against `freecell play` on loopback."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page, ViewportSize, sync_playwright

from freecell import deal
from freecell.solver import solve

SCREENS = {
    "phone": (ViewportSize(width=390, height=844), 2),
    "desktop": (ViewportSize(width=1440, height=900), 1),
}

# A frame has been drawn by the time that a task queued from its animation callback runs.
PROBES = """
window.drawn = () => new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
window.appears = (selector) => new Promise((done) => {
    const look = () => document.querySelector(selector) && (watch.disconnect(), done());
    const watch = new MutationObserver(look);
    watch.observe(document, {subtree: true, childList: true, attributes: true});
    look();
});
window.playable = appears("[data-status]:not([data-busy])").then(drawn);
"""
# From a key going down: whether the card is flying in the next frame, and when the view is in.
WATCH_MOVE = """(card) => {
    window.watched = new Promise((done) => addEventListener("keydown", async ({timeStamp}) => {
        const handled = performance.now() - timeStamp;
        const ready = appears("[data-status]:not([data-busy])").then(() => performance.now());
        await new Promise(requestAnimationFrame);
        const flying = document.querySelector(`[data-card="${card}"]`).getAnimations().length > 0;
        done({handled, flying, ready: await ready - timeStamp});
    }, {once: true}));
}"""
COUNT_FRAMES = """() => {
    window.times = [];
    const tick = (time) => times.push(time) && requestAnimationFrame(tick);
    requestAnimationFrame(tick);
}"""
OPEN_STATISTICS = """async () => {
    const items = [...document.querySelectorAll(".item")];
    const item = items.find(({textContent}) => textContent === "Statistics");
    const start = performance.now();
    item.click();
    await appears(".statistics .history li");
    return await drawn() - start;
}"""


@contextmanager
def server() -> Iterator[str]:
    command = [sys.executable, "-m", "freecell", "play", "--no-browser", "--port=0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        try:
            yield next(word for word in process.stdout.readline().split() if "://" in word)
        finally:
            process.terminate()


@contextmanager
def fresh_page(browser: Browser, screen: str) -> Iterator[Page]:
    """A page in a new profile, with nothing cached or stored."""
    viewport, scale = SCREENS[screen]
    with browser.new_context(viewport=viewport, device_scale_factor=scale) as context:
        context.add_init_script(PROBES)
        page = context.new_page()
        page.wait_for_timeout(1000)  # The browser's own window takes most of a second to start.
        yield page


def settle(page: Page) -> None:
    """Wait for the searches that follow the opening of a deal."""
    page.locator("#par:not(:empty)").wait_for()
    page.wait_for_timeout(300)


def saved_game(moves: str, **fields: Any) -> dict[str, Any]:
    unset = dict.fromkeys(["board", "day", "left", "win", "verdict", "difficulty", "par", "rival"])
    game = {"version": 1, "id": "game", "deal": 1, "cells": 4, "moves": moves, "undone": ""}
    progress = {"plan": "", "time": 0, "hinted": False, "started": 1, "updated": 1}
    return unset | game | progress | fields


def first_load(page: Page, address: str) -> tuple[float, float]:
    page.goto(address)
    milliseconds = page.evaluate("playable")
    settle(page)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.encodedBodySize ?? 0)")
    return milliseconds, sum(sizes) / 1000


def moves(page: Page, address: str, length: int) -> str:
    """One card goes to a cell and back, at the end of a game of `length` moves."""
    save = json.dumps(saved_game(" ".join(["8a", "87", *["7b", "b7"] * length][:length])))
    page.add_init_script(f"localStorage['freecell.deal'] = {json.dumps(save)}")
    page.goto(address)
    settle(page)
    results = []
    for pick_up, put_down in [("7", "c"), ("00", "7")] * 15:
        page.keyboard.type(pick_up)
        if put_down == "c":
            page.keyboard.press("ArrowDown")
        page.evaluate(WATCH_MOVE, "7D")
        page.keyboard.press(put_down)
        results.append(page.evaluate("watched"))
        page.wait_for_timeout(260)
    handled, ready = (median(result[key] for result in results) for key in ("handled", "ready"))
    flying = sum(result["flying"] for result in results)
    return (
        f"{flying} of {len(results)} start in the next frame; "
        f"handled in {handled:.0f} ms, ready for the next in {ready:.0f} ms"
    )


def dragging(page: Page, address: str) -> str:
    page.goto(f"{address}#deal=1")
    settle(page)
    box = page.locator("[data-card='6S']").bounding_box()
    assert box
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.mouse.move(box["x"] + 20, box["y"] + 10)
    page.mouse.down()
    page.evaluate(COUNT_FRAMES)
    for x, y in [(7, 0.2), (0, 0.5), (7, 1.2), (0, 1)]:
        page.mouse.move(box["x"] + x * box["width"], y * box["y"], steps=60)
    times = page.evaluate("times")
    return f"{1000 * (len(times) - 1) / (times[-1] - times[0]):.1f} frames a second"


def statistics(page: Page, address: str) -> str:
    line = " ".join(map(str, solve(deal(1)).moves or ()))
    win = {"moves": line, "time": 90_000, "hinted": False, "day": "2027-01-01"}
    games = [
        saved_game(line, id=f"g{n}", win=win | {"at": n * 7919 % 10_007}) for n in range(10_000)
    ]
    page.goto(f"{address}#deal=2")
    settle(page)
    page.evaluate("async (games) => (await import('./js/store/history.js')).record(games)", games)
    page.reload()
    settle(page)
    page.keyboard.press("m")
    page.wait_for_timeout(400)
    milliseconds = page.evaluate(OPEN_STATISTICS)
    assert page.locator(".figures dd").first.inner_text() == "10,000"
    return f"{milliseconds:.0f} ms"


def main() -> None:
    measures: dict[str, Callable[[Page, str], str]] = {
        "Moves in a short game": lambda page, address: moves(page, address, 2),
        "Moves in a 5,000-move game": lambda page, address: moves(page, address, 5_000),
        "Dragging, CPU slowed 4 times": dragging,
        "Statistics of 10,000 games": statistics,
    }
    with server() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen in SCREENS:
            loads = []
            for _ in range(5):
                with fresh_page(browser, screen) as page:
                    loads.append(first_load(page, address))
            milliseconds, kilobytes = map(median, zip(*loads, strict=True))
            print(f"{screen}\n  First playable frame: {milliseconds:.0f} ms; {kilobytes:.0f} kB")
            for name, measure in measures.items():
                with fresh_page(browser, screen) as page:
                    print(f"  {name}: {measure(page, address)}", flush=True)


if __name__ == "__main__":
    main()
