"""Install what is needed, then start the game. Arguments go to `freecell play`."""

import contextlib
import subprocess
import sys

from scripts.environment import PYTHON, install

if __name__ == "__main__":
    install()
    with contextlib.suppress(KeyboardInterrupt):
        sys.exit(subprocess.call([PYTHON, "-m", "freecell", "play", *sys.argv[1:]]))
