"""`freecell pick`."""

from argparse import Namespace

from freecell.cli.inputs import read_limits
from freecell.cli.output import RAISE_LIMITS, Exit, note
from freecell.coach import new_deal


def run(options: Namespace) -> Exit:
    number = new_deal(options.cells, options.difficulty, **read_limits(options))
    if number is None:
        note(f"freecell: no such deal was found; {RAISE_LIMITS}")
        return Exit.UNKNOWN
    print(number)
    return Exit.DONE
