import random
from collections import Counter
from statistics import mean

import pytest
from layouts import board, wander

from freecell import Game, Solver, Verdict, deal, explore, solve
from freecell.solver import EFFORTS

IMPOSSIBLE_BELOW_A_MILLION = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948]


def test_only_11982_is_impossible_among_the_classic_deals():
    solver = Solver(effort="fast")
    solutions = {number: solver.solve_deal(number) for number in range(1, 32_001)}
    assert solutions.pop(11982).verdict == Verdict.IMPOSSIBLE
    assert Counter(each.verdict for each in solutions.values()) == {Verdict.WINNABLE: 31_999}
    assert mean(each.length for each in solutions.values()) <= 46
    for number in [1941, *range(1, 32_001, 100)]:
        assert Game(deal(number), solutions[number].moves).status == "won"


def test_11982_has_61643_positions_with_at_most_two_cards_home():
    assert explore(deal(11982)) == (61_643, 2, False, True)


@pytest.mark.parametrize("effort", EFFORTS)
def test_every_effort_proves_the_impossible_deals(effort):
    solver = Solver(effort=effort)
    verdicts = {solver.solve_deal(number).verdict for number in IMPOSSIBLE_BELOW_A_MILLION}
    assert verdicts == {Verdict.IMPOSSIBLE}


@pytest.mark.parametrize(("number", "fewest"), [(1, 3), (2, 1), (3, 2), (5, 1), (11982, 5)])
def test_a_deal_is_won_with_its_fewest_cells_and_lost_with_one_fewer(number, fewest):
    assert solve(deal(number, fewest)).verdict == Verdict.WINNABLE
    assert solve(deal(number, fewest - 1)).verdict == Verdict.IMPOSSIBLE


@pytest.mark.parametrize("cells", [2, 4, 8])
def test_more_effort_never_gives_a_longer_win(cells):
    rng = random.Random(cells)
    for number, moves in [(3, 0), (4, 3), (5, 12)]:
        position = wander(deal(number, cells), moves, rng)
        lengths = [solve(position, effort=effort).length or 0 for effort in EFFORTS]
        assert lengths == sorted(lengths, reverse=True)


def test_short_wins_average_at_most_35_and_a_half_moves():
    solver = Solver(effort="short")
    assert mean(solver.solve_deal(number).length for number in range(1, 101)) <= 35.5


def test_a_won_position_needs_no_moves():
    solution = solve(board("KS QH", "KH QS"))
    assert (solution.verdict, solution.moves, solution.length) == (Verdict.WINNABLE, (), 0)


def test_a_solver_answers_the_same_whatever_it_solved_before():
    solver = Solver()
    first = solver.solve_deal(617)
    solver.solve_deal(11982)
    solver.explore(deal(1, 1))
    assert solver.solve_deal(617) == first == solve(deal(617))
