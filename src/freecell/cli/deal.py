"""`freecell deal`."""

from argparse import Namespace

from freecell.cli.inputs import read_number
from freecell.cli.output import Exit, draw
from freecell.deals import deal


def run(options: Namespace) -> Exit:
    position = deal(read_number(options.number), autoplay=False)
    if options.draw:
        draw(position)
    else:
        print(position)
    return Exit.DONE
