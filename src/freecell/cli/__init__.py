"""The `freecell` command."""

import argparse


def main() -> int:
    from freecell.web.server_launch import listen, serve

    parser = argparse.ArgumentParser()
    parser.add_argument("command")
    parser.add_argument("--port", type=int, default=11982)
    parser.add_argument("--no-browser", action="store_true")
    listener = listen(parser.parse_args().port)
    if listener:
        print(f"FreeCell is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
        serve(listener, [])
    return 0
