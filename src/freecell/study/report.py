"""A survey's report: one page of HTML that needs no other file and runs no script."""

import io
from base64 import b64encode
from collections.abc import Iterator, Mapping
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator

from freecell.study.settings import Settings
from freecell.study.summaries import Summary

_MOST_BARS = 400
_GREEN = "#2b7552"
_COLOURS = {
    "winnable": _GREEN,
    "impossible": "#b3372f",
    "unknown": "#b58a2a",
    "won": _GREEN,
    "lost": "#b3372f",
}


def is_report(path: Path) -> bool:
    """Whether a file is a page from `report_page`, and so can be made again."""
    with path.open("rb") as file:
        return b"<title>FreeCell survey: " in file.read(1000)


def report_page(name: str, settings: Settings, summary: Summary) -> str:
    facts = list(summary.facts())
    if settings.solver and settings.max_positions and settings.max_memory:
        budget = f"{settings.max_positions:,} positions and {settings.max_memory / 2**20:,.0f} MB"
        facts += [("Solver", f"version {settings.solver}, with at most {budget} a search")]
    with matplotlib.rc_context({"axes.spines.top": False, "axes.spines.right": False}):
        plots = [_picture(title, axes) for title, axes in _plots(summary)]
    page = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return Template(page).substitute(
        name=escape(name),
        settings=escape(f"{summary.deals:,} deals, {settings}"),
        facts="\n".join(f"<dt>{label}</dt><dd>{escape(figure)}</dd>" for label, figure in facts),
        plots="\n".join(plots),
    )


def _plots(summary: Summary) -> Iterator[tuple[str, Axes]]:
    yield "Games" if summary.homes else "Verdicts", _outcomes(summary)
    if summary.lengths:
        yield "Length of the wins", _histogram(summary.lengths, "Moves")
    if summary.efforts:
        yield "Effort", _efforts(summary.efforts)
    if summary.homes:
        yield "How far the games got", _histogram(summary.homes, "Cards home")
    if summary.min_cells:
        yield "Fewest cells that win", _histogram(summary.min_cells, "Free cells")


def _axes(x_label: str, y_label: str) -> Axes:
    figure = Figure(figsize=(5.6, 3.2), layout="constrained")
    return figure.add_subplot(xlabel=x_label, ylabel=y_label)


def _outcomes(summary: Summary) -> Axes:
    names = ["won", "lost"] if summary.homes else ["winnable", "impossible", "unknown"]
    counts = [summary.outcomes[name] for name in names]
    axes = _axes("", "Deals")
    bars = axes.bar(names, counts, color=[_COLOURS[name] for name in names])
    axes.bar_label(bars, [f"{count:,}" for count in counts], padding=3)
    _count_deals(axes)
    return axes


def _histogram(counts: Mapping[int, int], label: str) -> Axes:
    axes = _axes(label, "Deals")
    low, high = min(counts), max(counts)
    axes.hist(
        list(counts),
        bins=min(high - low + 1, _MOST_BARS),
        range=(low - 0.5, high + 0.5),
        weights=list(counts.values()),
        color=_GREEN,
        rwidth=0.85,
    )
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    _count_deals(axes)
    return axes


def _count_deals(axes: Axes) -> None:
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.yaxis.set_major_formatter("{x:,.0f}")


def _efforts(counts: Mapping[int, int]) -> Axes:
    """Both scales are logarithmic, since the few hard deals are the ones of interest."""
    axes = _axes("Positions searched", "Deals")
    starts = [2.0 ** (bits - 1) for bits in counts]
    widths = [0.85 * start for start in starts]
    axes.bar(starts, list(counts.values()), widths, align="edge", color=_GREEN)
    axes.set(xscale="log", yscale="log", ylim=(0.6, max(10, 2 * max(counts.values()))))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    return axes


def _picture(title: str, axes: Axes) -> str:
    drawing = io.BytesIO()
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(drawing, format="svg", metadata={"Date": None})
    source = f"data:image/svg+xml;base64,{b64encode(drawing.getvalue()).decode()}"
    return f'<figure><h2>{title}</h2><img src="{source}" alt="Bar chart: {title}"></figure>'
