"""Builds the static site: the table, with the same Python package behind it in a worker."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "src" / "freecell"
PYODIDE = ROOT / "node_modules" / "pyodide"
SOURCES = ROOT / "site"

type Files = dict[str, bytes]
"""The contents of files, by their path within a folder or archive."""


def read_folder(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
