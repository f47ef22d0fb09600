"""`freecell hint`."""

import json
from argparse import Namespace

from freecell.cli.inputs import read_legal_replay, read_limits
from freecell.cli.output import EXIT_FOR, Exit
from freecell.coach import hint
from freecell.notation import describe, describe_autoplay
from freecell.words import counted


def run(options: Namespace) -> Exit:
    start, replay = read_legal_replay(options)
    game = replay.game
    advice = hint(game, **read_limits(options))
    if options.json:
        move, plan = advice.move and str(advice.move), " ".join(map(str, advice.plan))
        fields = {"verdict": advice.verdict, "move": move, "reason": advice.reason, "plan": plan}
        print(json.dumps(fields))
        return EXIT_FOR[advice.verdict]
    if not game.moves and (opening := describe_autoplay(start.position)):
        print(f"First {opening}.")
    if advice.move:
        print(f"{describe(game.position, advice.move)} ({advice.move}).")
    print(f"{advice.reason}.")
    if advice.plan:
        print(f"The shortest known win takes {counted(len(advice.plan), 'move')} from here.")
    return EXIT_FOR[advice.verdict]
