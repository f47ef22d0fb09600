"""What a survey does with each deal. Its rows name all of this, so files are never mixed."""

from typing import NamedTuple

from freecell.errors import InputError
from freecell.moves import DEFAULT_CELLS
from freecell.position import check_cells
from freecell.solver import DEFAULT_MAX_MEMORY, DEFAULT_MAX_POSITIONS, SOLVER_VERSION, Effort
from freecell.words import counted

PLAYERS = ("hint", "simple")


class Settings(NamedTuple):
    """A setting is None where it plays no part, or where a row does not say."""

    cells: int | None
    """None when the survey looks for the fewest cells that win."""
    player: str | None
    effort: Effort | None
    max_positions: int | None
    max_memory: int | None
    solver: int | None

    def differences(self, other: Settings) -> str:
        """In words, such as `cells 3, not 4`."""
        return "; ".join(
            f"{name.replace('_', '-')} {_word(name, mine)}, not {_word(name, theirs)}"
            for name, mine, theirs in zip(self._fields, self, other, strict=True)
            if mine != theirs
        )

    def __str__(self) -> str:
        cells = "fewest cells" if self.cells is None else counted(self.cells, "cell")
        if self.player:
            return f"{cells}, {self.player} player"
        return f"{cells}, {self.effort} effort" if self.effort else cells


def _word(name: str, value: object) -> str:
    if value is None:
        return "fewest" if name == "cells" else "none"
    return str(value)


def choose_settings(
    *,
    cells: int | None = None,
    effort: Effort | None = None,
    player: str | None = None,
    min_cells: bool = False,
    max_positions: int | None = None,
    max_memory: int | None = None,
) -> Settings:
    """Fill in the defaults, and refuse choices that do not go together."""
    if min_cells and (player or cells is not None or effort not in (None, "fast")):
        raise InputError("the search for the fewest cells takes no player, cells or effort")
    if player is not None and player not in PLAYERS:
        raise InputError(f"the players are {' and '.join(PLAYERS)}")
    if player and effort and (player, effort) != ("hint", "short"):
        raise InputError("a scripted player takes no effort")
    if not min_cells:
        cells = DEFAULT_CELLS if cells is None else cells
        check_cells(cells)
    if player == "simple":
        return Settings(cells, player, None, None, None, None)
    default_positions = DEFAULT_MAX_POSITIONS
    if player == "hint":
        from freecell.coach.hints import HINT_POSITIONS

        effort, default_positions = "short", HINT_POSITIONS
    return Settings(
        cells,
        player,
        effort or "fast",
        default_positions if max_positions is None else max_positions,
        DEFAULT_MAX_MEMORY if max_memory is None else max_memory,
        SOLVER_VERSION,
    )
