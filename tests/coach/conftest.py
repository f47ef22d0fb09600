from random import Random

import pytest

from freecell import Game, deal


@pytest.fixture(scope="session")
def careless():
    """Makes a game of random moves, the same for the same deal."""

    def play(number, moves, cells=4):
        game, rng = Game(deal(number, cells)), Random(number)
        while len(game.moves) < moves and game.status == "playing":
            game.play(rng.choice(list(game.position.moves())))
        return game

    return play
