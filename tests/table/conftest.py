import os
import shutil

import pytest
from playwright.sync_api import sync_playwright
from table.player import DESKTOP, Player, Server

from benchmarks.static_host import serving
from scripts.site_build.app import build_app
from scripts.site_build.engine import WrongPythonError, build_engine


def pytest_generate_tests(metafunc):
    """With TRANSPORTS=both, each test runs against `freecell play` and against the static site.

    The site starts Python afresh for every test, so by default only the storm runs against both.
    """
    if "transport" in metafunc.fixturenames:
        wanted = os.getenv("TRANSPORTS") == "both" or metafunc.definition.path.stem == "test_storm"
        both = wanted and not metafunc.definition.get_closest_marker("server")
        transports = ["by_server", "by_site"] if both else ["by_server"]
        metafunc.parametrize("transport", transports, scope="session")


@pytest.fixture(scope="session")
def address(transport, request):
    """Where the table is served, ending in a slash."""
    site = transport == "by_site"
    with serving(request.getfixturevalue("site_files")) if site else Server() as server:
        yield server.address


@pytest.fixture(scope="session")
def site_engine():
    try:
        return build_engine()
    except WrongPythonError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def site_files(site_engine):
    return build_app(site_engine)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=["--disable-background-networking", "--disable-component-update"],
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, address):
    """Opens the table in a new profile. Any error in its pages fails the test."""
    contexts, errors = [], []

    def visit(link="#deal=1", size=DESKTOP, *, motion=False, script=None, at=address, **options):
        context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        contexts.append(context)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda error: errors.append(error.error))
        if script:
            context.add_init_script(script)
        player = Player(context.new_page(), at)
        return player if link is None else player.open(link)

    yield visit
    for context in contexts:
        context.close()
    assert not errors
