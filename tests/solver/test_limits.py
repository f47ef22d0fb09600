import signal
import threading

import pytest

from freecell import InputError, Solver, Verdict, deal, explore, solve
from freecell.solver.engine import Engine, Network
from freecell.solver.solving import load_network, pack


@pytest.mark.parametrize("effort", ["fast", "best"])
@pytest.mark.parametrize("budget", [1, 2, 299, 5_000, 20_000])
def test_a_search_cut_short_says_unknown_and_guesses_a_legal_move(effort, budget):
    solution = solve(deal(11982), effort=effort, max_positions=budget)
    assert (solution.verdict, solution.positions) == (Verdict.UNKNOWN, budget)
    assert solution.guess in set(deal(11982).moves())


def test_a_budget_of_four_times_the_reachable_positions_always_decides():
    for number in range(1, 200):
        census = explore(deal(number, 1), max_positions=30_000)
        if census.complete:
            budget = max(4 * census.positions, 2000)
            assert solve(deal(number, 1), max_positions=budget).verdict != Verdict.UNKNOWN


def test_a_search_out_of_memory_says_unknown():
    for size in [1, 300, 5_000, *range(20_000, 500_000, 37_000)]:
        assert solve(deal(11982), max_memory=size).verdict == Verdict.UNKNOWN
        assert not explore(deal(11982), max_memory=size).complete


def test_a_win_is_kept_when_there_is_no_budget_left_to_shorten_it():
    fast = solve(deal(1), effort="fast")
    assert solve(deal(1), effort="best", max_positions=fast.positions).line == fast.line
    assert solve(deal(1), effort="best", max_memory=300_000).verdict == Verdict.WINNABLE


def test_a_count_is_complete_only_if_its_budget_covers_every_position():
    assert explore(deal(11982), max_positions=61_643).complete
    assert not explore(deal(11982), max_positions=61_642).complete


def test_a_cancelled_search_says_unknown():
    solution = solve(deal(11982), cancelled=lambda: True)
    assert solution.verdict == Verdict.UNKNOWN
    assert solution.positions < 10_000


def test_ctrl_c_from_another_thread_stops_a_search_and_leaves_the_solver_usable():
    searching = threading.Event()
    solver = Solver(max_positions=10**12, cancelled=searching.set)

    def interrupt():
        searching.wait()
        signal.raise_signal(signal.SIGINT)

    thread = threading.Thread(target=interrupt)
    thread.start()
    with pytest.raises(KeyboardInterrupt):
        solver.explore(deal(1))
    thread.join()
    assert solver.solve_deal(1).verdict == Verdict.WINNABLE


def test_a_solver_refuses_a_second_search_at_the_same_time():
    solver = Solver(cancelled=lambda: solver.solve_deal(1))
    with pytest.raises(RuntimeError, match="one search at a time"):
        solver.solve_deal(11982)


@pytest.mark.parametrize("settings", [{"effort": "hard"}, {"max_positions": 0}, {"max_memory": -1}])
def test_bad_settings_are_refused(settings):
    with pytest.raises(InputError):
        Solver(**settings)


def test_a_budget_beyond_any_machine_is_no_limit():
    assert solve(deal(1), max_positions=10**30, max_memory=10**30).verdict == Verdict.WINNABLE


CARDS, PLACES, _ = pack(deal(1))


@pytest.mark.parametrize(
    ("cards", "places", "cells"),
    [
        (CARDS[1:], PLACES[1:], 4),
        (CARDS, PLACES, 9),
        (b"\xff" + CARDS[1:], PLACES, 4),
        (CARDS[1:2] + CARDS[1:], PLACES, 4),
        (CARDS, b"\x08\x08" + PLACES[2:], 4),
        (CARDS, b"\x0c" + PLACES[1:], 4),
        (CARDS, b"\x10" + PLACES[1:], 4),
        (CARDS, b"\xff" + PLACES[1:], 4),
    ],
)
def test_the_engine_checks_what_it_is_given(cards, places, cells):
    engine = Engine(load_network("quick"), load_network("careful"), str, 100, 10**6, None)
    with pytest.raises(ValueError, match="card"):
        engine.load(cards, places, cells)


def test_weights_of_the_wrong_size_are_refused():
    with pytest.raises(ValueError, match="other features"):
        Network(bytes(1000))
