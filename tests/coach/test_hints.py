from functools import cache
from types import SimpleNamespace

import pytest

from freecell import Game, Move, deal
from freecell.coach import hint, hints, play_hints
from freecell.solver import Verdict, solve


def line(text):
    return tuple(map(Move.parse, text.split()))


@pytest.fixture
def solver_answers(monkeypatch):
    """Makes the hint's own search give a chosen answer."""

    def choose(verdict, moves=None, guess=None):
        answer = SimpleNamespace(verdict=verdict, moves=moves, guess=guess)
        solver = SimpleNamespace(solve=lambda _: answer)
        monkeypatch.setattr(hints, "solver_within", lambda *_: solver)

    return choose


def test_a_hint_is_the_first_move_of_a_whole_win():
    advice = hint(Game(deal(1941)))
    assert advice.verdict is Verdict.WINNABLE
    assert advice.move == advice.plan[0]
    assert Game(deal(1941), advice.plan).status == "won"


def test_a_hint_says_when_no_win_is_left():
    advice = hint(Game(deal(11982)))
    assert (advice.verdict, advice.move, advice.plan) == (Verdict.IMPOSSIBLE, None, ())
    assert advice.reason == "No win is left from here"


@pytest.mark.parametrize("limits", [{"max_positions": 50}, {"cancelled": lambda: True}])
def test_a_search_cut_short_gives_a_guess_and_never_says_impossible(limits):
    advice = hint(Game(deal(11982)), **limits)
    assert (advice.verdict, advice.plan) == (Verdict.UNKNOWN, ())
    assert advice.move in deal(11982).moves()
    assert "guess" in advice.reason


def test_a_won_game_has_no_move_to_hint():
    advice = hint(Game(deal(1), solve(deal(1)).moves))
    assert (advice.verdict, advice.move) == (Verdict.WINNABLE, None)


@pytest.mark.parametrize("number", range(1, 13))
def test_following_hints_wins_and_never_returns_to_a_position(careless, number):
    start = careless(number, moves=number % 4).position
    game = play_hints(start)
    assert game.status == "won" or solve(start).verdict is Verdict.IMPOSSIBLE
    # A whole column shifted into an empty one would repeat a key as well.
    assert len({position.key for position in game.positions}) == len(game.positions)
    assert len(game.moves) <= len(hint(Game(start)).plan)


@pytest.mark.parametrize(("number", "cells"), [(210, 1), (226, 1), (494, 1), (496, 1), (354, 2)])
def test_hints_asked_for_without_their_plans_do_not_go_in_circles(number, cells):
    """In these games a fresh search comes to take back what the search before it advised."""
    game = Game(deal(number, cells))
    while game.status != "won":
        game.play(hint(game).move)
        assert len({position.key for position in game.positions}) == len(game.positions)


def test_following_guesses_never_returns_to_a_position():
    game = play_hints(deal(11982), max_positions=5)
    assert game.moves
    assert len({position.key for position in game.positions}) == len(game.positions)


def test_a_guess_that_leads_back_gives_way_to_another_move(solver_answers):
    game, back, _ = detour()
    solver_answers(Verdict.UNKNOWN, guess=back[0])
    assert hint(Game(game.position)).move == back[0]
    assert hint(game).move not in (back[0], None)


def test_the_plan_outlasts_a_search_that_finds_nothing():
    plan = solve(deal(1)).moves
    assert hint(Game(deal(1)), plan, max_positions=1).plan == plan


def test_the_plan_gives_way_to_a_shorter_one_but_not_to_an_equal_one():
    fresh = hint(Game(deal(1))).plan
    other_cells = tuple(Move.parse(swap_cells(str(move))) for move in fresh)
    assert other_cells != fresh
    assert hint(Game(deal(1)), other_cells).plan == other_cells
    game, _, longer = detour()
    assert len(hint(Game(game.position), longer).plan) < len(longer)


def swap_cells(word):
    return word[:2].translate(str.maketrans("ab", "ba")) + word[2:]


def test_a_shorter_plan_that_turns_back_is_passed_over(solver_answers):
    game, back, longer = detour()
    solver_answers(Verdict.WINNABLE, back)
    assert hint(game, longer).plan == longer
    assert hint(Game(game.position), longer).plan == back


@cache
def detour():
    """A move that can be taken back, a short win that does so, and a longer one that does not."""
    for start in map(deal, range(1, 200)):
        for move in start.moves():
            game, undo = Game(start, [move]), Move(move.target, move.source)
            if undo in game.position.moves() and game.position.play(undo) == start:
                back = (undo, *solve(start).moves)
                longer = solve(game.position, effort="fast").moves
                passed = {each.key for each in Game(game.position, longer).positions}
                if len(back) < len(longer) and start.key not in passed:
                    return game, back, longer
    pytest.fail("no deal has such a move")


@pytest.mark.parametrize("stale", ["12", "1a", "1a 2b", "hh", "ia"])
def test_a_plan_that_does_not_win_from_here_is_ignored(stale):
    assert hint(Game(deal(1)), line(stale)) == hint(Game(deal(1)))


def test_a_plan_that_goes_in_a_circle_is_ignored():
    game, back, _ = detour()
    circle = (*game.moves, *back)
    assert hint(Game(game.start), circle, max_positions=1).verdict is Verdict.UNKNOWN
