import pytest

from tests.cards import NEVER, item, skill, spirit, when
from tests.duel import duel, side

FIRST, LAST = "first_strike", "last_strike"


def fighter(*skills, **details):
    """Two of these fell each other with one blow, so whoever strikes first wins."""
    return side(spirit(30, 30, *skills), **details)


@pytest.mark.parametrize(
    ("attacker", "defender", "first"),
    [
        ((), (), "attacker"),
        ((), (FIRST,), "defender"),
        ((), (LAST,), "attacker"),
        ((FIRST,), (), "attacker"),
        ((FIRST,), (FIRST,), "attacker"),
        ((LAST,), (), "defender"),
        ((LAST,), (FIRST,), "defender"),
        ((LAST,), (LAST,), "attacker"),
        ((FIRST, LAST), (), "defender"),
        ((LAST,), (FIRST, LAST), "attacker"),
    ],
)
def test_the_defender_goes_first_only_if_it_is_faster(attacker, defender, first):
    assert duel(fighter(*attacker), fighter(*defender)).winner == first


@pytest.mark.parametrize("give", [lambda speed: speed, lambda speed: skill("grant_skill", skill=speed)])
def test_an_items_speed_replaces_the_cards(give):
    assert duel(fighter(), fighter(LAST, item=item("tool", give(FIRST)))).winner == "defender"
    assert duel(fighter(FIRST, item=item("tool", give(LAST))), fighter()).winner == "defender"


def test_an_item_with_no_speed_leaves_the_cards():
    idle = item("tool", skill("grant_skill", NEVER, skill=LAST))
    assert duel(fighter(), fighter(FIRST, item=idle)).winner == "defender"


def test_speed_heeds_its_conditions():
    wary = fighter(skill(FIRST, when("enemy_is_element", elements=["fire"])))
    assert duel(spirit(30, 30, element="fire"), wary).winner == "defender"
    assert duel(spirit(30, 30, element="wind"), wary).winner == "attacker"
