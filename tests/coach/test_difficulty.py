from datetime import date, datetime, timedelta
from random import Random

import pytest

from freecell import Game, InputError, Move, deal
from freecell.coach import DIFFICULTIES, difficulties, fewest_cells, new_deal, rate, todays_deal
from freecell.solver import Verdict, solve


@pytest.mark.parametrize(
    ("number", "cells"), [(164, 0), (2, 1), (3, 2), (1, 3), (178, 4), (11982, 5)]
)
def test_the_fewest_cells_come_with_a_win_and_a_proof(number, cells):
    found = fewest_cells(number)
    assert (found.cells, found.proved) == (cells, True)
    assert Game(deal(number, cells), map(Move.parse, found.solution.line.split())).status == "won"


def test_the_fewest_cells_are_not_called_proved_when_a_search_runs_out():
    found = fewest_cells(11982, max_positions=5_000)
    assert found.cells >= 5
    assert not found.proved


def test_a_cancelled_count_of_cells_claims_nothing():
    found = fewest_cells(1, cancelled=lambda: True)
    assert (found.cells, found.proved, found.solution) == (None, False, None)


@pytest.mark.parametrize(
    ("number", "cells", "level"),
    [
        (164, 4, "easy"),
        (2, 4, "easy"),
        (3, 4, "medium"),
        (1, 4, "hard"),
        (178, 4, "expert"),
        (11982, 4, None),
        (3, 3, "hard"),
        (164, 0, "expert"),
        (1, 2, None),
    ],
)
def test_the_rating_counts_the_cells_to_spare(number, cells, level):
    assert rate(number, cells) == level


def test_an_undecided_deal_has_no_rating():
    assert rate(178, max_positions=20) is None


def test_fewer_cells_leave_only_the_harder_levels():
    assert [difficulties(cells) for cells in range(5)] == [
        DIFFICULTIES[3:],
        DIFFICULTIES[2:],
        DIFFICULTIES[1:],
        DIFFICULTIES,
        DIFFICULTIES,
    ]
    assert difficulties(8) == ("easy",)


@pytest.mark.parametrize(
    ("cells", "level"),
    [(cells, level) for cells in range(6) for level in (None, *difficulties(cells))],
)
def test_a_new_deal_is_winnable_at_the_level_asked_for(cells, level):
    number = new_deal(cells, level, rng=Random(cells))
    assert 1 <= number <= 32_000
    assert solve(deal(number, cells)).verdict is Verdict.WINNABLE
    assert level in (None, rate(number, cells))


def test_a_new_deal_is_never_the_impossible_one():
    class Unlucky(Random):
        draws = iter([11982, 617])

        def randint(self, low, high):
            return next(self.draws)

    assert new_deal(rng=Unlucky()) == 617


def test_new_deals_differ():
    assert len({new_deal() for _ in range(10)}) > 1


def test_a_cancelled_search_gives_no_new_deal():
    assert new_deal(cancelled=lambda: True) is None


@pytest.mark.parametrize(("cells", "level"), [(1, "easy"), (4, "fiendish"), (9, None), (-1, None)])
def test_a_level_that_does_not_exist_is_refused(cells, level):
    with pytest.raises(InputError):
        new_deal(cells, level)


@pytest.mark.parametrize(
    ("day", "number"),
    [
        (date(2027, 1, 1), 12167),
        (date(2027, 1, 5), 13929),
        (date(2028, 2, 29), 30226),
        (datetime(2027, 1, 5, 23, 59), 13929),
    ],
)
def test_todays_deal_never_changes(day, number):
    assert todays_deal(day) == number


def test_todays_deal_is_any_classic_deal_but_the_impossible_one():
    days = (date(2000, 1, 1) + timedelta(n) for n in range(500_000))
    assert set(map(todays_deal, days)) == set(range(1, 32_001)) - {11982}
