import io
from xml.etree import ElementTree

from rich.console import Console

from freecell import Game, deal

POSITION = Game(deal(1, cells=3), ["6a", "6b"]).position  # Sends 2♣, A♣ and A♠ home.


def printed(position, **options):
    console = Console(file=io.StringIO(), **options)
    console.print(position)
    return console.file.getvalue()


def test_a_position_prints_as_it_lies_on_the_table():
    assert printed(POSITION, color_system=None).splitlines()[:5] == [
        "  a    b    c         ♣    ♦    ♥    ♠",
        " 3♦    ·    ·        2♣    ·    ·   A♠",
        "",
        "  1    2    3    4    5    6    7    8",
        " J♦   2♦   9♥   J♣   5♦   7♥   7♣   5♥",
    ]


def test_a_terminal_shows_red_and_black_cards_on_white():
    text = printed(POSITION, force_terminal=True, color_system="256", no_color=False)
    assert "\x1b[38;5;160;48;5;231m J♦" in text
    assert "\x1b[38;5;16;48;5;231m J♣" in text


def test_a_notebook_shows_every_card_in_play_inside_the_picture():
    picture = ElementTree.fromstring(POSITION._repr_svg_())
    labels = {text.text.rstrip("\ufe0e") for text in picture.findall("{*}text")}
    in_play = {card.label for place in POSITION.places for card in POSITION.at(place)}
    assert labels == in_play | {"2♣", "A♠", "♦", "♥", "b", "c"}
    for shape in picture.findall("{*}rect")[1:]:
        assert int(shape.get("x")) + int(shape.get("width")) < int(picture.get("width"))
        assert int(shape.get("y")) + int(shape.get("height")) < int(picture.get("height"))
