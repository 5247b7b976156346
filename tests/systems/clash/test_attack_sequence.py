import pytest

from components.clash import HpLayers
from components.clash_events import Hurt
from tests.cards import armour, skill, spirit
from tests.duel import duel, side
from tests.scene import FOE, Scene

LAYERED = spirit(0, 40, skill("resonance", element="fire", stat_bonus={"hp": 10}), element="fire")


def test_with_no_skills_a_tie_goes_to_the_attacker():
    assert duel({"ap": 30}, {"ap": 30}).hps == (30, 0)


def test_a_wounded_fighter_starts_from_its_wound():
    assert duel(side(spirit(10, 50), hp=25), side(spirit(20, 50), hp=11)).hps == (5, 1)


def test_the_first_fighter_deals_all_its_blows_before_the_other():
    assert duel(spirit(99, 20), spirit(10, 10, "first_strike", "double_attack")).hps == (0, 10)


def test_a_striker_felled_by_its_first_blow_deals_no_second():
    assert duel(spirit(20, 10, "double_attack"), spirit(0, 100, skill("counter_attack", damage_ratio=1))).hps == (0, 80)


@pytest.mark.parametrize(("blow", "left"), [(65, 40), (66, 39), (104, 1), (105, 0)])
def test_every_layer_goes_before_base_hp(blow, left):
    defender = side(LAYERED, item=armour(30), spell_hp=5, lands={"fire": 1})
    assert duel(spirit(blow, 10), defender, tile={"element": "fire", "level": 2}).defender.hp == left


def test_layers_go_in_order_and_do_not_come_back_between_blows():
    scene = Scene().with_land("b3", "fire", 2).mine("b2", spirit(20, 10, "double_attack")).theirs("b3", LAYERED)
    scene.holding(armour(30), seat=FOE).attack("b2", "b3", defender_plays=0)
    assert [hurt.layers for hurt in scene.seen(Hurt)[:2]] == [HpLayers(land=10, item=30), HpLayers(item=20)]
