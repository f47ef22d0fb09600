"""The errors that bad input raises. Each message is one sentence, fit to show a player."""


class InputError(ValueError):
    """A deal number, board, move or setting that cannot be used."""


class IllegalMoveError(InputError):
    """A move that the rules refuse."""
