"""`freecell verify`, of one solution or of a survey file."""

import sys
from argparse import Namespace
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import BinaryIO

from freecell.cli.inputs import names_a_deal, opened, read_replay
from freecell.cli.output import Exit, progress
from freecell.errors import InputError
from freecell.solver import Verdict
from freecell.words import counted

_FAULTS_SHOWN = 20


def run(options: Namespace) -> Exit:
    if options.solution is not None:
        return _verify_solution(options)
    if names_a_deal(options.game) and not Path(options.game).exists():
        raise InputError("name the solution's file after the deal, or - for standard input")
    return _verify_survey(options.game, options.jobs)


def _verify_solution(options: Namespace) -> Exit:
    start, replay = read_replay(options)
    moves = counted(replay.played, "move")
    if replay.fault:
        print(f"{start} is not won: {replay.fault}.")
    elif not replay.won:
        home = counted(replay.home, "card")
        print(f"{start} is not won: the solution stops short after {moves}, with {home} home.")
    else:
        ours = len(replay.game.moves)
        score = "" if ours == replay.played else f" ({ours:,} with our autoplay)"
        print(f"{start} is won: the solution wins in {moves}{score}.")
        if extra := replay.written - replay.played:
            print(f"Ignored: {counted(extra, 'move')} after the win.")
    print(f"Reading: {replay.reading}.")
    return Exit.DONE if replay.won else Exit.NEGATIVE


def _verify_survey(name: str, jobs: int | None) -> Exit:
    from freecell.study.checks import check_survey
    from freecell.study.files import numbered_rows

    outcomes, shown, faults = Counter[str](), list[tuple[int, str]](), 0
    with (
        opened(name) as file,
        progress("Replaying", _count_lines(file)) as advance,
        closing(check_survey(numbered_rows(file), jobs)) as batches,
    ):
        for checked in batches:
            outcomes += checked.outcomes
            faults += len(checked.faults)
            shown = sorted(shown + checked.faults)[:_FAULTS_SHOWN]
            advance(checked.outcomes.total() + len(checked.faults))
        if not outcomes and not faults:
            raise InputError("it has no rows")
    for number, fault in shown:
        print(f"line {number}, {fault}")
    rows = counted(outcomes.total() + faults, "row")
    print(f"{rows}: {faults:,} wrong." if faults else f"{rows}, none wrong.")
    for outcome, count in sorted(outcomes.items(), reverse=True):
        lineless = outcome in (Verdict.IMPOSSIBLE, Verdict.UNKNOWN)
        print(f"{count:,} {outcome}: {'no line to replay' if lineless else 'replayed'}")
    return Exit.NEGATIVE if faults else Exit.DONE


def _count_lines(file: BinaryIO) -> int | None:
    """For the progress bar. It takes a thousandth of the time that the replay will."""
    if not (sys.stderr.isatty() and file.seekable()):
        return None
    start = file.tell()
    lines = sum(chunk.count(b"\n") for chunk in iter(partial(file.read, 2**20), b""))
    file.seek(start)
    return lines
