"""Clash cases between invented cards, which have no board to lean on."""

import pytest

from tests.duel import duel, side
from tests.play.invention import Inventor


@pytest.mark.parametrize("seed", range(40))
def test_a_case_of_invented_cards_ends_within_its_figures_and_the_same_each_time(seed):
    inventor = Inventor(seed, shapes=["yurei", "kappa"])
    attacker = side(inventor.spirit("one"), item=inventor.item("held"), spell_hp=10, lands={"fire": 2})
    defender = side(inventor.spirit("two"), face_down=inventor.any(True, False))
    case = {
        "supporters": [{"owner": "defender", "card": inventor.spirit("three"), "adjacent_to": ["both"]}],
        "rules": {"clash": inventor.any("layered", "layered", "compare")},
    }
    result = duel(attacker, defender, **case)
    assert min(*result.hps, *result.atks) >= 0
    assert duel(attacker, defender, **case) == result
