"""Compiles the package's Cython modules for Pyodide.

Pyodide's own route needs the exact Emscripten that built it. Modules that use nothing but libc
and Python's API can do with Zig's Clang and musl headers, and Pyodide links them on import.
"""

import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
from contextlib import chdir
from importlib.resources import files
from os import PathLike
from pathlib import Path
from unittest.mock import patch

from setuptools import Extension

from scripts.site_build import ROOT, Files

_ZIG = Path(str(files("ziglang")))
_SYSTEM_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_COMPILE = (
    "clang",
    "--target=wasm32-unknown-emscripten",
    *("-O3", "-msimd128", "-fno-strict-overflow", "-DNDEBUG"),
    *("-fPIC", "-fvisibility=hidden"),
    *("-nostdinc", "-D__wasi__", "-D_WASI_EMULATED_SIGNAL"),
    *(f"-isystem{_ZIG / 'lib' / folder}" for folder in _SYSTEM_HEADERS),
)
_LINK = ("wasm-ld", "-shared", "--experimental-pic", "--unresolved-symbols=import-dynamic", "-s")
_WORD_SIZES = re.compile(
    r"(#define (?:SIZEOF|ALIGNOF)_(?:LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8"
)


def compile_extensions(work: Path) -> Files:
    """Each compiled module of setup.py, by its path from the top of the package's archive."""
    headers = _python_headers(work / "include")
    compiled = {}
    with chdir(ROOT):
        for extension in _extensions():
            objects = [work / f"{Path(source).name}.o" for source in extension.sources]
            options = [f"-I{folder}" for folder in (headers, *extension.include_dirs)]
            options += [f"-D{name}={value or 1}" for name, value in extension.define_macros]
            for source, target in zip(extension.sources, objects, strict=True):
                _zig(*_COMPILE, *options, "-c", source, "-o", target)
            module = work / f"{extension.name}.so"
            _zig(*_LINK, *objects, "-o", module)
            compiled[extension.name.replace(".", "/") + ".so"] = module.read_bytes()
    return compiled


def _extensions() -> list[Extension]:
    """Run setup.py as far as its call of `setup`, by which time Cython has written the C."""
    with patch("setuptools.setup") as setup:
        runpy.run_path("setup.py", run_name="__main__")
    return list(setup.call_args.kwargs["ext_modules"])


def _python_headers(folder: Path) -> Path:
    """This Python's headers, changed to describe a 32-bit machine."""
    shutil.copytree(sysconfig.get_path("include"), folder)
    config = Path(sysconfig.get_config_h_filename()).read_text()
    (folder / "pyconfig.h").write_text(_WORD_SIZES.sub(r"\1 4", config))
    return folder


def _zig(*arguments: str | PathLike[str]) -> None:
    subprocess.run([sys.executable, "-m", "ziglang", *arguments], check=True)
