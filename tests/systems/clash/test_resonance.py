import pytest

from tests.cards import skill, spirit
from tests.duel import duel, side

RESONANCE = skill("resonance", element="earth", stat_bonus={"ap": 20, "hp": 30})
STRIKER = spirit(40, 500)


@pytest.mark.parametrize(
    ("lands", "figures"),
    [({"earth": 1}, (30, 40)), ({"earth": 3}, (30, 40)), ({"earth": 0}, (10, 10)), ({"fire": 2}, (10, 10))],
)
def test_any_land_of_the_element_gives_the_bonus_once(lands, figures):
    assert duel(STRIKER, side(spirit(10, 50, RESONANCE), lands=lands)).defender == figures


def test_neither_the_tile_nor_the_opponents_land_counts_in_a_case():
    result = duel(side(STRIKER, lands={"earth": 1}), spirit(10, 50, RESONANCE), tile={"element": "earth"})
    assert result.defender == (10, 10)


@pytest.mark.parametrize(("skills", "figures"), [((), (10, 10)), (("scroll_power_strike",), (45, 40))])
def test_a_scroll_attack_forgoes_atk_and_hp_without_scroll_power_strike(skills, figures):
    caster = spirit(10, 50, RESONANCE, "scroll_attack", *skills)
    assert duel(STRIKER, side(caster, lands={"earth": 1})).defender == figures
