import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from freecell import Game, InputError, deal
from freecell.study import Summary, survey
from freecell.study.batches import spread
from freecell.study.cluster import Pool
from freecell.study.dealsets import DealRanges, DealSet
from freecell.study.settings import choose_settings
from freecell.study.work import study_deals


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_survey_yields_a_row_that_replays_for_each_deal(jobs):
    rows = list(survey(range(1, 51), cells=5, jobs=jobs))
    assert sorted(row["deal"] for row in rows) == list(range(1, 51))
    for row in rows:
        assert Game(deal(row["deal"], 5), row["moves"].split()).status == "won"


def test_workers_are_spawned_afresh_where_a_fork_is_unsafe():
    """That is always so on macOS and Windows, and on Linux once there is a second thread."""
    with ThreadPoolExecutor(1) as pool:
        rows = pool.submit(list, survey(range(1, 21), jobs=2)).result()
    assert sorted(rows, key=lambda row: row["deal"]) == list(survey(range(1, 21)))


def test_deals_may_come_from_an_array():
    assert [row["deal"] for row in survey(numpy.array([7, 2**32]))] == [7, 2**32]


def test_an_endless_survey_draws_deals_only_as_they_are_wanted():
    deals = count(1)
    assert [row["deal"] for row in islice(survey(deals), 3)] == [1, 2, 3]
    assert next(deals) < 100


@pytest.mark.parametrize("choice", [{"cells": 9}, {"effort": "most"}, {"max_positions": 0}])
def test_a_bad_choice_is_refused(choice):
    with pytest.raises(InputError):
        list(survey([1], **choice))


@pytest.mark.parametrize("number", [0, -1, 2**33, 2**64])
def test_a_bad_deal_is_refused(number):
    with pytest.raises(InputError, match="numbered 1 to"):
        list(survey([number]))


def test_a_workers_refusal_reaches_the_caller():
    with pytest.raises(InputError, match="numbered 1 to"):
        list(survey([1, 2, 0], jobs=2))


def test_a_worker_with_another_solver_refuses_the_work():
    with pytest.raises(InputError, match="same release everywhere"):
        study_deals(choose_settings()._replace(solver=0), [1])


def test_summaries_of_parts_add_up_to_that_of_the_whole():
    rows = list(survey(range(1, 301), cells=0, max_positions=300))
    whole, parts = Summary(rows), Summary()
    for start in range(7):
        parts += Summary(rows[start::7][::-1])
    assert str(parts) == str(whole)
    assert f"and {whole.outcomes['impossible'] - 100} more" in str(whole)


def test_slow_items_among_quick_ones_are_handed_back_and_shared_out():
    def task(items):
        done = []
        for item in items:
            time.sleep(0.03 if item >= 5000 else 0)
            done.append(item)
        return done

    with ThreadPoolExecutor(2) as pool:
        batches = list(spread(task, range(5010), Pool(pool, lambda: 2, 0.01), total=None))
    assert sorted(item for batch in batches for item in batch) == list(range(5010))
    assert all(sum(item >= 5000 for item in batch) <= 1 for batch in batches)
    assert len(batches) < 5000


@given(st.lists(st.tuples(st.integers(1, 1200), st.integers(1, 300))))
def test_sets_of_deals_agree_with_a_plain_set(spans):
    ranges = [range(start, start + size) for start, size in spans]
    plain, merged, met = set().union(*ranges), DealRanges(ranges), DealSet()
    for number in plain:
        met.add(number)
    assert (list(merged), merged.size) == (sorted(plain), len(plain))
    assert all((n in merged) == (n in met) == (n in plain) for n in range(1600))
