"""What a whole `freecell` process costs. This needs Linux."""

import compileall
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

FREECELL = Path(sys.executable).with_name("freecell")


compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)  # As installing does.


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of the largest process."""
    status: int
    output: str


def measure(*command: object, max_bytes: int | None = None, max_seconds: int = 3600) -> Cost:
    """Run a command. With `max_bytes`, the system caps its address space and its CPU time."""

    def cap() -> None:
        if max_bytes:
            resource.setrlimit(resource.RLIMIT_AS, (max_bytes, max_bytes))
            resource.setrlimit(resource.RLIMIT_CPU, (max_seconds, max_seconds))

    with tempfile.TemporaryFile("w+") as output:
        start = perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdout=output, stderr=output, preexec_fn=cap
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Cost(seconds, cpu_seconds, usage.ru_maxrss / 1024, process.returncode, output.read())


def freecell(*arguments: object) -> Cost:
    """Run a command that must succeed."""
    cost = measure(FREECELL, *arguments)
    if cost.status:
        raise SystemExit(f"freecell {arguments} ended with status {cost.status}:\n{cost.output}")
    return cost
