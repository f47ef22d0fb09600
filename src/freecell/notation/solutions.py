"""The moves in a solution's text, picked out from whatever its writer put around them."""

import re

from freecell.errors import InputError
from freecell.moves import CELLS, COLUMNS, HOME, Move
from freecell.notation.text import WORD, clean, quote, read_json

MAX_MOVES = 20_000

_MOVE_SHAPED = re.compile(r"(?=.?[0-9h])[0-9a-z]{2}(v\w*)?")
# The boards and rules that Freecell Solver can print between moves.
_ASIDE = re.compile(r"\s*(:|foundations:|freecells:|[-=]+\s*$)")
# What may stand before a move, and a comment after one.
_LABEL = re.compile(r"(?<!\S)(#[0-9]+|[0-9]+[.):]|moves?:|solution:)(?=\s+\S)|#.*")
_SENTENCE = re.compile(
    r"move (?:a card|(?P<cards>[0-9]{1,2}) cards) from (?P<source>stack [0-7]|freecell [0-7]) "
    r"to (?P<target>stack [0-7]|freecell [0-7]|the foundations)"
)
_PLACES = {
    **{f"stack {index}": place for index, place in enumerate(COLUMNS)},
    **{f"freecell {index}": place for index, place in enumerate(CELLS)},
    "the foundations": HOME,
}


def read_moves(text: str) -> list[Move]:
    """The moves as written. Prose may stand above and below them, but not among them."""
    text = clean(text, "a solution")
    if text.lstrip().startswith("{"):
        text = _moves_of_row(text)
    lines = [
        (number, words)
        for number, line in enumerate(text.lower().splitlines(), 1)
        if not _ASIDE.match(line) and (words := _words(line))
    ]
    of_moves = [index for index, (_, words) in enumerate(lines) if _are_moves(words)]
    if lines and not of_moves:
        raise InputError("the solution has no moves; write them like 3a 8h 26v4")
    lines = lines[of_moves[0] : of_moves[-1] + 1] if lines else []
    if sum(len(words) for _, words in lines) > MAX_MOVES:
        raise InputError(f"a solution may have at most {MAX_MOVES:,} moves")
    return [_read_move(word, number) for number, words in lines for word in words]


def _moves_of_row(text: str) -> str:
    moves = read_json(text.encode(errors="replace")).get("moves")
    if not isinstance(moves, str):
        raise InputError("this survey row holds no moves")
    return moves


def _words(line: str) -> list[str]:
    return WORD.findall(_LABEL.sub("", _SENTENCE.sub(_in_notation, line)))


def _in_notation(sentence: re.Match[str]) -> str:
    """Freecell Solver's default is a sentence for each move, with places counted from 0."""
    cards = int(sentence["cards"]) if sentence["cards"] else None
    return str(Move(_PLACES[sentence["source"]], _PLACES[sentence["target"]], cards))


def _are_moves(words: list[str]) -> bool:
    """By shape, so that a slip among moves is reported and not taken for prose."""
    return 2 * sum(bool(_MOVE_SHAPED.fullmatch(word)) for word in words) > len(words)


def _read_move(word: str, line: int) -> Move:
    try:
        return Move.parse(word.replace("k", CELLS[-1]))  # Freecell Solver's eighth cell
    except InputError:
        raise InputError(
            f"{quote(word)} on line {line} is not a move; write one like 3a, 8h or 26v4"
        ) from None
