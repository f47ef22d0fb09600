"""Sets up `.venv` for the entry scripts. Kept readable by old Pythons, to tell them what to get."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(BIN / "python")

# When one of these changes, the package is installed and compiled again.
INPUTS = (
    "pyproject.toml",
    "constraints.txt",
    "setup.py",
    "src/freecell/shuffle.py",
    "src/freecell/solver/engine.pyx",
    "src/freecell/solver/core/*.py",
)


def succeeds(*command: str) -> bool:
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0


def need(program: str, advice: str) -> str:
    """The path of a program that these scripts cannot install."""
    return shutil.which(program) or sys.exit(f"{program} is missing. {advice}")


def _base_python() -> str:
    """The version in `.python-version` if it is on PATH, since the static site needs that one."""
    wanted = (ROOT / ".python-version").read_text().strip()
    if (named := shutil.which(f"python{wanted}")) and succeeds(named, "-c", ""):
        return named
    if sys.version_info < tuple(map(int, wanted.split("."))):
        sys.exit(f"freecell needs Python {wanted} or later: see https://www.python.org/downloads/")
    return sys.executable


def install(*groups: str) -> None:
    """Install the project, editable, with these dependency groups, unless that is done already."""
    files = sorted(path for pattern in INPUTS for path in ROOT.glob(pattern))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    stamps = [VENV / f"installed-{name}" for name in ("freecell", *groups)]
    if all(stamp.exists() and stamp.read_text() == digest for stamp in stamps):
        return

    if compiler := os.environ.get("CC") or sysconfig.get_config_var("CC"):
        need(
            compiler.split()[0],
            "The solver needs a C compiler: `apt install build-essential` on Debian or Ubuntu, "
            "`xcode-select --install` on macOS.",
        )
    print("Installing into .venv and compiling the solver. This happens once.", file=sys.stderr)
    if not (shutil.which("pip", path=BIN) or succeeds(_base_python(), "-m", "venv", str(VENV))):
        sys.exit("Python could not make .venv. On Debian or Ubuntu: `apt install python3-venv`.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--constraint", "constraints.txt"]
    if not succeeds(*pip, "--editable", ".", *(f"--group={group}" for group in groups)):
        sys.exit(
            "pip could not install freecell; its message is above. It needs the network, and "
            "Python's headers (`apt install python3-dev`) or, on Windows, the C++ Build Tools."
        )
    succeeds(PYTHON, "-m", "compileall", "-q", "src")
    for stamp in stamps:
        stamp.write_text(digest)
