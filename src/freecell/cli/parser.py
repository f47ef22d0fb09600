"""The commands and their options. This is argparse since Typer takes 45 ms to load."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from typing import NoReturn

from freecell.errors import InputError
from freecell.moves import CELLS, DEFAULT_CELLS
from freecell.notation.text import quote
from freecell.solver import DEFAULT_MAX_MEMORY, DEFAULT_MAX_POSITIONS, EFFORTS

DEFAULT_PORT = 11982

_GAME = "a deal number, `today`, a board file, or - for standard input"
_SOLUTION = "a file of moves, or - for standard input"
_MEGABYTE = 2**20
_MAX_POSITIONS = 10**15


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def parse(arguments: Sequence[str]) -> Namespace:
    """With no command named, the command is `play`."""
    if not arguments or arguments[0] not in ("-h", "--help", "--version", *_COMMANDS):
        if arguments and not arguments[0].startswith("-"):
            raise InputError(f"{quote(arguments[0])} is not a command; try {', '.join(_COMMANDS)}")
        arguments = ["play", *arguments]
    if arguments[0] == "--version":
        return Namespace(command="version")
    if arguments[0] in _COMMANDS:
        name, *rest = arguments
        purpose, add_options = _COMMANDS[name]
        parser = _Parser(f"freecell {name}", description=purpose, allow_abbrev=False)
        add_options(parser)
        return parser.parse_intermixed_args(rest, Namespace(command=name))
    parser = _Parser(
        "freecell",
        description="Play FreeCell, solve it and study it. With no command, open the table.",
        epilog="Exit status: 0 done, 1 a negative answer, 2 bad input, 3 unknown.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (purpose, _) in _COMMANDS.items():
        commands.add_parser(name, help=purpose)
    return parser.parse_args(arguments)


def _play(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", nargs="?", help=_GAME)
    _cells(parser)
    parser.add_argument(
        "--port",
        metavar="N",
        type=partial(_whole, 0, 65535),
        default=DEFAULT_PORT,
        help="default %(default)s; a browser keeps its saved games by port",
    )
    _flag(parser, "--no-browser", "only print the address")
    _flag(parser, "--lan", "let phones on this network play too, and print a QR code")


def _deal(parser: ArgumentParser) -> None:
    parser.add_argument("number", metavar="N", help="a deal number, or `today`")
    _flag(parser, "--draw", "show the cards as they lie on the table")


def _solve(parser: ArgumentParser) -> None:
    _search(parser)
    parser.add_argument(
        "--effort", choices=EFFORTS, default="short", help="how hard to try for a short win"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--boards", action="store_true", help="draw the table after every step")
    form.add_argument("--json", action="store_true", help="print one survey row")
    form.add_argument(
        "--explicit", action="store_true", help="print single-card moves, with every move home"
    )


def _explore(parser: ArgumentParser) -> None:
    _search(parser)
    _flag(parser, "--json", "print one JSON object")


def _verify(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{_GAME}; alone, a survey file")
    parser.add_argument("solution", metavar="SOLUTION", nargs="?", help=_SOLUTION)
    _cells(parser)
    _jobs(parser)


def _review(parser: ArgumentParser) -> None:
    _explore(parser)
    parser.add_argument("solution", metavar="SOLUTION", help=_SOLUTION)


def _hint(parser: ArgumentParser) -> None:
    _explore(parser)
    parser.add_argument("solution", metavar="MOVES", nargs="?", help=f"{_SOLUTION}, played so far")


def _pick(parser: ArgumentParser) -> None:
    parser.add_argument("--difficulty", metavar="LEVEL", help="easy, medium, hard or expert")
    _cells(parser)
    _limits(parser)


def _survey(parser: ArgumentParser) -> None:
    parser.add_argument("deals", metavar="DEALS", help="such as 1-32000 or 5,17,100-200; - to read")
    _cells(parser, default=None)
    parser.add_argument("--effort", choices=EFFORTS, help="default fast")
    parser.add_argument("--player", metavar="{hint,simple}", help="let a scripted player play")
    _flag(parser, "--min-cells", "find the fewest cells that win each deal")
    _limits(parser)
    _jobs(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="work on this Dask cluster")
    parser.add_argument(
        "--out", metavar="FILE", help="add rows to this file, going on where it stops; - to print"
    )


def _report(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a survey file")
    parser.add_argument("--out", metavar="PAGE", help="default: FILE, ending in .html; - to print")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "play": ("serve the table and open it in a browser", _play),
    "deal": ("print a deal's board", _deal),
    "solve": ("decide a game, and print the steps that win it", _solve),
    "hint": ("suggest the next move, and say why", _hint),
    "rate": ("give a game's par, and a deal's difficulty and fewest cells", _explore),
    "pick": ("print the number of a random winnable deal", _pick),
    "verify": ("replay a solution, or every row of a survey file", _verify),
    "review": ("give the verdict and the shortest known win after each move", _review),
    "explore": ("count every position that can be reached", _explore),
    "survey": ("solve or play many deals", _survey),
    "report": ("write a page of plots for a survey file", _report),
}


def _search(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=_GAME)
    _cells(parser)
    _limits(parser)


def _flag(parser: ArgumentParser, name: str, purpose: str) -> None:
    parser.add_argument(name, action="store_true", help=purpose)


def _cells(parser: ArgumentParser, default: int | None = DEFAULT_CELLS) -> None:
    parser.add_argument(
        "--cells",
        metavar="K",
        type=partial(_whole, 0, len(CELLS)),
        default=default,
        help=f"the number of free cells; default {DEFAULT_CELLS}",
    )


def _jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=int, help="processes for a survey; default one for each core"
    )


def _limits(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--max-positions",
        metavar="N",
        type=partial(_whole, 1, _MAX_POSITIONS),
        help=f"the budget of each search; the solver's default is {DEFAULT_MAX_POSITIONS:,}",
    )
    parser.add_argument(
        "--max-memory",
        metavar="SIZE",
        type=_size,
        help=f"for each search, such as 500M or 4G; default {DEFAULT_MAX_MEMORY // _MEGABYTE}M",
    )


def _whole(least: int, most: int, text: str) -> int:
    written = re.fullmatch(r"[0-9]{1,20}|[0-9]{1,3}([,_ ][0-9]{3}){1,6}", text.strip())
    if not written or not least <= (number := int(re.sub(r"\D", "", text))) <= most:
        raise ArgumentTypeError(f"{quote(text)} is not a whole number from {least} to {most:,}")
    return number


def _size(text: str) -> int:
    """Bytes. A bare number is megabytes, unless that would make a terabyte and so means bytes."""
    written = re.fullmatch(r"([0-9]{1,15}(?:\.[0-9]+)?) *(?:([kmgt])i?)?(b?)", text.strip().lower())
    if written:
        amount, unit, says_bytes = float(written[1]), written[2], written[3]
        unit = unit or ("b" if says_bytes or amount >= _MEGABYTE else "m")
        if _MEGABYTE <= (size := int(amount * 1024 ** "bkmgt".index(unit))) <= 1024 * 2**40:
            return size
    raise ArgumentTypeError(f"{quote(text)} is not a size from 1M to 1024T, such as 500M or 4G")
