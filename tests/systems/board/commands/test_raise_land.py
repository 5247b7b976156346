import pytest

from components.board_actions import Raise
from components.refusals import Refusal
from tests.cards import WALL
from tests.scene import ME, Scene, at


@pytest.mark.parametrize("level", range(1, 5))
def test_it_costs_ten_times_the_present_level(level):
    scene = Scene().with_land("a1", "fire", level).mine("a1", WALL).raise_land("a1")
    assert (scene.land("a1"), scene.mana[ME]) == (("fire", level + 1), 100 - 10 * level)
    assert scene.refusal(Raise(at("a1"))) is Refusal.IS_DOWN


def test_the_level_stays_with_the_tile():
    scene = Scene().mine("a1", WALL).raise_land("a1").pass_round().move("a1", "a2")
    assert (scene.land("a1"), scene.land("a2")) == (("neutral", 2), ("neutral", 1))


@pytest.mark.parametrize(
    ("tile", "refusal"),
    [
        ("a1", Refusal.LAND_AT_PEAK),
        ("b1", Refusal.IS_FACE_DOWN),
        ("c1", Refusal.NOT_ENOUGH_MANA),
        ("a2", Refusal.NOT_YOUR_SPIRIT),
    ],
)
def test_refusals(tile, refusal):
    scene = Scene(mana=9).with_land("a1", "fire", 5).mine("a1", WALL).mine("b1", WALL, face_down=True).mine("c1", WALL)
    assert scene.refusal(Raise(at(tile))) is refusal
