"""The skills outside the clash order."""

import pytest

from components import board_actions as do
from components.refusals import Refusal
from tests.cards import WALL, skill, spirit, support
from tests.duel import duel, side
from tests.scene import FOE, Scene, at

GRUDGE = spirit(10, 10, "grudge")
VEIL = spirit(10, 100, "veil")
TIRELESS = spirit(10, 10, "unyielding")


@pytest.mark.parametrize("rule", ["layered", "compare"])
def test_a_grudge_felled_face_down_takes_the_attacker_with_it(rule):
    result = duel(spirit(30, 30, "regeneration"), side(GRUDGE, face_down=True), rules={"clash": rule})
    assert (result.winner, result.hps) == ("attacker", (0, 0))


def test_a_grudge_outlasts_instant_death():
    assert duel(spirit(0, 30, skill("instant_death", probability=100)), side(GRUDGE, face_down=True)).hps == (0, 0)


def test_a_grudge_needs_to_be_face_down_and_felled():
    assert duel(spirit(30, 30), GRUDGE).hps == (30, 0)
    assert duel(spirit(5, 30), side(GRUDGE, face_down=True)).hps == (20, 5)


def test_a_grudge_is_spent_once_its_spirit_has_survived_the_ambush():
    scene = Scene().mine("b2", spirit(5, 30)).mine("a3", spirit(5, 30, id="second"))
    scene.theirs("b3", GRUDGE, face_down=True).attack("b2", "b3").attack("a3", "b3")
    assert scene.board["b3"] == "second"


def test_a_grudge_leaves_both_tiles_empty():
    assert Scene().mine("b2", spirit(30, 30)).theirs("b3", GRUDGE, face_down=True).attack("b2", "b3").board == {}


@pytest.mark.parametrize(("tile", "left"), [("b1", 480), ("a2", 480), ("a1", 490)])
def test_an_aura_gives_adjacent_allies_ten_atk(tile, left):
    scene = Scene().mine("b2", spirit(10, 10)).mine(tile, spirit(1, 1, "aura")).theirs("b3", WALL)
    assert scene.attack("b2", "b3").hp("b3") == left


def test_an_aura_helps_neither_its_holder_nor_its_foe():
    assert duel(spirit(10, 50, "aura"), spirit(10, 50)).atks == (10, 10)


@pytest.mark.parametrize(("before", "after"), [(5, 6), (10, 10)])
def test_mend_relights_one_candle_up_to_the_maximum(before, after):
    assert Scene(candles=(before, 5)).holding(spirit(1, 1, "mend")).summon("a1").candles == (after, 5)


def test_a_veil_turns_one_enemy_face_down():
    scene = Scene().theirs("a4", spirit(10, 10)).theirs("c4", spirit(20, 10)).mine("c1", spirit(90, 90))
    scene.holding(VEIL).summon("a1")
    assert [tile for tile in scene.board if scene.is_face_down(tile)] == ["c4"]


def test_a_veil_turns_a_fighter_only_once_it_has_fought():
    scene = Scene().mine("b2", spirit(50, 100)).mine("a1", spirit(1, 1)).theirs("b3", VEIL, face_down=True)
    assert not scene.declare("b2", "b3").is_face_down("b2")
    scene.play(do.Pass()).play(do.Pass())
    assert scene.hp("b3") == VEIL["hp"] - 50
    assert [tile for tile in scene.board if scene.is_face_down(tile)] == ["b2"]


def test_a_veil_silences_a_supporter_in_a_case_as_on_the_board():
    banner = [{"owner": "attacker", "card": spirit(11, 1, support(ap=10))}]
    assert duel(spirit(10, 100), side(VEIL, face_down=True), supporters=banner).atks == (10, 10)
    assert duel(spirit(10, 100), VEIL, supporters=banner).atks == (20, 20)


def test_an_unyielding_spirit_is_summoned_moves_raises_twice_and_attacks():
    scene = Scene().holding(TIRELESS).theirs("b3", WALL).summon("b1").move("b1", "b2").raise_land("b2").raise_land("b2")
    assert scene.attack("b2", "b3").hp("b3") == 490
    assert scene.land("b2") == ("neutral", 3)


def test_an_unyielding_spirit_changes_tile_once_a_turn():
    scene = Scene().mine("b1", TIRELESS).mine("a2", WALL).move("b1", "b2")
    for step in (do.Move(at("b2"), at("b3")), do.Swap(at("b2"), at("a2")), do.Swap(at("a2"), at("b2"))):
        assert scene.refusal(step) is Refusal.ALREADY_STEPPED
    assert "b3" in scene.pass_round().move("b2", "b3").board


def test_an_unyielding_spirit_goes_down_while_face_down_and_rises_on_appearing():
    scene = Scene().mine("a1", TIRELESS, face_down=True).mine("a2", WALL).swap("a1", "a2")
    assert scene.is_down("a2")
    assert not scene.appear("a2").is_down("a2")


def test_a_veiled_spirit_comes_back_for_ten():
    scene = Scene(mana=0).theirs("a4", spirit(10, 10, cost=90)).holding(VEIL).summon("a1").end_turn().appear("a4")
    assert scene.mana[FOE] == 20
