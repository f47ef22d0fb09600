from argparse import ArgumentParser
from pathlib import Path

from scripts.site_build.app import build_app
from scripts.site_build.engine import WrongPythonError, build_engine
from scripts.site_build.folder import can_take_a_site, write_site


def main() -> None:
    parser = ArgumentParser("scripts/site", description="Build FreeCell for any static host.")
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, empty or an earlier build")
    folder = parser.parse_args().folder
    if not can_take_a_site(folder):
        parser.error(f"{folder} holds something else; name a new or empty folder")
    try:
        files = build_app(build_engine())
    except WrongPythonError as error:
        parser.error(str(error))
    write_site(files, folder)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}")


main()
