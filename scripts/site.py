"""Install what is needed, then build the static site in the folder that is named."""

import os
import subprocess
import sys

from scripts.environment import PYTHON, ROOT, install, need, succeeds

if __name__ == "__main__":
    npm = need("npm", "The site's build needs Node.js 26 or later: see https://nodejs.org/.")
    install("site")
    if not succeeds(npm, "install", "--no-audit", "--no-fund", "--no-save"):
        sys.exit("npm could not install Pyodide; its message is above.")
    build = [PYTHON, "-P", "-m", "scripts.site_build", *sys.argv[1:]]
    sys.exit(subprocess.call(build, env={**os.environ, "PYTHONPATH": str(ROOT)}))
