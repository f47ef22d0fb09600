from itertools import pairwise

import pytest

from freecell import Game, Move, deal
from freecell.coach import last_winnable, par, review
from freecell.coach.lines import rest_of
from freecell.solver import Verdict, solve


def test_par_is_the_length_of_the_best_search():
    assert par(deal(617)) == solve(deal(617), effort="best").length


def test_a_deal_without_a_known_win_has_no_par():
    assert par(deal(11982)) is None
    assert par(deal(1), max_positions=1) is None


def test_a_win_in_par_has_nothing_marked():
    best = solve(deal(2), effort="best").moves
    found = review(Game(deal(2), best))
    assert found.steps[0].length <= len(best)
    assert found.steps[-1].length == 0
    assert found.losing is None
    assert sum(step.cost for step in found.steps[1:]) == len(best) - found.steps[0].length


@pytest.mark.parametrize("number", [3, 4, 5])
def test_every_figure_of_a_review_has_a_win_behind_it(careless, number):
    game = careless(number, moves=3)
    for move in solve(game.position, effort="fast").moves:
        game.play(move)
    found = review(game)
    assert tuple(step.move for step in found.steps) == (None, *game.moves)
    assert found.steps[0].length <= par(game.start)
    for step, position in zip(found.steps, game.positions, strict=True):
        assert Game(position, step.line).status == "won"
    for before, step in pairwise(found.steps):
        assert step.cost == 1 + step.length - before.length >= 0
        assert step.better == (before.line[0] if step.cost else None)
        assert step.better != step.move
    costs = [found.steps[n].cost for n in found.costliest]
    assert costs == sorted(costs, reverse=True)
    assert len(costs) <= 3
    assert all(costs)


def test_wasted_moves_are_marked_as_the_costliest(careless):
    found = review(careless(1, moves=60, cells=8))
    assert len(found.costliest) == 3
    assert found.steps[found.costliest[0]].cost >= 2


def test_the_losing_move_is_marked_with_one_that_would_have_won(careless):
    games = (careless(number, moves=30) for number in range(1, 50))
    game = next(
        game for game in games if 3 < (last_winnable(game).lost_from or 0) < len(game.moves)
    )
    found = review(game)
    verdicts = [step.verdict for step in found.steps]
    assert verdicts == [solve(position, effort="fast").verdict for position in game.positions]
    assert found.losing == verdicts.index(Verdict.IMPOSSIBLE)
    losing = found.steps[found.losing]
    assert (losing.length, losing.cost) == (None, None)
    saved = game.positions[found.losing - 1].play(losing.better)
    assert solve(saved).verdict is Verdict.WINNABLE
    assert found.steps[found.losing + 1].better is None


def test_no_move_is_blamed_in_an_impossible_deal(careless):
    found = review(careless(11982, moves=3))
    assert {(step.verdict, step.better) for step in found.steps} == {(Verdict.IMPOSSIBLE, None)}
    assert (found.losing, found.costliest) == (None, ())


def test_a_cancelled_review_claims_nothing(careless):
    found = review(careless(1, moves=20), cancelled=lambda: True)
    assert {step.verdict for step in found.steps} == {Verdict.UNKNOWN}
    assert (found.losing, found.costliest) == (None, ())


def test_a_game_with_no_moves_is_one_step():
    [step] = review(Game(deal(1))).steps
    assert (step.move, step.length, step.cost, step.better) == (None, par(deal(1)), None, None)


def test_choosing_another_empty_cell_keeps_to_the_line():
    start = next(each for each in map(deal, range(1, 50)) if solve(each).moves[0].target == "a")
    line = solve(start).moves
    move = Move(line[0].source, "c")
    rest = rest_of(line, start, move)
    assert len(rest) == len(line) - 1
    assert Game(start, [move, *rest]).status == "won"


def test_making_a_later_move_early_keeps_to_the_line_only_if_it_still_wins():
    outcomes = set()
    for start in map(deal, range(1, 20)):
        line = solve(start).moves
        for move in set(line[1:]) & set(start.moves()):
            rest = rest_of(line, start, move)
            assert rest is None or Game(start, [move, *rest]).status == "won"
            outcomes.add(rest is None)
    assert outcomes == {True, False}
