import pytest

from components.board_actions import AttackKing, AttackSpirit
from components.refusals import Refusal
from components.terms import ClashRule, StalemateRule, Switches
from tests.cards import WALL, spirit
from tests.scene import FOE, Scene, at

OGRE, IMP = spirit(30, 50, id="ogre", element="fire"), spirit(10, 10, id="imp")
REPULSE = Switches(stalemate=StalemateRule.RETURN_TO_HAND)


def test_a_winning_attacker_takes_the_losers_tile():
    scene = Scene().mine("b2", OGRE).theirs("b3", IMP).attack("b2", "b3")
    assert (scene.board, scene.discards(FOE)) == ({"b3": "ogre"}, ["imp"])


def test_a_winning_defender_takes_it_too():
    scene = Scene().mine("b2", IMP).theirs("b3", OGRE).attack("b2", "b3")
    assert (scene.board, scene.discards(), scene.hp("b2")) == ({"b2": "ogre"}, ["imp"], 40)


def test_a_winner_on_its_own_element_stays():
    assert Scene().with_land("b2", "fire").mine("b2", OGRE).theirs("b3", IMP).attack("b2", "b3").board == {"b2": "ogre"}
    assert Scene().with_land("b3", "fire").mine("b2", IMP).theirs("b3", OGRE).attack("b2", "b3").board == {"b3": "ogre"}


def test_neutral_land_is_nobodys_own():
    assert list(Scene().mine("b2", spirit(30, 30)).theirs("b3", IMP).attack("b2", "b3").board) == ["b3"]


def test_survivors_stay_and_lose_base_hp_for_good_but_land_hp_returns():
    scene = Scene().with_land("b3", "fire", 2).mine("b2", spirit(25, 90)).theirs("b3", OGRE).attack("b2", "b3")
    assert (scene.hp("b2"), scene.hp("b3")) == (60, 45)
    scene.pass_round().attack("b2", "b3")
    assert (scene.hp("b2"), scene.hp("b3")) == (30, 40)


def test_when_both_fall_the_tile_stays_empty():
    scene = Scene().mine("b2", spirit(99, 10, id="berserk")).theirs("b3", spirit(0, 10, "反射[1/2]", id="mirror"))
    scene.attack("b2", "b3")
    assert (scene.board, scene.discards(), scene.discards(FOE)) == ({}, ["berserk"], ["mirror"])


def test_a_card_that_leaves_the_board_heals():
    scene = Scene().mine("b2", IMP, hp=1).theirs("b3", OGRE).attack("b2", "b3").pass_round().summon("a1")
    assert scene.hp("a1") == 10


def test_momentum_carries_a_winner_on_to_the_king():
    scene = Scene().mine("b2", OGRE).theirs("b3", IMP).theirs("b4", IMP)
    assert scene.attack("b2", "b3").attack("b3", "b4").attack_king("b4").candles == (10, 7)
    assert scene.refusal(AttackKing(at("b4"))) is Refusal.ALREADY_ATTACKED


def test_a_winner_that_did_not_advance_has_no_momentum():
    scene = Scene().with_land("b3", "fire").mine("b3", OGRE).theirs("b4", IMP).theirs("a3", IMP).attack("b3", "b4")
    assert scene.refusal(AttackSpirit(at("b3"), at("a3"))) is Refusal.ALREADY_ATTACKED


def test_the_compare_switch_rules_the_board():
    scene = Scene(switches=Switches(ClashRule.COMPARE)).mine("b2", IMP).theirs("b3", WALL).attack("b2", "b3")
    assert (scene.board, scene.hp("b3")) == ({"b3": "imp"}, 10)


def test_a_stalemate_sends_the_attacker_back_to_the_hand_healed():
    scene = Scene(switches=REPULSE).mine("b2", OGRE).theirs("b3", spirit(20, 50)).attack("b2", "b3")
    assert (list(scene.board), scene.hand(), scene.hp("b3")) == (["b3"], ["ogre"], 20)
    assert scene.pass_round().summon("a1").hp("a1") == 50


@pytest.mark.parametrize(("held", "discards"), [(6, []), (7, ["ogre"])])
def test_or_to_the_discards_if_the_hand_is_full(held, discards):
    scene = Scene(switches=REPULSE).holding(*[IMP] * held).mine("b2", OGRE).theirs("b3", WALL).attack("b2", "b3")
    assert (len(scene.hand()), scene.discards()) == (7, discards)


def test_a_winner_is_not_sent_back():
    assert Scene(switches=REPULSE).mine("b2", OGRE).theirs("b3", IMP).attack("b2", "b3").board == {"b3": "ogre"}
