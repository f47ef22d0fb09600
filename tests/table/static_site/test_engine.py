"""Python in the browser's workers."""

import json
from random import Random
from threading import Event

import pytest
from table.player import Player

from freecell import Game, deal
from freecell.coach import quick_verdict
from freecell.web import api

CALL_ALL = """async (calls) => {
    const { call } = await import("./js/transport.js");
    const answers = [];
    for (const [name, request] of calls) {
        answers.push(await call(name, request).catch((error) => `${error.name}: ${error.message}`));
    }
    return answers;
}"""


@pytest.fixture
def long_search():
    """A call that takes many seconds: the review of a long game that is never lost."""
    game, rng = Game(deal(164)), Random(1)
    for _ in range(2_000):
        now = game.position
        move = rng.choice(list(now.moves()))
        if now.play(move).home < 10 and quick_verdict(now.play(move)) == "winnable":
            game.play(move)
    return ["review", {"deal": 164, "moves": " ".join(map(str, game.moves))}]


def engine_file(host, name):
    [path] = (path for path in host.files if path.endswith(f"/{name}"))
    return path


def test_the_solver_gives_the_same_verdicts_and_lines_as_the_native_one(visit):
    calls = [("hint", {"deal": number}) for number in (*range(1, 201), 11982, 6_000_000_000)]
    calls += [("hint", {"deal": number, "cells": 2}) for number in range(1, 11)]
    calls += [("par", {"deal": 617}), ("assess", {"deal": 178}), ("today", {"day": "2027-01-05"})]
    native = [json.loads(json.dumps(api.call(*call))) for call in calls]
    assert {answer.get("verdict") for answer in native} >= {"winnable", "impossible"}
    assert visit().page.evaluate(CALL_ALL, calls) == native


def test_bad_input_is_refused_in_the_same_words_as_by_the_server(visit):
    calls = [
        ("view", {"deal": 0}),
        ("hint", {"deal": 1, "moves": "12"}),
        ("choose", {"text": "\ufeffA♠ 2♥ \ud83d"}),
        ("today", {"day": "tomorrow"}),
        ("nothing", {}),
    ]
    expected = []
    for call in calls:
        with pytest.raises(ValueError, match=r".") as refusal:
            api.call(*call)
        expected.append(f"Refusal: {refusal.value}")
    assert visit().page.evaluate(CALL_ALL, calls) == expected


def test_a_long_search_delays_no_move_and_can_be_given_up(visit, long_search):
    player = visit()
    player.page.evaluate(
        """async ([name, request]) => {
            const { call } = await import("./js/transport.js");
            await call("verdict", { deal: 1 });
            window.search = new AbortController();
            window.outcome = "running";
            call(name, request, search).then(() => (outcome = "done"), (e) => (outcome = e.name));
        }""",
        long_search,
    )
    game = player.play(Game(deal(1)), "6a 6b")
    player.shows(game.position)
    assert player.page.evaluate("outcome") == "running"
    workers = set(player.page.workers)
    player.page.evaluate("search.abort()")
    player.press("h").sees("Wins in")
    assert player.page.evaluate("outcome") == "AbortError"
    # Chromium takes two seconds to end a busy worker.
    for _ in range(200):
        if ended := workers - set(player.page.workers):
            break
        player.page.wait_for_timeout(100)
    assert ended, "the search was left to run to its end"


def test_a_saved_game_shows_before_the_engine_starts_and_keeps_the_input(visit):
    player = visit(service_workers="block")
    game = player.play(Game(deal(1)), "1a")
    player.wait().page.context.route("**/*.wasm", lambda _: None)
    player.page.reload()
    player.page.locator("#table:not(.undealt)").wait_for()
    assert player.piles()["a"] == ["6S"]
    player.play(game, "6b", by="keys")
    assert player.piles()["b"] == []
    player.page.context.unroute("**/*.wasm")
    player.shows(game.position)


def test_keys_pressed_before_the_first_deal_shows_are_kept(visit, host):
    arrival = host.held[engine_file(host, "freecell.zip")] = Event()
    player = visit(None)
    player.page.goto(f"{host.address}#deal=1")
    game = player.play(Game(deal(1)), "6a")
    assert player.page.locator("#table.undealt").is_visible()
    arrival.set()
    player.shows(game.position)


@pytest.mark.parametrize(
    "name", ["worker.js", "pyodide.asm.wasm", "python_stdlib.zip", "freecell.zip"]
)
def test_a_download_that_fails_is_reported_and_tried_again(browser, host, name):
    path = engine_file(host, name)
    content = host.files.pop(path)
    with browser.new_context() as context:
        player = Player(context.new_page(), host.address)
        player.page.goto(f"{host.address}#deal=1")
        player.page.locator("#notes .trouble").wait_for()
        host.files[path] = content
        player.shows(deal(1))
