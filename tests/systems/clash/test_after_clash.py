import pytest

from tests.cards import NEVER, armour, deed, skill, spirit, triggered
from tests.duel import duel, side
from tests.scene import Scene


def test_regeneration_returns_to_full_base_hp_and_no_more():
    assert duel(spirit(30, 50), side(spirit(0, 50, "regeneration"), hp=25, item=armour(10))).defender.hp == 50


def test_the_fallen_do_not_regenerate():
    assert duel(spirit(50, 50), spirit(0, 50, "regeneration")).defender.hp == 0


def test_regeneration_heeds_its_conditions():
    assert duel(spirit(30, 50), spirit(0, 50, skill("regeneration", NEVER))).defender.hp == 20


@pytest.mark.parametrize("trigger", ["after_clash", "on_victory"])
@pytest.mark.parametrize(("face_down", "candles"), [(False, 9), (True, 10)])
def test_a_spirit_taken_by_a_grudge_fires_no_survivors_skill(trigger, face_down, candles):
    scene = Scene().mine("b2", spirit(30, 30, triggered(trigger, "enemy_king", deed("damage", 1))))
    scene.theirs("b3", spirit(10, 10, "grudge"), face_down=face_down).attack("b2", "b3")
    assert scene.candles == (10, candles)
