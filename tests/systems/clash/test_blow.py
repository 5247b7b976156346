import pytest

from tests.cards import NEVER, item, skill, spirit, sword, when
from tests.duel import duel, side


def nullify(kind, *conditions, **parameters):
    return skill("nullify", *conditions, nullify_type=kind, **parameters)


def reflect(ratio, *conditions, **parameters):
    return skill("reflect_damage", *conditions, reflect_ratio=ratio, **parameters)


def death(probability, *conditions):
    return skill("instant_death", *conditions, probability=probability)


def counter(ratio):
    return skill("counter_attack", damage_ratio=ratio)


def target(*skills):
    return spirit(0, 100, *skills)


@pytest.mark.parametrize(
    ("ward", "stopped"),
    [
        (nullify("all_attacks"), True),
        (nullify("all_attacks", NEVER), False),
        (nullify("normal_attack"), True),
        (nullify("scroll_attack"), False),
        (nullify("element", elements=["wind", "fire"]), True),
        (nullify("element", element="water"), False),
        (nullify("st_above", value=30), True),
        (nullify("st_above", value=31), False),
        (nullify("st_below", value=30), True),
        (nullify("st_below", value=29), False),
        (nullify("mhp_above", value=50), True),
        (nullify("mhp_above", value=51), False),
        (nullify("mhp_below", value=50), True),
        (nullify("mhp_below", value=49), False),
        (nullify("has_ability", ability="first_strike"), True),
        (nullify("has_ability", ability="regeneration"), False),
    ],
)
def test_nullify_reads_the_strikers_printed_figures(ward, stopped):
    striker = side(spirit(30, 50, "first_strike", element="fire"), item=sword(10), hp=5)
    assert duel(striker, target(ward)).defender.hp == (100 if stopped else 60)


@pytest.mark.parametrize(("kind", "left"), [("scroll_attack", 100), ("all_attacks", 100), ("normal_attack", 70)])
def test_nullify_against_a_scroll(kind, left):
    assert duel(spirit(30, 50, "scroll_attack"), target(nullify(kind))).defender.hp == left


@pytest.mark.parametrize("given", ["penetration", skill("grant_skill", skill="penetration")])
def test_an_items_skill_is_an_ability_of_its_holder(given):
    ward = nullify("has_ability", ability="penetration")
    assert duel(side(spirit(30, 50), item=item("tool", given)), target(ward)).defender.hp == 100


def test_the_lowest_rate_applies_and_rounds_down():
    wards = (nullify("all_attacks", reduction_rate=0.5), nullify("normal_attack", reduction_rate=0.29))
    assert duel(spirit(100, 50), target(*wards)).defender.hp == 71
    assert duel(spirit(15, 50), target(wards[0])).defender.hp == 93


def test_a_nullified_blow_ends_there():
    assert duel(spirit(30, 50, death(100)), target(nullify("all_attacks"), reflect(1), counter(1))).hps == (50, 100)


@pytest.mark.parametrize(
    ("mirrors", "hps"),
    [
        ([reflect(1)], (65, 100)),
        ([reflect(0.5)], (83, 83)),
        ([reflect(0.2)], (93, 72)),
        ([reflect(2)], (30, 100)),
        ([reflect(1, self_damage_ratio=1)], (65, 65)),
        ([reflect(0.5, self_damage_ratio=0)], (83, 100)),
        ([reflect(0.2), reflect(1), reflect(0.5)], (65, 100)),
        ([reflect(1, NEVER), reflect(0.2)], (93, 72)),
        ([reflect(1, attack_types=["scroll"])], (100, 65)),
    ],
)
def test_reflection_shares_the_blow_out(mirrors, hps):
    assert duel(spirit(35, 100), target(*mirrors)).hps == hps


def test_nullify_reflect_lets_the_whole_blow_through():
    assert duel(spirit(35, 100, "nullify_reflect"), target(reflect(0.5))).hps == (100, 65)


def test_damage_past_the_targets_hp_is_reflected_too():
    assert duel(spirit(100, 100), spirit(0, 1, reflect(0.5))).hps == (50, 0)


@pytest.mark.parametrize("answer", [reflect(1, self_damage_ratio=1), counter(1)])
@pytest.mark.parametrize("defence", [nullify("all_attacks"), reflect(1), counter(1)])
def test_reflected_and_counter_damage_meets_no_defence(answer, defence):
    assert duel(spirit(30, 100, defence), target(answer)).hps == (70, 70)


@pytest.mark.parametrize(("probability", "roll", "left"), [(60, 59, 0), (60, 60, 90), (0, 0, 90), (100, 99, 0)])
def test_instant_death_needs_a_roll_below_its_probability(probability, roll, left):
    assert duel(spirit(10, 50, death(probability)), target(), rolls=[roll]).defender.hp == left


def test_each_blow_rolls_and_rolls_are_used_in_order():
    killers = (spirit(1, 50, death(50), "double_attack"), spirit(1, 50, death(50)))
    assert duel(*killers, rolls=[99, 0, 0]).winner == "attacker"
    assert duel(*killers, rolls=[99, 99, 0]).winner == "defender"


def test_a_failed_condition_uses_no_roll():
    picky = spirit(1, 50, death(50, when("enemy_is_element", elements="fire")))
    assert duel(picky, spirit(1, 50, death(50)), rolls=[0, 99]).winner == "defender"


@pytest.mark.parametrize(
    ("striker", "defence", "hps"),
    [
        (spirit(0, 50, death(100)), [], (50, 0)),
        (spirit(0, 50, death(100)), [reflect(1)], (50, 100)),
        (spirit(20, 50, death(100)), [reflect(1)], (30, 100)),
        (spirit(20, 50, death(100)), [reflect(0.5)], (40, 0)),
        (spirit(20, 10, death(100)), [reflect(0.5)], (0, 90)),
        (spirit(20, 50, death(100)), [nullify("all_attacks", reduction_rate=0.5)], (50, 0)),
        (spirit(20, 50, death(100)), [counter(1), "regeneration"], (50, 0)),
    ],
)
def test_instant_death_needs_both_standing_and_a_blow_that_arrived(striker, defence, hps):
    assert duel(striker, target(*defence)).hps == hps


@pytest.mark.parametrize(
    ("defender", "left"),
    [
        (target(counter(0.5)), 83),
        (target(counter(0.5), counter(1)), 65),
        (target(counter(1), nullify("all_attacks", reduction_rate=0.2)), 93),
        (target(counter(1), reflect(0.2)), 65),
        (side(target(counter(1)), spell_hp=50), 65),
        (spirit(0, 35, counter(1)), 100),
    ],
)
def test_a_survivor_counters_with_the_damage_it_took(defender, left):
    assert duel(spirit(35, 100), defender).attacker.hp == left
