from tests.cards import item, scroll, skill, spirit, support, sword
from tests.duel import duel, side

FIXED_50 = skill("scroll_attack", scroll_type="fixed_st", value=50)


def test_atk_returns_to_the_printed_figure_by_default():
    assert duel(side(spirit(20, 20, "scroll_attack", support(ap=10)), item=sword(30))).attacker.atk == 20
    assert duel(side(spirit(20, 20), item=item("scroll", skill("buff_ap", value=30)))).attacker.atk == 20


def test_a_fixed_scroll_sets_atk_up_or_down():
    assert duel(spirit(20, 200, FIXED_50), spirit(90, 200, FIXED_50)).atks == (50, 50)


def test_the_items_parameters_win_over_the_cards():
    assert duel(side(spirit(20, 20, FIXED_50), item=scroll(30))).attacker.atk == 30
    plain = item("scroll", skill("scroll_attack", scroll_type="base_st"))
    assert duel(side(spirit(20, 20, FIXED_50), item=plain)).attacker.atk == 20


def test_a_scroll_with_no_parameters_leaves_the_cards():
    assert duel(side(spirit(20, 20, FIXED_50), item=item("scroll"))).attacker.atk == 50


def test_a_stolen_scroll_is_the_thiefs():
    assert duel(spirit(10, 100, "steal_item"), side(spirit(10, 100), item=scroll(40))).atks == (40, 10)


def test_hp_from_earlier_steps_stays():
    assert duel(spirit(30, 50), spirit(0, 50, "scroll_attack", support(hp=20))).defender.hp == 40
