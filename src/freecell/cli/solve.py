"""`freecell solve`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from itertools import batched

from freecell.cli.inputs import Start, read_limits, read_start
from freecell.cli.output import EXIT_FOR, RAISE_LIMITS, Exit, draw, note
from freecell.moves import Move
from freecell.notation import describe, describe_autoplay, explicit
from freecell.position import Position
from freecell.solver import Solution, Verdict, solve
from freecell.words import counted

_MOVES_A_LINE = 10


def run(options: Namespace) -> Exit:
    start, limits = read_start(options), read_limits(options)
    solution = solve(start.position, effort=options.effort, **limits)
    if options.json:
        _print_row(start, solution, options)
    elif options.explicit:  # Another program reads this, so it gets nothing but the moves.
        note(_verdict(start, solution))
        if solution.moves is not None:
            _print_moves(explicit(start.position, solution.moves))
    else:
        print(_verdict(start, solution))
        if solution.moves is not None:
            _print_steps(start.position, solution.moves, boards=options.boards)
    return EXIT_FOR[solution.verdict]


def _verdict(start: Start, solution: Solution) -> str:
    if solution.length is not None:
        return f"{start} is winnable in {counted(solution.length, 'move')}."
    searched = counted(solution.positions, "position")
    if solution.verdict is Verdict.IMPOSSIBLE:
        return f"{start} is impossible: a complete search of {searched} found no win."
    return f"{start} is unknown after {searched}; {RAISE_LIMITS}."


def _print_row(start: Start, solution: Solution, options: Namespace) -> None:
    from freecell.study.rows import solved_row, write_rows
    from freecell.study.settings import choose_settings

    settings = choose_settings(
        cells=options.cells,
        effort=options.effort,
        max_positions=options.max_positions,
        max_memory=options.max_memory,
    )
    row = solved_row(start.number, options.cells, solution)
    sys.stdout.write(write_rows([row], settings).decode())


def _print_steps(position: Position, moves: Sequence[Move], *, boards: bool) -> None:
    """The steps in words and then in notation, so that `verify` can read the whole output."""

    def show(position: Position) -> None:
        if boards:
            print()
            draw(position)
            print()

    show(position)
    if not boards:
        print()
    if opening := describe_autoplay(position):
        print(f"     First {opening}")
    position = position.autoplay()
    for number, move in enumerate(moves, 1):
        moved = position.play(move, autoplay=False)
        then = describe_autoplay(moved)
        print(f"{number:>3}. {describe(position, move)}{then and f', then {then}'}")
        position = moved.autoplay()
        show(position)
    if moves:
        print("In standard notation:" if boards else "\nIn standard notation:")
        _print_moves(moves)


def _print_moves(moves: Sequence[Move]) -> None:
    for line in batched(moves, _MOVES_A_LINE, strict=False):
        print(*line)
