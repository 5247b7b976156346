import pytest

from components.board_actions import Concede, EndTurn, Pass, PlayItem
from components.refusals import Refusal
from tests.cards import WALL, armour, item, skill, spirit, sword
from tests.scene import FOE, ME, PASS, Scene

FOX = spirit(20, 100)
SWORD, CAPE = sword(30, id="sword", cost=20), armour(15, id="cape", cost=10)


def facing(attacker=FOX, defender=WALL, **options):
    return Scene(**options).mine("b2", attacker).theirs("b3", defender)


def test_the_attacker_chooses_first_and_both_pay_together():
    scene = facing().holding(SWORD).holding(CAPE, seat=FOE).declare("b2", "b3")
    assert scene.refusal(Pass(), seat=FOE) is Refusal.NOT_YOUR_TURN
    scene.play(PlayItem(0), seat=ME)
    assert (scene.mana, scene.hand(), scene.hp("b3")) == ((100, 100), ["sword"], 500)
    scene.play(PlayItem(0), seat=FOE)
    assert (scene.mana, scene.hand(), scene.hp("b3"), scene.turn.acting) == ((80, 90), [], 465, ME)


def test_a_used_item_is_out_for_the_battle_and_its_bonus_ends_with_the_clash():
    scene = facing().holding(SWORD).attack("b2", "b3", attacker_plays=0).pass_round().attack("b2", "b3")
    assert (scene.spent(), scene.hand(), scene.discards(), scene.hp("b3")) == (["sword"], [], [], 430)


def test_a_granted_skill_ends_with_the_clash():
    scene = facing().holding(item("tool", skill("grant_skill", skill="double_attack")))
    assert scene.attack("b2", "b3", attacker_plays=0).pass_round().attack("b2", "b3").hp("b3") == 440


def test_a_stolen_item_is_paid_and_spent_by_its_owner():
    scene = facing(defender=spirit(0, 100, "steal_item")).holding(SWORD).attack("b2", "b3", attacker_plays=0)
    assert (scene.hp("b2"), scene.mana, scene.spent(ME), scene.spent(FOE)) == (70, (80, 100), ["sword"], [])


def test_an_assist_is_paid_for_and_discarded():
    scene = facing(spirit(20, 100, "assist")).holding(spirit(15, 15, id="friend", cost=30))
    scene.attack("b2", "b3", attacker_plays=0)
    assert (scene.hp("b3"), scene.mana[ME], scene.discards(), scene.spent()) == (465, 70, ["friend"], [])


def test_passing_keeps_the_card():
    scene = facing().holding(SWORD).attack("b2", "b3", attacker_plays=PASS)
    assert (scene.hand(), scene.hp("b3")) == (["sword"], 480)


def test_a_seat_with_no_choice_is_asked_all_the_same():
    scene = facing().declare("b2", "b3").play(Pass())
    assert (scene.turn.acting, scene.legal()) == (FOE, [Pass(), Concede()])


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (PlayItem(0), Refusal.NOT_ENOUGH_MANA),
        (PlayItem(1), Refusal.CANNOT_ASSIST),
        (PlayItem(2), Refusal.NO_SUCH_CARD),
        (EndTurn(), Refusal.NOT_NOW),
    ],
)
def test_refusals(action, refusal):
    scene = facing(spirit(1, 1, skill("assist", target_elements="fire")), mana=19).holding(SWORD, FOX)
    assert scene.declare("b2", "b3").refusal(action) is refusal


def test_a_scene_fails_on_a_choice_that_was_not_scripted():
    with pytest.raises(pytest.fail.Exception, match="could play an item"):
        facing().holding(CAPE, seat=FOE).attack("b2", "b3")
