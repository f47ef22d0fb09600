"""Compare verdicts with a list of deals and their fewest cells, one pair of numbers a line."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.solver import survey


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fewest_cells", description=__doc__)
    parser.add_argument("file", type=Path)
    rows = parser.parse_args().file.read_text().splitlines()
    listed = [tuple(map(int, row.split())) for row in rows]
    found: Counter[str] = Counter()
    for count in range(max(fewest for _, fewest in listed) + 1):
        expected = {number: "winnable" for number, fewest in listed if fewest == count}
        expected |= {number: "impossible" for number, fewest in listed if fewest == count + 1}
        if not expected:
            continue
        ours = survey(",".join(map(str, expected)), "--cells", count, jobs=2)
        for number, verdict in ours.verdicts.items():
            agrees = "agree" if verdict == expected[number] else "disagree"
            found["unknown" if verdict == "unknown" else agrees] += 1
    print(f"{found.total()} verdicts: {dict(found)}")
    if found["disagree"]:
        raise SystemExit(1)


if __name__ == "__main__":
    main()
