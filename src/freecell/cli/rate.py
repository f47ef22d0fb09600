"""`freecell rate`."""

import json
from argparse import Namespace

from freecell.cli.inputs import read_limits, read_start
from freecell.cli.output import EXIT_FOR, Exit
from freecell.coach import fewest_cells, par, rate
from freecell.solver import Verdict, solve
from freecell.words import counted


def run(options: Namespace) -> Exit:
    start, limits = read_start(options), read_limits(options)
    verdict = solve(start.position, effort="fast", **limits).verdict
    length = par(start.position, **limits) if verdict is Verdict.WINNABLE else None
    difficulty = fewest = None
    if start.number is not None:
        difficulty = rate(start.number, options.cells, **limits)
        fewest = fewest_cells(start.number, **limits)
    if options.json:
        game = {"deal": start.number, "cells": options.cells, "verdict": verdict}
        cells = {"min_cells": fewest and fewest.cells, "proved": fewest and fewest.proved}
        print(json.dumps(game | {"par": length, "difficulty": difficulty} | cells))
        return EXIT_FOR[verdict]
    print(f"{start} is {verdict}.")
    if length is not None:
        print(f"Par           {counted(length, 'move')}, the shortest known win")
    if difficulty:
        print(f"Difficulty    {difficulty}")
    if fewest and fewest.cells is not None:
        print(f"Fewest cells  {fewest.cells}{'' if fewest.proved else ' or fewer'}")
    return EXIT_FOR[verdict]
