import pytest

from components import board_actions as do
from components.refusals import Refusal
from tests.cards import WALL, skill, spirit, support, sword, when
from tests.scene import ME, Scene, at

FOX = spirit(20, 20)


@pytest.mark.parametrize(
    ("action", "refusal"),
    [
        (do.AttackSpirit(at("b2"), at("a3")), Refusal.NOT_ADJACENT),
        (do.AttackSpirit(at("b2"), at("b1")), Refusal.NO_ENEMY_THERE),
        (do.AttackSpirit(at("b2"), at("a2")), Refusal.NO_ENEMY_THERE),
        (do.AttackSpirit(at("a2"), at("a3")), Refusal.IS_FACE_DOWN),
        (do.AttackSpirit(at("a3"), at("a2")), Refusal.NOT_YOUR_SPIRIT),
        (do.AttackSpirit(at("c4"), at("b4")), Refusal.IS_DOWN),
        (do.AttackKing(at("c4")), Refusal.IS_DOWN),
        (do.AttackKing(at("a4")), Refusal.IS_FACE_DOWN),
        (do.AttackKing(at("b3")), Refusal.KING_OUT_OF_REACH),
        (do.AttackKing(at("a1")), Refusal.KING_OUT_OF_REACH),
    ],
)
def test_refusals(action, refusal):
    scene = Scene().theirs("a3", WALL).theirs("b4", WALL).mine("c3", FOX).move("c3", "c4")
    scene.mine("a1", FOX).mine("b2", FOX).mine("b3", FOX)
    assert scene.mine("a2", FOX, face_down=True).mine("a4", FOX, face_down=True).refusal(action) is refusal


def test_each_spirit_attacks_once_a_turn():
    scene = Scene().mine("a4", FOX).mine("c4", FOX).theirs("b4", WALL).attack("a4", "b4").attack_king("c4")
    for tile in (at("a4"), at("c4")):
        assert scene.refusal(do.AttackKing(tile)) is Refusal.ALREADY_ATTACKED
        assert scene.refusal(do.AttackSpirit(tile, at("b4"))) is Refusal.ALREADY_ATTACKED
    assert scene.pass_round().attack("c4", "b4").hp("b4") == 460


@pytest.mark.parametrize("attack", [lambda scene: scene.attack("a4", "b4"), lambda scene: scene.attack_king("a4")])
def test_the_first_attack_ends_the_prepare_step(attack):
    scene = Scene().mine("a4", FOX).theirs("b4", WALL).mine("a1", FOX).mine("b1", FOX, face_down=True)
    scene.holding(FOX).with_deck(FOX)
    preparing = (do.Summon, do.SetFaceDown, do.Appear, do.Lurk, do.Move, do.Swap, do.Raise, do.Offer)
    before = [action for action in scene.legal() if isinstance(action, preparing)]
    attack(scene)
    assert {type(action) for action in before} == set(preparing)
    assert {scene.refusal(action) for action in before} == {Refusal.PREPARE_IS_OVER}


def test_a_spirit_that_is_down_still_defends():
    scene = Scene().holding(FOX).theirs("b3", spirit(5, 50)).summon("b2").end_turn().attack("b3", "b2")
    assert scene.hp("b3") == 30


@pytest.mark.parametrize(("atk", "out"), [(0, 0), (1, 1), (10, 1), (11, 2), (30, 3), (31, 4), (90, 4)])
def test_a_king_loses_a_tenth_of_the_atk_rounded_up_and_four_at_most(atk, out):
    assert Scene().mine("b4", spirit(atk, 10)).attack_king("b4").candles == (10, 10 - out)


@pytest.mark.parametrize("lane", "abcde")
def test_a_king_is_adjacent_to_all_of_its_back_rank(lane):
    scene = Scene(lanes=5).mine(f"{lane}4", FOX).theirs(f"{lane}1", spirit(10, 10))
    assert scene.attack_king(f"{lane}4").end_turn().attack_king(f"{lane}1").candles == (9, 8)


@pytest.mark.parametrize(
    ("effect", "out"),
    [
        ("power_strike", 3),
        ("double_attack", 2),
        (skill("power_strike", when("on_element_land", element="fire")), 3),
        (skill("power_strike", when("self_no_item")), 3),
        (skill("power_strike", when("adjacent_ally_land")), 2),
        (skill("power_strike", when("enemy_no_item")), 2),
        (skill("power_strike", when("enemy_is_element", elements="all")), 2),
        (skill("power_strike", when("enemy_st_check", operator="<", value=999)), 2),
        (skill("power_strike", when("mhp_below", value=999)), 2),
        (skill("resonance", element="fire", stat_bonus={"ap": 20}), 4),
        (skill("scroll_attack", scroll_type="fixed_st", value=10), 1),
        (support(when("battle_role", role="attacker"), ap=10), 3),
    ],
)
def test_a_king_takes_one_blow_of_the_atk_on_the_attackers_tile_with_no_opponent(effect, out):
    assert Scene().with_land("b4", "fire").mine("b4", spirit(20, 10, effect)).attack_king("b4").candles[1] == 10 - out


def test_no_item_is_used_against_a_king():
    scene = Scene().mine("b4", FOX).holding(sword(10)).attack_king("b4")
    assert scene.turn.acting == ME
    assert scene.refusal(do.PlayItem(0)) is Refusal.NOT_NOW
