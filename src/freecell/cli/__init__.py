"""The `freecell` command. Each command's module is imported only when it runs."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from freecell.cli.output import Exit, note
from freecell.cli.parser import parse
from freecell.errors import IllegalMoveError, InputError


def main(arguments: Sequence[str] | None = None) -> int:
    atexit.register(gc.freeze)  # A last collection would add a tenth to a quick command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would write a pipe in its code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = parse(sys.argv[1:] if arguments is None else arguments)
        status: Exit = import_module(f"freecell.cli.{options.command}").run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has had enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return Exit.BROKEN_PIPE
    except KeyboardInterrupt:
        return Exit.INTERRUPTED
    except InputError as error:
        note(f"freecell: {error}")
        return Exit.NEGATIVE if isinstance(error, IllegalMoveError) else Exit.BAD_INPUT
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        note(f"freecell: {where}{error.strerror or error}")
        return Exit.BAD_INPUT
    except MemoryError:
        note("freecell: out of memory; try a lower --max-memory or fewer --jobs")
        return Exit.UNKNOWN
    return status
