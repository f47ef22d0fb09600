"""Writes a site to its folder."""

import shutil
from pathlib import Path

from scripts.site_build import Files

_OLD_ENGINES = "engine-" + "[0-9a-f]" * 12


def can_take_a_site(folder: Path) -> bool:
    """Whether the folder is new, empty but for hidden files, or holds an earlier build."""
    if not folder.is_dir():
        return not folder.exists()
    return any(folder.glob(f"{_OLD_ENGINES}/freecell.zip")) or not any(folder.glob("[!.]*"))


def write_site(files: Files, folder: Path) -> None:
    """Write the files. An earlier engine goes; the publisher's own files, such as CNAME, stay."""
    for engine in folder.glob(_OLD_ENGINES):
        shutil.rmtree(engine)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
