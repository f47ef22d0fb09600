"""The folder that the workers load: Pyodide, the package, and the library modules that it uses.

Python's start is mostly spent compiling what it imports, so every module goes as bytecode.
"""

import io
import json
import marshal
import subprocess
import sys
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from scripts.site_build import PACKAGE, PYODIDE, SOURCES, Files, read_folder
from scripts.site_build.extensions import compile_extensions

_HERE = Path(__file__).parent
_LEFT_OUT = (
    *("cli/**", "study/**", "web/server*", "web/static/**"),
    *("solver/core/**", "**/*.py[cdix]", "**/*.so"),
)
_BYTECODE_HEADER = MAGIC_NUMBER + bytes(12)  # No flags, and no source to compare a date with.


class WrongPythonError(Exception):
    """The site's bytecode and C headers come from the Python that builds it."""


def build_engine() -> Files:
    about = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    needed = about["python"].rpartition(".")[0]
    if needed != "{}.{}".format(*sys.version_info):
        raise WrongPythonError(
            f"the site must be built with Python {needed}, which is Pyodide's: "
            f"put python{needed} on PATH, delete .venv and try again"
        )
    with TemporaryDirectory() as folder:
        archive = Path(folder, "freecell.zip")
        archive.write_bytes(_pack(_package(compile_extensions(Path(folder)))))
        return {
            "worker.js": (SOURCES / "worker.js").read_bytes(),
            "freecell.zip": archive.read_bytes(),
            "python_stdlib.zip": _pack(_library_used_by(archive)),
            "pyodide-lock.json": json.dumps({"info": about, "packages": {}}).encode(),
            # Some hosts do not know that .mjs is JavaScript.
            "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes(),
            "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
            "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
            "NOTICE.txt": (SOURCES / "NOTICE.txt").read_bytes(),
        }


def _package(compiled: Files) -> Files:
    files = {
        f"freecell/{path}": content
        for path, content in read_folder(PACKAGE).items()
        if not any(map(PurePosixPath(path).full_match, _LEFT_OUT))
    }
    return files | compiled | {"bridge.py": (_HERE / "bridge.py").read_bytes()}


def _library_used_by(archive: Path) -> Files:
    used = json.loads(subprocess.check_output(["node", _HERE / "trial.js", archive]))
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as library:
        return {path: library.read(path) for path in used}


def _pack(files: Files) -> bytes:
    """A zip archive, with bytecode in place of source, that is the same whenever it is made."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, content in files.items():
            if path.endswith(".py"):
                code = compile(content, path, "exec", dont_inherit=True, optimize=2)
                path, content = f"{path}c", _BYTECODE_HEADER + marshal.dumps(code)
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
