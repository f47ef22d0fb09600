import io
import subprocess
import sys
from typing import NamedTuple

import pytest

from freecell.cli import main


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def freecell(capsys, monkeypatch, tmp_path):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = main([str(argument) for argument in arguments])
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def start(tmp_path):
    """Starts `python -m MODULE …` as a process of its own, which ends with the test."""
    processes = []

    def run(*arguments, module="freecell", **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        command = [sys.executable, "-m", module, *map(str, arguments)]
        processes.append(subprocess.Popen(command, cwd=tmp_path, **pipes | options))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.communicate(timeout=30)
