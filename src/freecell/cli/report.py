"""`freecell report`."""

from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from freecell.cli.inputs import STANDARD_STREAM, opened
from freecell.cli.output import Exit
from freecell.errors import InputError
from freecell.study.files import Contents, numbered_rows


def run(options: Namespace) -> Exit:
    if find_spec("matplotlib") is None:
        raise InputError('a report needs Matplotlib: pip install ".[report]"')
    from freecell.study.report import is_report, report_page

    contents = Contents()
    with opened(options.file) as file:
        contents.read(numbered_rows(file))
        if contents.settings is None:
            raise InputError("it has no rows")
    source, piped = Path(options.file), options.file == STANDARD_STREAM
    page = report_page(
        "standard input" if piped else source.name, contents.settings, contents.summary
    )
    if options.out == STANDARD_STREAM or (piped and not options.out):
        print(page, end="")
        return Exit.DONE
    path = Path(options.out) if options.out else source.with_suffix(".html")
    if path.is_file() and path.stat().st_size and not is_report(path):
        raise InputError(f"{path} is not an earlier report; name another file with --out")
    path.write_text(page, encoding="utf-8", errors="replace")
    print(path)
    return Exit.DONE
