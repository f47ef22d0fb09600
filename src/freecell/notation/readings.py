"""Replaying a solution whose writer's conventions are not known.

Writers differ in which cards go home unwritten, and in how many cards a bare move into an empty
column takes. Each set of conventions is a reading, and a solution wins if any reading does.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from freecell.errors import IllegalMoveError, InputError
from freecell.game import Game
from freecell.moves import COLUMNS, Move
from freecell.notation.solutions import read_moves
from freecell.position import Cards, Position

MAX_RETRIES = 10_000
"""How many moves a reading may replay in search of the lengths that were left out."""


class _Reading(NamedTuple):
    name: str
    opening_autoplay: bool
    autoplay: bool
    whole_runs: bool
    """Whether a bare move into an empty column takes all that the cells allow, or one card."""


_READINGS = (
    _Reading("standard notation", opening_autoplay=True, autoplay=True, whole_runs=False),
    _Reading("autoplay off", opening_autoplay=False, autoplay=False, whole_runs=False),
    _Reading("Microsoft's autoplay", opening_autoplay=False, autoplay=True, whole_runs=True),
)


class _Step(NamedTuple):
    """A position in a replay, linked to the move and the step that led to it."""

    position: Position
    played: int = 0
    move: Move | None = None
    before: _Step | None = None


class _Attempt(NamedTuple):
    reading: str
    end: _Step
    refusal: str | None
    gave_up: bool


@dataclass(frozen=True, slots=True)
class Replay:
    """What came of a solution under the reading that suits it best."""

    reading: str
    won: bool
    written: int
    """How many moves the text has."""
    played: int
    """How many of them came before the win, or before the first illegal move."""
    home: int
    """How many cards were home by then."""
    fault: str | None
    """The first illegal move and why it is one."""
    game: Game
    """The moves played, as a game under our own autoplay, which may need fewer of them."""


def replay(start: Position, solution: str) -> Replay:
    """Play a solution's text from `start`, which is the board as dealt, before any autoplay."""
    moves = read_moves(solution)
    attempts = [_attempt(start, moves, reading, retry=False) for reading in _READINGS]
    if not any(attempt.end.position.won for attempt in attempts):
        attempts += [_attempt(start, moves, reading, retry=True) for reading in _READINGS]
    reading, end, refusal, _ = max(attempts, key=lambda attempt: _progress(attempt.end))
    if refusal and any(attempt.gave_up for attempt in attempts):
        raise InputError(
            "too many moves into empty columns leave their length open; write each like 26v4"
        )
    if end.position.won:
        alike = [each for each in attempts if _progress(each.end) == _progress(end)]
        reading = " or ".join(each.reading for each in alike)
        reading += ", with lengths worked out" if len(attempts) > len(_READINGS) else ""
    fault = refusal and f"move {end.played + 1} ({moves[end.played]}) is illegal: {refusal}"
    game = _as_game(start, end)
    return Replay(reading, end.position.won, len(moves), end.played, end.position.home, fault, game)


def _progress(step: _Step) -> tuple[bool, int]:
    return step.position.won, step.played


def _attempt(start: Position, moves: Sequence[Move], reading: _Reading, *, retry: bool) -> _Attempt:
    """Replay as far as a reading goes. With `retry`, go back over the lengths left open."""
    end = _Step(start.autoplay() if reading.opening_autoplay else start)
    refusal = None
    stack = [end]
    seen: set[tuple[int, Position]] = set()
    while stack and len(seen) <= len(moves) + MAX_RETRIES:
        step = stack.pop()
        position = step.position
        if _progress(step) > _progress(end):
            end, refusal = step, None
        if position.won:
            return _Attempt(reading.name, end, None, gave_up=False)
        if step.played == len(moves) or (step.played, position) in seen:
            continue
        seen.add((step.played, position))
        try:
            for move in _meanings(position, moves[step.played], reading, retry=retry):
                after = position.play(move, autoplay=reading.autoplay)
                stack.append(_Step(after, step.played + 1, move, step))
        except IllegalMoveError as error:
            if step is end:
                refusal = str(error)
    return _Attempt(reading.name, end, refusal, gave_up=bool(stack))


def _meanings(position: Position, move: Move, reading: _Reading, *, retry: bool) -> list[Move]:
    """The moves that a written one may stand for, the one to try first at the end."""
    if move.cards or move.source not in COLUMNS or move.target not in COLUMNS:
        return [move]
    longest = min(len(position.run(move.source)), position.room(move.target))
    if position.at(move.target) or longest < 2:
        return [move]
    usual = min(longest, position.cells.count(None) + 1) if reading.whole_runs else 1
    lengths = range(1, longest + 1) if retry else [usual]
    return [move._replace(cards=cards) for cards in lengths]


def _as_game(start: Position, step: _Step) -> Game:
    """Our autoplay is never behind a reading's, so each move carries those of its cards left."""
    carried: list[tuple[Move, Cards]] = []
    while step.before and step.move:
        carried.append((step.move, step.before.position.cards_moved(step.move)))
        step = step.before
    game = Game(start)
    for move, cards in reversed(carried):
        if left := sum(not game.position.is_home(card) for card in cards):
            game.play(move._replace(cards=left))
    return game
