"""The packed rules against the plain ones."""

from hypothesis import given, settings
from layouts import positions, randoms, scatter, wander

from freecell import Game, Solver, Verdict, deal
from freecell.cards import DECK
from freecell.solver.engine import Engine
from freecell.solver.solving import load_network, pack

solver = Solver(effort="short", max_positions=200_000)


def reachable(start, limit):
    """Every position that the plain rules reach, or None if there are more than `limit`."""
    seen, waiting = {start.key: start}, [start]
    while waiting and len(seen) <= limit:
        position = waiting.pop()
        for after in map(position.play, position.moves()):
            if after.key not in seen:
                seen[after.key] = after
                waiting.append(after)
    return None if waiting else list(seen.values())


@settings(max_examples=400)
@given(positions)
def test_the_solver_tries_every_move_that_changes_the_position(position):
    tried = solver.candidates(position)
    assert set(tried) <= set(position.moves())
    results = {position.play(move).key for move in position.moves()}
    assert {position.play(move).key for move in tried} == results - {position.key}


endgames = randoms.map(lambda rng: scatter(rng, least_home=10, most_cells=2))
tight_deals = randoms.map(
    lambda rng: wander(deal(rng.randint(1, 10**6), rng.randint(0, 2)), 6, rng)
)


@settings(max_examples=150)
@given(endgames | tight_deals)
def test_counts_and_verdicts_equal_a_plain_search(position):
    found = reachable(position, 300)
    census = solver.explore(position)
    if found is None:
        assert census.positions > 300
        return
    winnable = any(each.won for each in found)
    assert census == (len(found), max(each.home for each in found), winnable, True)
    assert solver.solve(position).verdict == (Verdict.WINNABLE if winnable else Verdict.IMPOSSIBLE)


@settings(max_examples=200)
@given(positions)
def test_any_position_gets_a_line_that_wins_or_a_proof_that_a_count_confirms(position):
    solution = solver.solve(position)
    if solution.verdict == Verdict.WINNABLE:
        game = Game(position, solution.moves)
        assert (game.status, game.moves) == ("won", solution.moves)
    else:
        census = solver.explore(position)
        assert not census.winnable
        assert census.complete or solution.verdict == Verdict.UNKNOWN


engine = Engine(load_network("quick"), load_network("careful"), str, 5_000, 10**8, None)


@settings(max_examples=600)
@given(randoms.map(lambda rng: scatter(rng, most_cells=2)) | tight_deals, randoms)
def test_the_looser_game_gets_as_far_as_the_real_one_whichever_twins_are_loose(position, rng):
    loose = sum({1 << card | 1 << (card ^ 3) for card in rng.sample(DECK, rng.randint(20, 52))})
    _, really_home, _ = engine.explore(pack(position), 0)
    _, loosely_home, complete = engine.explore(pack(position), loose)
    assert loosely_home >= really_home or not complete


def test_tight_deals_get_lines_that_win_and_proofs_that_a_count_confirms():
    fast = Solver(effort="fast", max_positions=60_000)
    for number in range(1, 301):
        position = deal(number, cells=1 + number % 2)
        solution = fast.solve(position)
        if solution.verdict == Verdict.WINNABLE:
            assert Game(position, solution.moves).status == "won"
        elif solution.verdict == Verdict.IMPOSSIBLE:
            assert not fast.explore(position).winnable
