import pytest
from hypothesis import given
from layouts import board, positions, randoms

from freecell import Game, IllegalMoveError, InputError, deal


@given(positions, randoms)
def test_undo_and_redo_are_exact(start, rng):
    game = Game(start)
    while len(game.moves) < 20 and game.status == "playing":
        game.play(rng.choice(list(game.position.moves())))
    moves, seen = game.moves, game.positions
    for index in reversed(range(len(moves))):
        assert (game.undo(), game.position) == (moves[index], seen[index])
    for move, position in zip(moves, seen[1:], strict=True):
        assert (game.redo(), game.position) == (move, position)
    assert Game(start, map(str, moves)).positions == seen


def test_undo_takes_back_the_cards_that_followed_a_move_home():
    game = Game(board("QS KS", "KH QH"))
    before = game.position
    game.play("1a")
    assert game.status == "won"
    game.undo()
    assert game.position == before


def test_a_new_move_forgets_what_was_undone():
    game = Game(deal(1), ["1a"])
    game.undo()
    game.play("2a")
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


@pytest.mark.parametrize("move", ["12", "1z", ""])
def test_a_refused_move_changes_nothing(move):
    game = Game(deal(1), ["1a", "2b"])
    game.undo()
    with pytest.raises(InputError):
        game.play(move)
    assert str(game.redo()) == "2b"


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalMoveError, match="no move to undo"):
        Game(deal(1)).undo()


@pytest.mark.parametrize(
    ("cells", "status"), [("9C", "stuck"), ("9C -", "playing"), ("QC", "playing")]
)
def test_a_game_is_stuck_only_when_no_card_can_go_to_or_from_a_cell(cells, status):
    columns = ("KS", "KC", "KH", "KD", "5S", "5C", "5H", "AC AD AH AS 5D")
    assert Game(board(*columns, cells=cells)).status == status
