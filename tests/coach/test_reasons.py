"""Every sentence is read back, as a player would read it, and checked by playing its plan."""

import re
from collections import Counter

import pytest

from freecell import Card, Game, IllegalMoveError, Move, deal
from freecell.coach import hint, reasons
from freecell.notation import read_board
from freecell.solver import solve

CARDS = {card.label: card for card in Card}
NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
SLOTS = {
    "CARDS": r"the (\w+[♣♦♥♠](?:’s run)?)",
    "CARD": r"the (\w+[♣♦♥♠])",
    "WHEN": r"(?: in (two|three|four|five) moves)?",
}
CLAIMS = {}


class Plan:
    """The next five moves of a plan, seen only as where each card lies before and after."""

    def __init__(self, positions, moves):
        self.positions, self.moves = positions[:6], moves[:5]
        self.source, self.target = moves[0][:2]
        self.later = range(1, len(self.moves))

    def moved(self, n):
        source = self.moves[n].source
        after = self.positions[n].play(self.moves[n], autoplay=False)
        return self.positions[n].at(source)[len(after.at(source)) :]

    def moves_just(self, n, words):
        moved = self.moved(n)
        return words == moved[0].label + ("’s run" if moved[1:] else "")

    def lands_on(self, n, card):
        target = self.moves[n].target
        return target.isdigit() and self.positions[n].at(target)[-1:] == (CARDS[card],)

    def is_covered(self, n, card):
        return any(CARDS[card] in column[:-1] for column in self.positions[n].columns)


def claim(sentence):
    pattern = re.sub("|".join(SLOTS), lambda slot: SLOTS[slot[0]], sentence)
    return lambda check: CLAIMS.setdefault(re.compile(pattern), check)


@claim("Wins the game")
def wins(plan):
    assert plan.positions[1].won


@claim(r"Sends CARD home(?:, and (one|\d+) more (?:card follows|cards follow))?")
def sends_home(plan, card, more):
    assert plan.target == "h"
    assert plan.moves_just(0, card)
    followers = NUMBERS.get(more) or int(more or 0)
    assert plan.positions[1].home == plan.positions[0].home + 1 + followers


@claim("Uncovers CARD, which goes home( soon)?")
def uncovers_for_home(plan, card, soon):
    assert CARDS[card] in plan.positions[0].at(plan.source)[:-1]
    assert CARDS[card] not in plan.moved(0)
    assert not plan.is_covered(1, card)
    assert plan.positions[1].is_home(CARDS[card]) != bool(soon)
    assert plan.positions[-1].is_home(CARDS[card])


@claim(r"Uncovers CARD in (\w+) moves")
def uncovers_later(plan, card, count):
    assert CARDS[card] in plan.positions[0].at(plan.source)
    covered = [plan.is_covered(n, card) for n in range(NUMBERS[count] + 1)]
    assert covered == [True] * NUMBERS[count] + [False]


@claim(r"Empties column (\d)WHEN(?: for CARDS)?")
def empties(plan, column, when, user):
    count = NUMBERS[when or "one"]
    assert column == plan.source
    assert [bool(each.at(column)) for each in plan.positions[: count + 1]] == [1] * count + [0]
    if user:
        n = next(n for n in plan.later if plan.moves[n].target == column)
        assert not plan.positions[n].at(column)
        assert plan.moves_just(n, user)


@claim("Uncovers CARD for CARDS")
def uncovers_to_build_on(plan, card, user):
    assert plan.is_covered(0, card)
    assert not plan.is_covered(1, card)
    assert any(plan.moves_just(n, user) and plan.lands_on(n, card) for n in plan.later)


@claim("Frees CARDS to move onto CARD")
def frees_to_move(plan, cards, base):
    head = CARDS[cards.removesuffix("’s run")]
    assert head in plan.positions[0].at(plan.source)
    assert head not in plan.positions[0].run(plan.source)[-len(plan.moved(0)) :]
    assert any(plan.moves_just(n, cards) and plan.lands_on(n, base) for n in plan.later)


