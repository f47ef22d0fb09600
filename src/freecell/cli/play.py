"""`freecell play`."""

import socket
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from urllib.parse import quote, urlencode

from freecell.cli.inputs import read_start
from freecell.cli.output import Exit
from freecell.errors import InputError
from freecell.moves import DEFAULT_CELLS
from freecell.web.api.requests import check_table_cells
from freecell.web.server import LOOPBACK
from freecell.web.server_launch import lan_addresses, listen, serve


def run(options: Namespace) -> Exit:
    fragment = _fragment(options)
    addresses = lan_addresses() if options.lan else []
    listener = listen(options.port, lan=options.lan)
    if listener is None:
        if options.lan:
            raise InputError(f"FreeCell is running on port {options.port}; stop it to use --lan")
        address = f"http://{LOOPBACK}:{options.port}/{fragment}"
        print(f"FreeCell is already running at {address}", flush=True)
        if not options.no_browser:
            webbrowser.open(address)
        return Exit.DONE

    with listener, suppress(KeyboardInterrupt):
        port = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{port}/{fragment}"
        print(f"FreeCell is at {address}")
        if addresses:
            _invite([f"http://{each}:{port}/{fragment}" for each in addresses])
        print("Press Ctrl-C to stop. Your games are saved in the browser.", flush=True)
        if not options.no_browser:  # Opening may block until the browser is closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        name = socket.gethostname()
        serve(listener, [*addresses, name, f"{name}.local"] if addresses else [])
    return Exit.DONE


def _fragment(options: Namespace) -> str:
    """The part of the page's address that names GAME."""
    check_table_cells(options.cells)
    cells = {} if options.cells == DEFAULT_CELLS else {"cells": options.cells}
    if options.game is None:
        if cells:
            raise InputError("--cells needs a GAME; for new deals, set the cells in Settings")
        return ""
    position, number = read_start(options)
    game = {"board": str(position)} if number is None else {"deal": str(number)}
    return "#" + urlencode(game | cells, quote_via=quote)


def _invite(addresses: list[str]) -> None:
    import segno

    print(f"Anyone on this network can play at {' or '.join(addresses)}")
    segno.make_qr(addresses[0]).terminal(compact=True, border=2)
