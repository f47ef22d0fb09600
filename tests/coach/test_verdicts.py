import pytest

from freecell import Game, deal
from freecell.coach import last_winnable, quick_verdict
from freecell.solver import Verdict, solve


def test_the_quick_verdict_tells_its_three_answers_apart():
    assert quick_verdict(deal(1)) is Verdict.WINNABLE
    assert quick_verdict(deal(11982)) is Verdict.IMPOSSIBLE
    assert quick_verdict(deal(11982), max_positions=100) is Verdict.UNKNOWN


def test_the_last_winnable_position_is_the_one_that_searching_each_would_find(careless):
    lost_games = 0
    for number in range(1, 31):
        game = careless(number, moves=25)
        wins = [solve(each, effort="fast").verdict is Verdict.WINNABLE for each in game.positions]
        found = last_winnable(game)
        assert (found.moves, found.proved) == (sum(wins) - 1, True)
        assert Game(game.positions[found.moves], found.line).status == "won"
        assert found.lost_from == (None if all(wins) else sum(wins))
        lost_games += not all(wins)
    assert lost_games > 5


def test_an_impossible_deal_has_no_winnable_position(careless):
    found = last_winnable(careless(11982, moves=3))
    assert (found.moves, found.lost_from, found.proved) == (None, 0, True)


@pytest.mark.parametrize("limits", [{"max_positions": 100}, {"cancelled": lambda: True}])
def test_an_undecided_game_is_not_called_lost(limits):
    found = last_winnable(Game(deal(11982)), **limits)
    assert (found.moves, found.lost_from, found.proved) == (None, None, False)


def test_later_positions_can_be_proved_lost_while_the_first_are_undecided(careless):
    game = careless(11982, moves=30)
    found = last_winnable(game, max_positions=200)
    assert (found.moves, found.proved) == (None, False)
    assert 0 < found.lost_from <= len(game.moves)
