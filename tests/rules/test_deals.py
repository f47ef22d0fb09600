import random

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from freecell import InputError, deal


@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "JD KD 2S 4C 3S 6D 6S"),
        (3_000_000_000, "8D TS JS TD JH JD JC"),
        (6_000_000_000, "2D 2C QS 8D KD 8C 4C"),
    ],
)
def test_known_deals_have_their_published_cards(number, first_column):
    assert str(deal(number, autoplay=False)).splitlines()[0] == first_column


@pytest.mark.parametrize(
    ("first", "last"), [(1, 2**31 - 1), (2**31, 2**32 - 1), (2**32, 2**33 - 1)]
)
def test_deals_equal_those_of_pysol_cards(first, last):
    for number in [first, last, *random.Random(first).sample(range(first, last), 200)]:
        game = Game("freecell", number, RandomBase.DEALS_MS)
        theirs = game.calc_layout_string(CardRenderer(print_ts=True))
        assert str(deal(number, autoplay=False)) == theirs.strip()


def test_exposed_aces_go_home_after_the_deal():
    assert deal(2).foundations == (0, 0, 0, 1)
    assert deal(2, autoplay=False).home == 0


@pytest.mark.parametrize("number", [0, -1, 2**33, 10**30])
def test_numbers_out_of_range_are_refused(number):
    with pytest.raises(InputError, match="1 to 8,589,934,591"):
        deal(number)


@pytest.mark.parametrize("cells", [-1, 9])
def test_a_game_has_up_to_eight_cells(cells):
    with pytest.raises(InputError, match="0 to 8 free cells"):
        deal(1, cells)
