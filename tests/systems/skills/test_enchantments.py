import pytest

from tests.cards import WALL, armour, deed, on_cast, skill, spell, spirit, when
from tests.scene import Scene


def enchanted(scene, scope, *deeds):
    return scene.holding(spell(on_cast(scope, *deeds))).cast()


def facing(attacker, defender=WALL):
    return Scene().mine("b2", attacker).theirs("b3", defender)


def test_a_shield_is_lost_before_base_hp_and_is_whole_in_each_clash():
    scene = enchanted(facing(spirit(30, 9)), "enemies", deed("shield", 20))
    assert [scene.pass_round().attack("b2", "b3").hp("b3") for _ in range(2)] == [490, 480]


def test_shields_add_to_each_other_and_to_armour():
    scene = enchanted(facing(WALL, spirit(50, 9)), "allies", deed("shield", 10), deed("shield", 20))
    assert scene.holding(armour(5)).attack("b2", "b3", attacker_plays=0).hp("b2") == 485


@pytest.mark.parametrize(("lasting", "dealt"), [({"turns": 1}, 20), ({"turns": 2}, 40), ({}, 60)])
def test_an_enchantment_counts_down_as_its_bearers_turns_start(lasting, dealt):
    scene = enchanted(facing(spirit(0, 9)), "allies", deed("enchant", skill=skill("buff_ap", value=20), **lasting))
    for _ in range(3):
        scene.attack("b2", "b3").pass_round()
    assert 500 - scene.hp("b3") == dealt


def test_it_ends_when_the_spirit_leaves_the_board():
    scene = enchanted(facing(WALL, spirit(30, 9)), "allies", deed("shield", 30), deed("return_to_hand"))
    assert scene.summon("b2").end_turn().attack("b3", "b2").hp("b2") == 470


def test_its_speed_replaces_the_cards():
    scene = facing(spirit(10, 10, id="swift"), spirit(10, 10, "first_strike"))
    assert enchanted(scene, "enemies", deed("enchant", skill="last_strike")).attack("b2", "b3").board == {"b3": "swift"}


def test_it_is_a_mark():
    hunter = spirit(20, 9, skill("power_strike", when("has_mark")))
    assert facing(hunter).attack("b2", "b3").hp("b3") == 480
    assert enchanted(facing(hunter), "enemies", deed("enchant", skill="steal_item")).attack("b2", "b3").hp("b3") == 470