@claim("Brings CARD down for CARDS to go on")
def brings_down(plan, card, user):
    assert CARDS[card] in plan.positions[0].cells
    assert plan.moves_just(0, card)
    assert any(plan.moves_just(n, user) and plan.lands_on(n, card) for n in plan.later)


@claim("Frees a cell for CARD")
def frees_the_last_cell(plan, card):
    assert plan.positions[1].cells.count(None) > plan.positions[0].cells.count(None)
    parkings = [n for n in plan.later if plan.moves[n].target in "abcd"]
    assert any(
        plan.moves_just(n, card) and plan.positions[n].cells.count(None) == 1 for n in parkings
    )


@claim("Frees a cell, so that there is room to move CARDS")
def makes_room(plan, run):
    def needs_every_cell(n):
        position, target = plan.positions[n], plan.moves[n].target
        columns = sum(not position.at(other) for other in "12345678" if other != target)
        return len(plan.moved(n)) > position.cells.count(None) * 2**columns

    assert plan.positions[1].cells.count(None) > plan.positions[0].cells.count(None)
    assert any(plan.moves_just(n, run) and needs_every_cell(n) for n in plan.later)


@claim("Frees the cell that holds CARD")
def frees_a_cell(plan, card):
    assert CARDS[card] in plan.positions[0].cells
    assert CARDS[card] not in plan.positions[1].cells


@claim("Builds CARDS onto CARD")
def builds(plan, cards, base):
    assert plan.moves_just(0, cards)
    assert plan.lands_on(0, base)


@claim("Moves CARDS out of the way")
def steps_aside(plan, cards):
    assert plan.moves_just(0, cards)
    assert len(plan.positions[0].at(plan.source)) > len(plan.moved(0))


def check(sentence, positions, moves):
    [(match, verify)] = [
        (m, f) for pattern, f in CLAIMS.items() if (m := pattern.fullmatch(sentence))
    ]
    try:
        verify(Plan(positions, moves), *match.groups())
    except AssertionError as error:
        error.add_note(f"{sentence!r} for {' '.join(map(str, moves[:5]))} from\n{positions[0]}")
        raise
    return verify


def test_every_reason_is_borne_out_by_its_plan(careless):
    kinds = Counter()
    for number in range(1, 241):
        position = careless(number, moves=number % 3 * 4, cells=4 - number % 2).position
        plan = solve(position, effort="short" if number % 4 else "fast").moves or ()
        positions = Game(position, plan).positions
        for n, sentence in enumerate(reasons(position, plan)):
            kinds[check(sentence, positions[n:], plan[n:])] += 1
    assert kinds.total() > 5_000
    assert set(kinds) == set(CLAIMS.values())
    assert kinds[steps_aside] + kinds[builds] + kinds[frees_a_cell] < kinds.total() / 5


def test_a_hint_gives_the_reason_of_its_own_plan():
    game, plan = Game(deal(617)), ()
    while game.status != "won":
        advice = hint(game, plan)
        assert advice.reason == reasons(game.position, advice.plan)[0]
        game.play(advice.move)
        plan = advice.plan[1:]


@pytest.mark.parametrize(
    ("plan", "sentence"),
    [
        ("6a 6b", "Uncovers the A♣ in two moves"),
        ("1a 1b", "Moves the 6♠ out of the way"),
        ("3a 1b", "Moves the 2♥ out of the way"),
    ],
)
def test_the_reason_depends_on_what_the_plan_does_next(plan, sentence):
    assert reasons(deal(1), map(Move.parse, plan.split()))[0] == sentence


def test_an_emptied_column_is_named_with_the_run_that_fills_it():
    position = read_board("""
        Foundations: H-7 C-7 D-7 S-7
        Freecells: - - - -
        : 8S 8H KS QH
        : TC
        : 9S TS JD
        : 8D TD KH
        : 8C JC KC
        : 9D JS KD
        : 9C JH QC TH
        : 9H QD QS
    """)
    plan = [Move("2", "3"), Move("1", "2", 2)]
    assert reasons(position, plan)[0] == "Empties column 2 for the K♠’s run"


def test_a_plan_that_cannot_be_played_gets_no_reasons():
    with pytest.raises(IllegalMoveError):
        reasons(deal(1), [Move("1", "2")])
