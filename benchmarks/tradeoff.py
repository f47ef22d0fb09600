"""Plot moves against time for our efforts and for the presets of Freecell Solver."""

import tempfile
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure

from benchmarks.processes import measure
from benchmarks.solver import peer, span, survey
from freecell import Move, deal
from freecell.moves import HOME

OUT = Path("docs/images/tradeoff.svg")
EFFORTS = {"fast": 32_000, "short": 1000, "best": 100}
PRESETS = {"lg": 32_000, "qs": 100}
PEER_LINES = 100


def peer_length(number: int, preset: str) -> int:
    """The peer's win, counted as ours are: safe cards and the finish are free."""
    position = deal(number, autoplay=False)
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder) / "board.txt"
        board.write_text(f"{position}\n")
        _, moves, *_ = measure("fc-solve", "-l", preset, "-m", "-snx", board).output.split("\n\n")
    length = 0
    for move in map(Move.parse, moves.split()):
        if position.autoplay().won:
            break
        length += not (move.target == HOME and position.is_safe(position.at(move.source)[-1]))
        position = position.play(move, autoplay=False)
    return length


def main() -> None:
    ours, theirs = {}, {}
    for effort, count in EFFORTS.items():
        found = survey(span(1, count), "--effort", effort)
        ours[effort] = 1000 * found.cost.cpu_seconds / count, mean(found.lengths)
    for preset, count in PRESETS.items():
        moves = mean(peer_length(number, preset) for number in range(1, PEER_LINES + 1))
        theirs[f"-l {preset}"] = 1000 * peer(1, count, "-l", preset).cpu_seconds / count, moves

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel="CPU milliseconds a deal", ylabel="Mean moves")
    for name, points, colour in ("freecell", ours, "#2b7552"), ("Freecell Solver", theirs, "#777"):
        axes.plot(*zip(*points.values(), strict=True), "o-", color=colour, label=name)
        for label, point in points.items():
            axes.annotate(label, point, (6, 6), textcoords="offset points", color=colour)
            print(f"{name} {label}: {point[0]:.3f} ms a deal, {point[1]:.1f} moves")
    axes.margins(0.12)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    figure.savefig(OUT, metadata={"Date": None})


if __name__ == "__main__":
    main()
