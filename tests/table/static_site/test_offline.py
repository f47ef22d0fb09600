"""Installing, playing with no network, and updates."""

import struct

import pytest
from table.player import PHONE

from freecell import Game, deal
from scripts.site_build import app

STORED = "() => navigator.serviceWorker.controller"
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === "installing") await new Promise((done) => setTimeout(done, 20));
    return worker?.state ?? "redundant";
}"""
OLD, NEW = {"page": False, "style": False}, {"page": True, "style": True}


@pytest.fixture(scope="module")
def next_release(site_engine):
    """The site again, with a change to the page and another to a style sheet."""
    table = app.read_table()
    table["index.html"] += b"<i id='next-release'></i>"
    table["css/page.css"] += b"/* next release */"
    return app.build_app(site_engine, table)


def stored(player):
    player.page.wait_for_function(STORED)
    return player


def release(player):
    """Which of the page and its style sheet come from the next release."""
    style = player.page.evaluate("async () => (await fetch('css/page.css')).text()")
    return {
        "page": player.page.locator("#next-release").count() > 0,
        "style": "next release" in style,
    }


def reopened(player):
    """Closes the page, as when the app is closed, and opens it once the old release has gone."""
    context = player.page.context
    outside = context.new_page()
    outside.goto(player.address.removesuffix("/") + "-elsewhere")
    player.page.close()
    outside.evaluate("""async () => {
        const [registration] = await navigator.serviceWorker.getRegistrations();
        while (registration.waiting || registration.active.state !== "activated") {
            await new Promise((done) => setTimeout(done, 20));
        }
    }""")
    player.page = outside
    return player.open()


def test_a_deal_is_won_by_hints_with_the_network_off(visit, host):
    first = stored(visit(size=PHONE))
    context = first.page.context
    context.new_cdp_session(first.page).send("Network.clearBrowserCache")
    context.set_offline(True)
    host.files = {}
    first.page.close()
    first.page = context.new_page()
    player = first.open("?from=home#deal=617")
    player.menu("How to play")
    player.press("Escape")
    while player.wait().game().status != "won":
        player.click("Hint").click("Play it")
    player.has_status("won")


def test_the_page_asks_only_for_files_of_its_own_folder_and_for_each_once(visit, host):
    player, asked = visit(None), []
    player.page.context.on("request", lambda request: asked.append(request.url))
    stored(player.open("#deal=1")).press("h").sees("Wins in")
    assert any(url.endswith(".wasm") for url in asked)
    paths = {url.removeprefix(host.address) or "index.html" for url in asked if url[:5] != "data:"}
    assert paths <= set(host.files)
    assert host.sent.count(next(path for path in host.files if path.endswith(".wasm"))) == 1


def test_the_browser_finds_the_app_fit_to_install(visit, host):
    player = stored(visit())
    found = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == host.address
    assert manifest["display"] == "kStandalone"
    sizes = set()
    for icon in manifest["icons"]:
        picture = host.files[icon["url"].removeprefix(host.address)]
        assert "{}x{}".format(*struct.unpack(">II", picture[16:24])) == icon["sizes"]
        sizes.add(icon["sizes"])
    assert sizes == {"192x192", "512x512"}


def test_an_update_waits_for_the_game_to_close_and_keeps_its_save(visit, host, next_release):
    player = stored(visit())
    game = player.play(Game(deal(1)), "6a")
    host.files = next_release
    host.sent.clear()
    assert player.page.evaluate(UPDATE) == "installed"
    assert set(host.sent) == {"service-worker.js", "index.html", "css/page.css", "js/build.js"}

    player.play(game, "6b")
    player.shows(game.position)
    assert release(player) == OLD
    second = player.another_tab()
    assert release(second) == OLD
    second.page.close()

    assert release(reopened(player)) == NEW
    player.shows(game.position)
    assert len(player.page.evaluate("caches.keys()")) == 1


def test_a_half_published_update_is_not_taken(visit, host, site_files, next_release):
    player = stored(visit())
    host.files = next_release | {"css/page.css": site_files["css/page.css"]}
    assert player.page.evaluate(UPDATE) == "redundant"
    assert release(reopened(player)) == OLD

    host.files = next_release
    assert player.page.evaluate(UPDATE) == "installed"
    assert release(reopened(player)) == NEW


def test_an_update_leaves_other_apps_caches_alone(visit, host, next_release):
    player = stored(visit())
    player.page.evaluate("caches.open('freecell of another folder').then(() => {})")
    host.files = next_release
    player.page.evaluate(UPDATE)
    assert "freecell of another folder" in reopened(player).page.evaluate("caches.keys()")
