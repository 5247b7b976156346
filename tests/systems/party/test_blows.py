"""An attack is one side's blows of a real clash, so skills matter."""

import pytest

from components.refusals import Refusal
from tests.cards import armour, deed, skill, support, sword, triggered
from tests.fray import Fray
from tests.stories import AIMED, action, enemy, hero, named

OX = enemy("ox", 30, 200)


def test_a_blow_has_no_answer():
    assert Fray([hero("a", 20, 50)], [OX]).tell("a", "attack", "ox").hp("a", "ox") == (50, 180)


@pytest.mark.parametrize(
    ("mine", "theirs", "hp"),
    [
        (["double_attack"], [], (50, 160)),
        ([skill("power_strike", multiplier=1.5)], [], (50, 170)),
        ([], [skill("nullify", nullify_type="all_attacks", reduction_rate=0.5)], (50, 190)),
        ([], ["反射[1/2]"], (40, 190)),
        ([], ["first_strike"], (50, 180)),
        ([skill("instant_death", probability=100)], [], (50, 0)),
        ([triggered("on_hit", "opponent", deed("damage", 7))], [], (50, 173)),
    ],
)
def test_the_skills_of_both_work(mine, theirs, hp):
    assert (
        Fray([hero("a", 20, 50, *mine)], [enemy("ox", 30, 200, *theirs)]).tell("a", "attack", "ox").hp("a", "ox") == hp
    )


def test_an_allys_support_counts_while_it_stands():
    bell = hero("bell", 0, 10, support(ap=10), active="die")
    fray = Fray([hero("a", 20, 50), bell], [OX], actions=[action("die", deed("destroy"))])
    assert (fray["a"].atk, fray.tell("bell", "die")["a"].atk) == (30, 20)


def test_the_summoner_has_ten_hp_a_candle_and_is_never_killed_outright():
    fray = Fray([], [enemy("axe", 12, 200, skill("instant_death", probability=100))], candles=4)
    assert (fray.hp("walker"), fray.tell("walker", "attack", "axe").let_them_act().hp("walker")) == (40, 28)


def test_defending_shields_until_the_next_turn():
    fray = Fray([hero("a", 20, 100)], [enemy("ox", 40, 200)]).tell("a", "defend")
    assert (fray["a"].shield, fray.let_them_act().hp("a"), fray["a"].shield) == (30, 90, 0)
    assert fray.tell("a", "attack", "ox").let_them_act().hp("a") == 50


def test_a_defensive_spirit_cannot_attack():
    fray = Fray([hero("wall", 20, 50, creature_type="defensive")], [OX])
    assert fray.refusal("wall", "attack", "ox") is Refusal.IS_DEFENSIVE


def test_an_item_from_the_deck_is_used_once_and_held_through_the_enemies_turn():
    fray = Fray([hero("a", 20, 100), named("knife", sword(15)), named("coat", armour(25))], [OX])
    assert fray.tell("a", "knife", "ox").let_them_act().hp("a", "ox") == (70, 165)
    assert fray.refusal("a", "knife", "ox") is Refusal.NOT_NOW
    assert fray.tell("a", "coat", "ox").let_them_act().hp("a", "ox") == (65, 145)
    assert fray["a"].held is None


@pytest.mark.parametrize(
    ("formula", "damage"),
    [("a.atk * 2 - b.level", 37), ("b.max_hp / 3", 66), ("a.hp - 999", 0), ("1 / (a.level - 1)", 0)],
)
def test_a_formula_deals_what_it_comes_to(formula, damage):
    hew = action("hew", deed("formula", formula=formula), target=AIMED)
    fray = Fray([hero("a", 20, 50, active="hew")], [OX | {"level": 3}], actions=[hew])
    assert fray.tell("a", "hew", "ox").hp("ox") == 200 - damage
