"""Times the coach through the table's API, on positions from good and from careless play.

python -m benchmarks.coach [--deals N]
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import Any

from freecell import Game, deal
from freecell.coach import DIFFICULTIES, play_simple, quick_verdict
from freecell.solver import Verdict, solve
from freecell.web import api

FIRST_DEAL = 4_000_001
LONG_GAME = 100

type Request = dict[str, Any]


def good_game(number: int) -> Game:
    return Game(deal(number), solve(deal(number)).moves or ())


def simple_game(number: int) -> Game:
    return play_simple(deal(number))


def random_game(number: int) -> Game:
    game, rng = Game(deal(number)), Random(number)
    while len(game.moves) < 20 and game.status == "playing":
        game.play(rng.choice(list(game.position.moves())))
    return game


def long_game(number: int) -> Game:
    """Wander, never to an earlier or a lost position, and then win."""
    game, rng = Game(deal(number)), Random(number)
    seen = {game.position.key}
    while len(game.moves) + (solve(game.position).length or 0) < LONG_GAME:
        moves = list(game.position.moves())
        rng.shuffle(moves)
        for move, after in zip(moves, map(game.position.play, moves), strict=True):
            if after.key not in seen and quick_verdict(after) is Verdict.WINNABLE:
                seen.add(after.key)
                game.play(move)
                break
        else:
            break
    return Game(game.start, game.moves + (solve(game.position).moves or ()))


def request(number: int, game: Game, moves: int | None = None) -> Request:
    return {"deal": number, "moves": " ".join(map(str, game.moves[:moves]))}


def each_position(number: int, game: Game) -> Iterator[Request]:
    return (request(number, game, n) for n, each in enumerate(game.positions) if not each.won)


def report(title: str, name: str, requests: Sequence[Request]) -> None:
    times, answers = [], []
    for each in requests:
        started = perf_counter()
        answers.append(api.call(name, each))
        times.append((perf_counter() - started) * 1000)
    verdicts = [answer["verdict"] for answer in answers if "verdict" in answer]
    decided = f"{1 - verdicts.count('unknown') / len(verdicts):.2%}" if verdicts else ""
    figures = median(times), quantiles(times, n=100, method="inclusive")[-1], max(times)
    cells = title, f"{len(times):,}", *(f"{ms:,.1f}" for ms in figures), decided
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="for each kind of play")
    numbers = range(FIRST_DEAL, FIRST_DEAL + parser.parse_args().deals)
    print("| Call | Times | Median, ms | 99th percentile | Longest | Decided |")
    print("|---|---|---|---|---|---|")
    plays = {"good play": good_game, "simple player": simple_game, "random moves": random_game}
    asked = {
        kind: [each for number in numbers for each in each_position(number, play(number))]
        for kind, play in plays.items()
    }
    for kind, requests in asked.items():
        report(f"Hint, {kind}", "hint", requests[::5])
    for kind, requests in asked.items():
        report(f"Indicator, {kind}", "verdict", requests)
    careless = [request(number, random_game(number)) for number in numbers]
    report("Last winnable position, random moves", "last_winnable", careless)
    games = ((number, long_game(number)) for number in count(FIRST_DEAL))
    long = (request(number, game) for number, game in games if len(game.moves) >= LONG_GAME)
    report(f"Review of {LONG_GAME} moves", "review", list(islice(long, 10)))
    report("Par", "par", [{"deal": number} for number in numbers[:20]])
    for level in DIFFICULTIES:
        report(f"New deal, {level}", "new_deal", [{"difficulty": level}] * 20)


if __name__ == "__main__":
    main()
