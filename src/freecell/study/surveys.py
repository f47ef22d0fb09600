"""Running a survey."""

import json
from collections.abc import Generator, Iterable, Sized
from functools import partial
from operator import index
from typing import SupportsIndex

from freecell.solver import Effort
from freecell.study.batches import spread
from freecell.study.rows import Row
from freecell.study.settings import Settings, choose_settings
from freecell.study.work import Batch, study_deals
from freecell.study.workers import hire


def survey(
    deals: Iterable[SupportsIndex],
    *,
    cells: int | None = None,
    effort: Effort | None = None,
    player: str | None = None,
    min_cells: bool = False,
    max_positions: int | None = None,
    max_memory: int | None = None,
    jobs: int | None = 1,
    scheduler: str | None = None,
) -> Generator[Row]:
    """A row for each deal, as it is finished. The choices are those of `freecell survey`.

    `deals` may be endless. With `jobs=None` every core works, and rows come in any order.
    Closing the iterator stops the workers.
    """
    settings = choose_settings(
        cells=cells,
        effort=effort,
        player=player,
        min_cells=min_cells,
        max_positions=max_positions,
        max_memory=max_memory,
    )
    total = len(deals) if isinstance(deals, Sized) else None
    batches = run_survey(map(index, deals), total, settings, jobs, scheduler)
    return (json.loads(line) for batch in batches for line in batch.lines.splitlines())


def run_survey(
    deals: Iterable[int],
    total: int | None,
    settings: Settings,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[Batch]:
    with hire(jobs, scheduler, total) as workers:
        yield from spread(partial(study_deals, settings), deals, workers, total)
