"""`freecell --version`."""

from argparse import Namespace
from importlib.metadata import version

from freecell.cli.output import Exit
from freecell.solver import SOLVER_VERSION


def run(options: Namespace) -> Exit:
    print(f"freecell {version('freecell')} (solver {SOLVER_VERSION})")
    return Exit.DONE
