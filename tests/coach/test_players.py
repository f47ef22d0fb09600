import pytest

from freecell import deal
from freecell.coach import PLAYERS, play_simple


def test_the_simple_player_never_returns_to_a_position_and_sometimes_wins():
    games = [play_simple(deal(number)) for number in range(1, 61)]
    for game in games:
        assert len({position.key for position in game.positions}) == len(game.positions)
    assert 0 < sum(game.status == "won" for game in games) < 20


@pytest.mark.parametrize("player", PLAYERS.values())
def test_a_cancelled_player_stops(player):
    assert player(deal(1), cancelled=lambda: True).moves == ()


def test_the_simple_player_takes_the_first_kind_of_move_that_it_has():
    kinds = set()
    for number in range(1, 41):
        game = play_simple(deal(number))
        for n, (position, move) in enumerate(zip(game.positions, game.moves, strict=False)):
            seen = {each.key for each in game.positions[: n + 1]}
            fresh = [each for each in position.moves() if position.play(each).key not in seen]
            kinds.add(kind(position, move))
            assert move == min(fresh, key=lambda each: kind(position, each))
    assert kinds == {1, 2, 3, 4}


def kind(position, move):
    if move.target == "h":
        return 1
    if move.target.isdigit():
        if not move.source.isdigit():
            return 3
        return 2 if position.cards_moved(move) == position.run(move.source) else 5
    *_, under, _ = None, *position.at(move.source)
    ends = [position.at(other)[-1:] for other in "12345678" if other != move.source]
    fits = under and any(not end or under.fits_on(end[0]) for end in ends)
    return 4 if under and (fits or position.can_go_home(under)) else 5


def test_the_simple_player_keeps_its_record_on_the_first_thousand_deals():
    ends = [play_simple(deal(number)).position for number in range(1, 1001)]
    assert sum(end.won for end in ends) == 75
    assert sum(end.home for end in ends) == 7_937
