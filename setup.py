"""Compiles the hot path. Everything else about the package is in pyproject.toml."""

import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

SOURCES = {
    "freecell.shuffle": "src/freecell/shuffle.py",
    "freecell.solver.engine": "src/freecell/solver/engine.pyx",
}
DIRECTIVES = {"boundscheck": False, "wraparound": False, "cdivision": True, "infer_types": True}
FLAGS = [] if sys.platform == "win32" else ["-O3"]

if __name__ == "__main__":
    extensions = [
        Extension(name, [path], extra_compile_args=FLAGS) for name, path in SOURCES.items()
    ]
    setup(ext_modules=cythonize(extensions, build_dir="build", compiler_directives=DIRECTIVES))
