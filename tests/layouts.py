"""Positions for tests: written as board text, or drawn at random."""

import random

from hypothesis import strategies as st

from freecell import Card, Position, deal
from freecell.cards import DECK


def board(*columns, cells="- - - -"):
    """A position from its columns and cells. Every card below those named in its suit is home,
    and the cards left over lie in the last column, lowest at the bottom."""
    laid = [[Card[name] for name in column.split()] for column in columns]
    laid += [[] for _ in range(8 - len(laid))]
    held = tuple(None if name == "-" else Card[name] for name in cells.split())
    named = {card for column in laid for card in column} | (set(held) - {None})
    home = tuple(
        min((c.rank - 1 for c in named if c.suit == suit), default=13) for suit in range(4)
    )
    laid[-1][:0] = [card for card in DECK if card not in named and card.rank > home[card.suit]]
    return Position(tuple(map(tuple, laid)), held, home)


def wander(position, moves, rng):
    """The position after some random legal moves."""
    for _ in range(moves):
        if legal := list(position.moves()):
            position = position.play(rng.choice(legal))
    return position


def scatter(rng, least_home=0, most_cells=8):
    """Any position at all, with planted runs, empty columns and very long ones."""
    base = rng.randint(least_home, 11)
    home = tuple(min(13, base + rng.choice([0, 0, 0, 1, 3])) for _ in range(4))
    cards = [card for card in DECK if card.rank > home[card.suit]]
    rng.shuffle(cards)
    size = rng.randint(0, most_cells)
    cells = tuple(cards.pop() if cards and rng.random() < 0.5 else None for _ in range(size))
    columns = [[] for _ in range(8)]
    used = rng.sample(columns, rng.choice([1, 3, 6, 7, 8, 8]))
    orderly = rng.random()
    while cards:
        column = rng.choice(used)
        column.append(cards.pop())
        while rng.random() < orderly and (fit := [c for c in cards if c.fits_on(column[-1])]):
            cards.remove(fit[0])
            column.append(fit[0])
    return Position(tuple(map(tuple, columns)), cells, home).autoplay()


def played(rng):
    """A position that careless play reaches from a deal."""
    return wander(deal(rng.randint(1, 2**33 - 1), rng.randint(0, 8)), rng.randint(0, 40), rng)


randoms = st.integers(0, 2**32).map(random.Random)
positions = randoms.map(scatter) | randoms.map(played)
