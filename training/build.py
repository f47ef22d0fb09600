"""Compiles `harness.pyx`: the solver together with the code that trains it."""

import importlib
import sys
from pathlib import Path
from types import ModuleType

from Cython.Build import cythonize
from setuptools import Extension, setup

from setup import DIRECTIVES

FOLDER = Path("build/training")
# Sums of floats vectorise only if the compiler may reorder them.
FLAGS = ["-O3", "-ffast-math", "-fno-loop-unroll-and-jam", "-w"]


def load_harness() -> ModuleType:
    extension = Extension("harness", ["training/harness.pyx"], extra_compile_args=FLAGS)
    directives = DIRECTIVES | {"initializedcheck": False}
    setup(
        ext_modules=cythonize([extension], build_dir=FOLDER, compiler_directives=directives),
        script_args=["--quiet", "build_ext", f"--build-lib={FOLDER}", f"--build-temp={FOLDER}"],
    )
    sys.path.insert(0, str(FOLDER))
    return importlib.import_module("harness")
