"""`freecell review`."""

import json
from argparse import Namespace

from freecell.cli.inputs import Start, read_legal_replay, read_limits
from freecell.cli.output import Exit, note
from freecell.coach import Review, review
from freecell.game import Game
from freecell.notation import describe
from freecell.words import counted


def run(options: Namespace) -> Exit:
    start, replay = read_legal_replay(options)
    game = replay.game
    if len(game.moves) != replay.played:
        note(f"Reading: {replay.reading}. Moves that our autoplay makes by itself are left out.")
    result = review(game, **read_limits(options))
    if options.json:
        _print_json(start, game, result)
    else:
        _print_table(start, game, result)
    return Exit.DONE


def _print_json(start: Start, game: Game, result: Review) -> None:
    steps = [
        {
            "number": number,
            "move": step.move and str(step.move),
            "verdict": step.verdict,
            "length": step.length,
            "cost": step.cost,
            "better": step.better and str(step.better),
        }
        for number, step in enumerate(result.steps)
    ]
    whole = {"deal": start.number, "cells": len(start.position.cells), "won": game.position.won}
    marks = {"losing": result.losing, "costliest": result.costliest}
    print(json.dumps(whole | marks | {"steps": steps}))


def _print_table(start: Start, game: Game, result: Review) -> None:
    ending = "won in" if game.position.won else "not won after"
    print(f"{start}: {ending} {counted(len(game.moves), 'move')}.\n")
    print("       Move  Verdict     Shortest known win")
    for number, step in enumerate(result.steps):
        move = f"{number:>5}. {step.move!s:<5}" if step.move else f"{'start':>12}"
        length = "" if step.length is None else step.length
        remark = f"costs {step.cost}" if step.cost else ""
        remark = "loses the game" if number == result.losing else remark
        better = f"; better {step.better}" if remark and step.better else ""
        print(f"{move} {step.verdict:<11} {length:>3}  {remark}{better}".rstrip())

    positions = game.positions
    marked = [number for number in (result.losing, *result.costliest) if number is not None]
    for number in marked:
        step, before = result.steps[number], positions[number - 1]
        harm = f"cost {counted(step.cost, 'move')}" if step.cost else "lost the game"
        print(f"\nMove {number} {harm}: {describe(before, game.moves[number - 1])}.")
        if step.better:
            print(f"Better: {describe(before, step.better)}.")
