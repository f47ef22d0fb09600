"""Compiles the hot path. Everything else about the package is in pyproject.toml."""

from Cython.Build import cythonize
from setuptools import Extension, setup

setup(
    ext_modules=cythonize(
        [Extension("freecell.shuffle", ["src/freecell/shuffle.py"])], build_dir="build"
    )
)
