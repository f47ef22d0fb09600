"""A stand-in for the API that the server's worker processes can import."""

import os
import time
from pathlib import Path


def call(name, request, cancelled=None):
    """A hint runs until it is cancelled, and keeps its state in a file. A review crashes."""
    if name == "review":
        os._exit(1)
    if name == "hint":
        Path(request).write_text("running")
        while not cancelled():
            time.sleep(0.002)
        Path(request).write_text("cancelled")
    return {}
