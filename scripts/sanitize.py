"""Run the solver's tests on a build with AddressSanitizer and UndefinedBehaviorSanitizer.

Needs Linux and GCC, and the `.venv` that `scripts.check` makes.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.environment import PYTHON, ROOT

FLAGS = "-fsanitize=address,undefined -fno-sanitize-recover=all -fstrict-overflow -g"


def main() -> int:
    runtime = subprocess.check_output(["gcc", "-print-file-name=libasan.so"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder)
        shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("*.so"))
        shutil.copy(ROOT / "setup.py", copy)
        subprocess.run(
            [PYTHON, "setup.py", "--quiet", "build_ext", "--build-lib", "src"],
            cwd=copy,
            env=os.environ | {"CC": "gcc", "CFLAGS": FLAGS, "LDFLAGS": FLAGS},
            check=True,
        )
        settings = {
            "PYTHONPATH": str(copy / "src"),
            "PYTHONMALLOC": "malloc",
            "LD_PRELOAD": runtime,
            # CPython keeps memory until it exits, which the leak checker would report.
            "ASAN_OPTIONS": "detect_leaks=0",
        }
        tests = [PYTHON, "-m", "pytest", "-q", "--capture=sys", "tests/solver"]
        return subprocess.call(tests, cwd=ROOT, env=os.environ | settings)


if __name__ == "__main__":
    sys.exit(main())
