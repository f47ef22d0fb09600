"""Install what is needed, then run every linter, type checker and test."""

import os
import shutil
import subprocess
import sys

from scripts.environment import BIN, PYTHON, install, need, succeeds

LAUNCH_CHROMIUM = """
import shutil
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch(executable_path=shutil.which("chromium")).close()
"""


def chromium_starts() -> bool:
    launch = subprocess.run([PYTHON, "-c", LAUNCH_CHROMIUM], capture_output=True, check=False)
    return launch.returncode == 0


def install_chromium() -> None:
    """Use the Chromium on PATH; else the system's package, as root; else Playwright's build."""
    if chromium_starts():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", "chromium")
    if not chromium_starts():
        succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not chromium_starts():
        sys.exit(
            "Chromium is missing or does not start. Put `chromium` on PATH (on Debian: "
            f"`sudo apt install chromium`), or run `{PYTHON} -m playwright install --with-deps`."
        )


def main() -> None:
    npm = need("npm", "The checks need Node.js 26 or later: see https://nodejs.org/.")
    install("dev")
    if not succeeds(npm, "install", "--no-audit", "--no-fund", "--no-save"):
        sys.exit("npm could not install the web tools; its message is above.")
    install_chromium()

    checks = {
        "ruff": [str(BIN / "ruff"), "check"],
        "ruff format": [str(BIN / "ruff"), "format", "--check"],
        "mypy": [str(BIN / "mypy")],
        "import-linter": [str(BIN / "lint-imports"), "--no-logo"],
        "Biome and tsc": [npm, "run", "lint"],
        "node --test": [npm, "test"],
        "pytest": [PYTHON, "-m", "pytest", "-q", "-rfEs"],
    }
    failed = []
    for name, command in checks.items():
        print(f"\n== {name}", flush=True)
        if not succeeds(*command):
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
