"""Fifty players on one server, ten of them asking for hints on hard positions without a pause.

python -m benchmarks.server [SECONDS]

The other forty each make two moves a second, and ask after each whether the game can still be won.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import quantiles
from time import perf_counter, sleep

from benchmarks.processes import FREECELL
from freecell import deal, solve

_MOVERS, _HINTERS = 40, 10
_MEAN_PAUSE = 0.5
_HARD_DEALS = (11982, 146692, 186216, 455889, 338_741_497)
_HEADERS = {"Accept-Encoding": "gzip", "Content-Type": "application/json"}

type Timings = dict[str, list[float]]


class Player:
    def __init__(self, port: int, until: float, timings: Timings) -> None:
        self.port, self.until, self.timings = port, until, timings

    def ask(self, connection: HTTPConnection, name: str, request: dict[str, object]) -> None:
        start = perf_counter()
        connection.request("POST", f"/api/{name}", json.dumps(request).encode(), _HEADERS)
        response = connection.getresponse()
        response.read()
        label = name if response.status == 200 else f"{name} FAILED with {response.status}"
        self.timings[label].append(perf_counter() - start)

    def connect(self) -> closing[HTTPConnection]:
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=120))

    def move(self, number: int, line: list[str], others: ThreadPoolExecutor) -> None:
        """As on the table, the next move does not wait for the verdict."""
        random, verdict = Random(number), None
        with self.connect() as moves, self.connect() as verdicts:
            for made in cycle(range(1, len(line))):
                sleep(random.uniform(0, 2 * _MEAN_PAUSE))
                if perf_counter() > self.until:
                    break
                game: dict[str, object] = {"deal": number, "moves": " ".join(line[:made])}
                self.ask(moves, "view", game)
                if verdict is None or verdict.done():
                    if verdict:
                        verdict.result()
                    verdict = others.submit(self.ask, verdicts, "verdict", game)
            if verdict:
                verdict.result()

    def want_hints(self, number: int) -> None:
        with self.connect() as connection:
            while perf_counter() < self.until:
                self.ask(connection, "hint", {"deal": number})


def peak_megabytes(pid: int) -> float:
    """Of a process and its children."""
    own = int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024
    found = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout
    return own + sum(peak_megabytes(int(child)) for child in found.split())


def main(seconds: float) -> None:
    lines = {n: (solve(deal(n), effort="fast").line or "").split() for n in range(1, _MOVERS + 1)}
    timings: Timings = defaultdict(list)
    command = [str(FREECELL), "play", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
            sleep(1)
            player = Player(port, perf_counter() + seconds, timings)
            with ThreadPoolExecutor(2 * _MOVERS + _HINTERS) as pool:
                plays = [pool.submit(player.move, *game, pool) for game in lines.items()]
                hard = (_HARD_DEALS * _HINTERS)[:_HINTERS]
                plays += [pool.submit(player.want_hints, number) for number in hard]
                for play in plays:
                    play.result()
            peak = peak_megabytes(server.pid)
        finally:
            server.terminate()
    print("| Call | Requests | Median | 99th percentile |\n|---|---|---|---|")
    for name, times in sorted(timings.items(), reverse=True):
        cuts = [1000 * cut for cut in quantiles(times, n=100, method="inclusive")]
        print(f"| {name} | {len(times):,} | {cuts[49]:,.1f} ms | {cuts[98]:,.1f} ms |")
    print(f"\nThe peaks of the server's processes add up to {peak:,.0f} MB.")


if __name__ == "__main__":
    main(float(sys.argv[1]) if len(sys.argv) > 1 else 30)
