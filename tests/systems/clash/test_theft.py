import pytest

from tests.cards import NEVER, item, skill, spirit, sword
from tests.duel import duel, side

TYPES = ("weapon", "armor", "accessory", "tool", "scroll")


def breaker(*types):
    return skill("destroy_item", target_types=list(types))


def sturdy(*skills, **details):
    return side(spirit(10, 100, *skills), **details)


@pytest.mark.parametrize("held", TYPES)
@pytest.mark.parametrize("target", [*TYPES, "assist"])
def test_an_item_breaks_if_its_type_is_named(target, held):
    broken = target == held or (target == "tool" and held != "scroll")
    result = duel(sturdy(breaker(target)), sturdy(item=item(held, skill("buff_hp", value=10))))
    assert result.defender.hp == (90 if broken else 100)


@pytest.mark.parametrize(("target", "atk"), [("assist", 10), ("tool", 30)])
def test_an_assist_breaks_only_by_name(target, atk):
    assert duel(sturdy(breaker(target)), sturdy("assist", assist=spirit(20, 20))).defender.atk == atk


def test_a_defender_steals_too():
    assert duel(sturdy(item=sword(20)), sturdy("steal_item")).atks == (10, 30)


def test_a_thief_with_an_item_or_an_assist_steals_nothing():
    assert duel(sturdy("steal_item", item=sword(5)), sturdy(item=sword(20))).atks == (15, 30)
    assert duel(sturdy("steal_item", "assist", assist=spirit(5, 5)), sturdy(item=sword(20))).atks == (15, 30)


@pytest.mark.parametrize("held", [{"assist": spirit(20, 20)}, {"item": item("assist", skill("buff_ap", value=20))}])
def test_an_assist_is_never_stolen(held):
    assert duel(sturdy("steal_item"), sturdy("assist", **held)).atks == (10, 30)


def test_an_item_is_stolen_back():
    assert duel(sturdy("steal_item"), sturdy("steal_item", item=sword(20))).atks == (10, 30)


def test_the_faster_fighter_meddles_first():
    hammer = item("weapon", breaker("weapon"), skill("buff_ap", value=20))
    assert duel(sturdy(item=hammer), sturdy(item=hammer)).atks == (30, 10)
    assert duel(sturdy(item=hammer), sturdy("first_strike", item=hammer)).atks == (10, 30)


def test_a_thief_whose_item_was_broken_steals():
    assert duel(sturdy(breaker("tool"), item=sword(20)), sturdy("steal_item", item=sword(5))).atks == (10, 30)


def test_breaking_comes_before_stealing():
    assert duel(sturdy("steal_item", breaker("weapon")), sturdy(item=sword(20))).atks == (10, 10)


@pytest.mark.parametrize("meddling", ["steal_item", breaker("weapon")])
def test_a_guard_on_the_victim_or_its_item_stops_both(meddling):
    guard = "nullify_item_manipulation"
    assert duel(sturdy(meddling), sturdy(guard, item=sword(20))).atks == (10, 30)
    assert duel(sturdy(meddling), sturdy(item=item("weapon", guard, skill("buff_ap", value=20)))).atks == (10, 30)
    assert duel(sturdy(meddling, guard), sturdy(skill(guard, NEVER), item=sword(20))).defender.atk == 10


def test_strike_order_is_settled_again():
    swift = item("accessory", "first_strike")
    assert duel(spirit(30, 30, breaker("accessory")), side(spirit(30, 30), item=swift)).winner == "attacker"
    assert duel(side(spirit(30, 30), item=swift), spirit(30, 30, "steal_item")).winner == "defender"
