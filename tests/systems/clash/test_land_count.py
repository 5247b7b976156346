import pytest

from tests.cards import skill, spirit
from tests.duel import duel, side

LANDS = {"fire": 1, "water": 2, "earth": 3, "wind": 4, "neutral": 5}


def counted(stat, elements, multiplier):
    return skill("land_count_multiplier", stat=stat, elements=elements, multiplier=multiplier)


def computed(stat, formula, **rest):
    return skill("modify_stats", stat=stat, formula=formula, **rest)


@pytest.mark.parametrize(
    ("effect", "atk"),
    [
        (counted("ap", ["water", "earth"], 10), 60),
        (counted("ap", "all", 1), 25),
        (counted("ap", "earth", 2.5), 17),
        (counted("ap", "earth", -10), 0),
        *((computed("ap", f"{element}_lands * 10"), 10 + 10 * count) for element, count in LANDS.items()),
        *((computed("ap", "water_lands * 10", operation=word), 30) for word in ("add", "set", "multiply")),
    ],
)
@pytest.mark.parametrize("attack", [(), ("scroll_attack",)])
def test_lands_add_atk_on_any_attack(effect, atk, attack):
    assert duel(side(spirit(10, 10, effect, *attack), lands=LANDS)).attacker.atk == atk


@pytest.mark.parametrize("effect", [counted("hp", "earth", 10), computed("hp", "earth_lands * 10")])
def test_lands_add_hp_that_penetration_does_not_pass(effect):
    assert duel(spirit(40, 50, "penetration"), side(spirit(5, 20, effect), lands=LANDS)).defender == (5, 10)
