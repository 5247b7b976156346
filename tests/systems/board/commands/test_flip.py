import pytest

from components.board_actions import Appear, Lurk
from components.refusals import Refusal
from tests.cards import WALL, spirit
from tests.scene import ME, Scene, at

FOX = spirit(20, 20, cost=40)


def test_appear_costs_the_card_and_leaves_it_ready_to_attack():
    scene = Scene().mine("b2", FOX, face_down=True).theirs("b3", WALL).appear("b2")
    assert scene.mana[ME] == 60
    assert scene.attack("b2", "b3").hp("b3") == 480


def test_lurk_is_free_and_the_spirit_goes_down():
    scene = Scene(mana=0).mine("a1", FOX).lurk("a1")
    assert scene.is_face_down("a1")
    assert scene.is_down("a1")


def test_appearing_again_costs_ten():
    assert Scene(mana=0).mine("a1", FOX).lurk("a1").pass_round().appear("a1").mana[ME] == 20


def test_a_card_that_left_the_board_pays_in_full_again():
    scene = Scene().mine("b2", FOX).theirs("b3", spirit(99, 99)).attack("b2", "b3").pass_round()
    assert scene.set_face_down("a1").pass_round().appear("a1").mana[ME] == 60


def test_a_spirit_that_is_down_may_appear_and_stays_down():
    scene = Scene().mine("a1", FOX, face_down=True).mine("a2", WALL).swap("a1", "a2").appear("a2")
    assert scene.is_down("a2")
    assert not scene.is_face_down("a2")


def test_no_flip_on_the_turn_of_placing():
    scene = Scene().holding(FOX, spirit(1, 1, "unyielding")).set_face_down("a1").summon("b1")
    assert scene.refusal(Appear(at("a1"))) is Refusal.JUST_PLACED
    assert scene.refusal(Lurk(at("b1"))) is Refusal.JUST_PLACED


def test_one_flip_a_turn():
    scene = Scene().mine("a1", FOX).mine("b1", FOX, face_down=True).lurk("a1").appear("b1")
    assert scene.refusal(Appear(at("a1"))) is Refusal.ALREADY_FLIPPED
    assert scene.refusal(Lurk(at("b1"))) is Refusal.ALREADY_FLIPPED


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (Appear(at("a1")), Refusal.IS_FACE_UP),
        (Appear(at("b1")), Refusal.NOT_ENOUGH_MANA),
        (Appear(at("a4")), Refusal.NOT_YOUR_SPIRIT),
        (Lurk(at("b1")), Refusal.IS_FACE_DOWN),
        (Lurk(at("c2")), Refusal.IS_DOWN),
        (Lurk(at("c1")), Refusal.NOT_YOUR_SPIRIT),
        (Lurk(at("d1")), Refusal.NO_SUCH_TILE),
    ],
)
def test_refusals(action, refusal):
    scene = Scene(mana=39).mine("a1", FOX).mine("b1", FOX, face_down=True).theirs("a4", FOX, face_down=True)
    assert scene.mine("c1", FOX).move("c1", "c2").refusal(action) is refusal
