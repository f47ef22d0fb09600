"""Plays at the table as a person does: by what is on screen, with real input events."""

import json
import subprocess
import sys

from playwright.sync_api import expect

from freecell import Game, Move, deal
from freecell.notation import read_board
from freecell.web.api.views import board

PHONE, SIDEWAYS, DESKTOP = (390, 844), (844, 390), (1440, 900)

expect.set_options(timeout=20_000)

_BOXES = """(attribute) => Object.fromEntries(
    [...document.querySelectorAll(`[data-${attribute}]:not([hidden])`)].map((element) => [
        element.dataset[attribute],
        {...element.getBoundingClientRect().toJSON(), z: Number(getComputedStyle(element).zIndex)},
    ]))"""


class Server:
    """`freecell play` on a port of its own."""

    def __init__(self):
        self.port = 0

    def __enter__(self):
        command = [sys.executable, "-m", "freecell", "play", "--no-browser", f"--port={self.port}"]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        words = self.process.stdout.readline().split()
        self.port = int(next(w for w in words if "://" in w).split(":")[2].split("/")[0])
        self.address = f"http://127.0.0.1:{self.port}/"
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()


class Player:
    device = "desktop"
    """How buttons are pressed: `desktop` clicks, `phone` taps, and `keyboard` tabs to them."""

    def __init__(self, page, address):
        self.page, self.address = page, address

    def open(self, link=""):
        self.page.goto(self.address + link)
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def another_tab(self, link=""):
        return Player(self.page.context.new_page(), self.address).open(link)

    def wait(self):
        """Until every input has been dealt with and every card has landed."""
        self.page.locator("[data-status]:not([data-busy])").wait_for(state="attached")
        self.page.evaluate("""async () => {
            const flights = () => [...document.querySelectorAll("[data-card]")]
                .flatMap((card) => card.getAnimations());
            while (flights().length) await Promise.allSettled(flights().map((a) => a.finished));
        }""")
        return self

    # What is on screen

    def boxes(self, attribute="card"):
        return self.page.evaluate(_BOXES, attribute)

    def piles(self):
        """The cards drawn in each place, from the bottom up."""
        cards, piles = self.boxes(), {}
        for name, place in self.boxes("place").items():
            here = [
                card
                for card, box in cards.items()
                if abs(box["x"] - place["x"]) < 1
                and place["top"] - 1 < box["top"]
                and box["bottom"] < place["bottom"] + 1
            ]
            piles[name] = sorted(here, key=lambda card: cards[card]["z"])
            tops = [cards[card]["top"] for card in piles[name]]
            assert tops == sorted(tops)
        return piles

    def shows(self, position):
        assert self.wait().piles() == board(position)["piles"]

    def marked(self, name):
        script = "(all) => all.map(({dataset}) => dataset.card ?? dataset.place)"
        return set(self.page.locator(f"#table > .{name}").evaluate_all(script))

    def sees(self, text):
        expect(self.page.locator("#notes")).to_contain_text(text)

    def hears(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def reads(self, name, text):
        """One of the figures beside the cards."""
        expect(self.page.locator(f"#{name}")).to_have_text(text)
        return self.wait()

    def has_status(self, status):
        expect(self.page.locator("[data-status]")).to_have_attribute("data-status", status)

    def dialog(self, name):
        dialog = self.page.get_by_role("dialog", name=name)
        dialog.wait_for()
        return dialog

    def figures(self, dialog):
        labels, values = (
            dialog.locator(f".figures {tag}").all_inner_texts() for tag in ("dt", "dd")
        )
        return dict(zip(labels, values, strict=True))

    def statistics(self):
        figures = self.figures(self.menu("Statistics"))
        self.press("Escape")
        return figures

    # What is saved

    def saved(self, key="deal"):
        return json.loads(self.page.evaluate("(key) => localStorage[key]", f"freecell.{key}"))

    def game(self, key="deal"):
        """The saved game, replayed through the rules."""
        save = self.saved(key)
        cells = save["cells"]
        start = deal(save["deal"], cells) if save["deal"] else read_board(save["board"], cells)
        return Game(start, save["moves"].split())

    # Input

    def point(self, name):
        """A point on the top edge of a card, or on whatever is at the end of a place."""
        if len(name) == 2 and name[0] != "h":
            box = self.boxes()[name]
            return box["x"] + box["width"] / 2, box["y"] + 6
        cards = self.piles()[name]
        box = self.boxes()[cards[-1]] if cards else self.boxes("place")[name]
        return box["x"] + box["width"] / 2, box["y"] + 12

    def lift(self, card, to):
        start, end = self.point(card), self.point(to) if isinstance(to, str) else to
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=2)

    def drag(self, card, to):
        self.lift(card, to)
        self.page.mouse.up()
        return self.wait()

    def tap(self, *names):
        for name in names:
            self.page.touchscreen.tap(*self.point(name))
        return self.wait()

    def double_click(self, card):
        self.page.mouse.dblclick(*self.point(card))
        return self.wait()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self

    def click(self, name):
        """A button of the uppermost dialog, or else of the table."""
        dialogs = self.page.get_by_role("dialog")
        scope = dialogs.last if dialogs.count() else self.page
        button = scope.get_by_role("button", name=name, exact=True)
        if self.device == "keyboard":
            self._tab_to(button)
        else:
            button.tap() if self.device == "phone" else button.click()
        return self

    def menu(self, item, title=None):
        self.click("Menu").dialog("FreeCell")
        self.click(item)
        return None if title is False else self.dialog(title or item)

    def go(self, link):
        """Changes the address in the open page."""
        self.page.evaluate("(link) => { location.hash = link }", link)
        return self

    def bring(self, content):
        """Imports bytes or a path, and returns what the settings dialog says."""
        dialog = self.menu("Settings")
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        dialog.locator("[type=file]").set_input_files(file if type(content) is bytes else content)
        message = dialog.locator("[role=alert]:not(:empty)").inner_text()
        self.press("Escape")
        return message

    def _tab_to(self, button):
        for _ in range(40):
            if button.evaluate("(button) => button === document.activeElement"):
                return self.press("Enter")
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {button}")

    def focus(self, place):
        """Reaches a place with the arrow keys alone."""
        for _ in range(17):
            if self.page.evaluate("document.activeElement.dataset.place") == place:
                return self
            self.press("ArrowRight")
        raise AssertionError(f"the arrows never reach {place}")

    def play(self, game, moves, by="keys"):
        """Makes the moves both at the table and in `game`."""
        for move in map(Move.parse, moves.split()) if isinstance(moves, str) else moves:
            cards = game.position.cards_moved(move)
            first = str(cards[0])
            target = f"h{first[1]}" if move.target == "h" else move.target
            if by == "drag":
                self.drag(first, target)
            elif by == "tap":
                self.tap(first, target)
            else:
                self._type(game.position, move, len(cards))
            game.play(move)
        return game

    def _type(self, position, move, count):
        source, target, _ = move
        if source.isdigit():
            self.press(source, *["ArrowDown"] * (len(position.run(source)) - count))
        else:
            earlier = [cell for cell in "abcd" if cell <= source and position.at(cell)]
            self.press(*"0" * len(earlier))
        if target == "h" or target.isdigit():
            self.press(target.replace("h", "f"))
        elif all(position.at(cell) for cell in "abcd" if cell < target):
            self.press("c")
        else:
            self.focus(target).press("Enter")
