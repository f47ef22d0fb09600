"""Who does the work: processes on this machine, or a Dask cluster."""

import os
import sys
from contextlib import AbstractContextManager, closing, nullcontext

from freecell.errors import InputError
from freecell.study.batches import Workers

MAX_JOBS = 61 if sys.platform == "win32" else 1024


def hire(
    jobs: int | None, scheduler: str | None = None, items: int | None = None
) -> AbstractContextManager[Workers | None]:
    """Workers for the length of a `with` block: one a core unless `jobs` says, `items` at most."""
    if scheduler is not None:
        from freecell.study.cluster import cluster

        return cluster(scheduler)
    if jobs is None:
        jobs = min(os.process_cpu_count() or 1, MAX_JOBS)
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"the number of jobs must be from 1 to {MAX_JOBS:,}")
    if items is not None:
        jobs = min(jobs, items)
    if jobs <= 1:
        return nullcontext()
    from freecell.study.processes import Processes

    return closing(Processes(jobs))
