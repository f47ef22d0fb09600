"""`freecell explore`."""

import json
from argparse import Namespace

from freecell.cli.inputs import read_limits, read_start
from freecell.cli.output import RAISE_LIMITS, Exit
from freecell.solver import explore
from freecell.words import counted


def run(options: Namespace) -> Exit:
    start = read_start(options)
    census = explore(start.position, **read_limits(options))
    positions, home = counted(census.positions, "position"), counted(census.most_home, "card")
    if options.json:
        counts = {
            "positions": census.positions,
            "most_home": census.most_home,
            "winnable": census.winnable or (False if census.complete else None),
            "complete": census.complete,
        }
        print(json.dumps(counts | {"deal": start.number, "cells": options.cells}))
    elif census.complete:
        print(f"{start} has {positions}, with at most {home} home.")
        print(f"It is {'winnable' if census.winnable else 'impossible'}.")
    else:
        print(f"{start} has at least {positions}, with up to {home} home so far.")
        print(f"The count is not complete; {RAISE_LIMITS}.")
    return Exit.DONE if census.complete else Exit.UNKNOWN
