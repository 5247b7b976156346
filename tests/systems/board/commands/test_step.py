import pytest

from components.board_actions import Move, Swap
from components.refusals import Refusal
from tests.cards import WALL, spirit
from tests.scene import Scene, at

FOX, CAT = spirit(20, 20, id="fox"), spirit(20, 20, id="cat")


def test_a_move_is_free_may_cross_the_middle_and_the_spirit_goes_down():
    scene = Scene(mana=0).mine("b2", FOX, hp=5).move("b2", "b3")
    assert (scene.board, scene.hp("b3")) == ({"b3": "fox"}, 5)
    assert scene.is_down("b3")


@pytest.mark.parametrize(
    ("lanes", "tile", "reach"),
    [(3, "b2", "a2 b1 b3 c2"), (3, "a4", "a3 b4"), (3, "c1", "b1 c2"), (5, "c1", "b1 c2 d1"), (5, "e4", "d4 e3")],
)
def test_adjacent_means_orthogonal(lanes, tile, reach):
    steps = [action.to for action in Scene(lanes=lanes).mine(tile, FOX).legal() if isinstance(action, Move)]
    assert sorted(steps) == [at(name) for name in reach.split()]


def test_a_swap_trades_tiles_face_up_or_down_and_both_go_down():
    scene = Scene(mana=0).mine("a1", FOX).mine("b1", CAT, face_down=True).swap("a1", "b1")
    assert scene.board == {"a1": "cat", "b1": "fox"}
    assert [scene.is_down("a1"), scene.is_down("b1"), scene.is_face_down("a1")] == [True, True, True]


@pytest.mark.parametrize(
    ("step", "tile", "to", "refusal"),
    [
        (Move, "a1", "a2", Refusal.IS_FACE_DOWN),
        (Move, "c2", "c3", Refusal.IS_DOWN),
        (Move, "b2", "a3", Refusal.NOT_ADJACENT),
        (Move, "b2", "b2", Refusal.NOT_ADJACENT),
        (Move, "b2", "b3", Refusal.TILE_TAKEN),
        (Move, "b2", "c2", Refusal.TILE_TAKEN),
        (Move, "b3", "b4", Refusal.NOT_YOUR_SPIRIT),
        (Swap, "b2", "a1", Refusal.NOT_ADJACENT),
        (Swap, "b2", "c2", Refusal.IS_DOWN),
        (Swap, "c2", "b2", Refusal.IS_DOWN),
        (Swap, "b2", "b3", Refusal.NOT_YOUR_SPIRIT),
        (Swap, "b2", "b1", Refusal.NOT_YOUR_SPIRIT),
    ],
)
def test_refusals(step, tile, to, refusal):
    scene = Scene().mine("a1", FOX, face_down=True).mine("b2", FOX).theirs("b3", WALL).mine("c1", CAT).move("c1", "c2")
    assert scene.refusal(step(at(tile), at(to))) is refusal
