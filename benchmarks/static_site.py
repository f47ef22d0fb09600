"""Times the static site in Chromium, and weighs a first visit.

python -m benchmarks.static_site [--visits N]
"""

import gzip
import shutil
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.static_host import Host, serving
from scripts.site_build.app import build_app
from scripts.site_build.engine import build_engine

_BROWSER_START_MS = 2_000  # Chromium keeps both cores busy for a while after its window opens.

# Parks a card as soon as the cards show, and notes when things first show.
_WATCH = """
const marks = (window.marks = {});
const mark = (name) => requestAnimationFrame(() => (marks[name] ??= performance.now()));
let movesAtFirst;
new MutationObserver(() => {
  const moves = document.querySelector("#moves")?.textContent;
  if (!document.querySelector("#table.table:not(.undealt)")) return;
  mark("cards");
  if (movesAtFirst === undefined) {
    movesAtFirst = moves;
    const column = document.querySelector("[data-place='1']");
    column.focus();
    column.dispatchEvent(new KeyboardEvent("keydown", { key: "c", bubbles: true }));
  } else if (Number(moves) > Number(movesAtFirst)) mark("move");
}).observe(document, { subtree: true, childList: true, attributes: true });
"""
_PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_HINTS = """async (deals) => {
  const { call } = await import("./js/transport.js");
  const times = [];
  for (const deal of deals) {
    const moves = [];
    let plan = [];
    do {
      const started = performance.now();
      const hint = await call("hint", { deal, moves: moves.join(" "), plan: plan.join(" ") });
      times.push(performance.now() - started);
      moves.push(hint.move);
      plan = hint.plan.slice(1);
    } while (plan.length);
  }
  return times;
}"""


@contextmanager
def browser_page(playwright: Playwright, profile: str) -> Iterator[Page]:
    """A newly started browser, which keeps only what it has stored in `profile`."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=["--disable-background-networking", "--disable-component-update"],
        viewport={"width": 390, "height": 844},
    ) as context:
        context.add_init_script(_WATCH)
        context.pages[0].wait_for_timeout(_BROWSER_START_MS)
        yield context.pages[0]


def visit(page: Page, host: Host) -> dict[str, float]:
    page.goto(f"{host.address}#deal=617")
    page.wait_for_function("() => marks.move && navigator.serviceWorker.controller")
    marks = page.evaluate("marks")
    painted = page.evaluate(_PAINTED)
    return {"table painted": painted, "cards shown": marks["cards"], "move made": marks["move"]}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5, help="of each kind")
    visits = parser.parse_args().visits
    times: dict[str, list[float]] = defaultdict(list)
    with serving(build_app(build_engine())) as host, sync_playwright() as playwright:
        for _ in range(visits):
            host.sent.clear()
            with TemporaryDirectory() as profile:
                for kind in "First visit", "Return visit":
                    with browser_page(playwright, profile) as page:
                        for name, ms in visit(page, host).items():
                            times[f"{kind}, {name}"].append(ms)
        fetched = sum(len(gzip.compress(host.files[path], 6)) for path in host.sent)
        with TemporaryDirectory() as profile, browser_page(playwright, profile) as page:
            visit(page, host)
            page.wait_for_function("() => document.querySelector('#par').textContent")
            times["Hint"] = page.evaluate(_HINTS, list(range(1, 11)))
    print("| Measure | Times | Median, ms | Longest |\n|---|---|---|---|")
    for name, each in times.items():
        print(f"| {name} | {len(each)} | {median(each):,.0f} | {max(each):,.0f} |")
    print(f"\nThe two visits fetch {fetched / 1e6:.2f} MB with gzip.")


if __name__ == "__main__":
    main()
