"""Each general's rule does what its plain words say."""

import pytest

from components.terms import Switches
from systems.cards import give_skills, king_of
from tests.cards import WALL, base_game, spirit
from tests.docs.pages import ModdedScene
from tests.scene import FOE

SOLDIER, BRUTE = spirit(30, 30, id="soldier"), spirit(50, 90, id="brute")


def facing(name):
    general = base_game().encounters[name]
    scene = ModdedScene(base_game(), switches=Switches(general.rules.clash, general.rules.stalemate))
    give_skills(scene.world, king_of(FOE), general.skills)
    return scene


def test_hakari_weighs_atk_alone():
    scene = facing("general_hakari").mine("b2", spirit(31, 1, id="feather")).theirs("b3", spirit(30, 500))
    assert scene.attack("b2", "b3").board == {"b3": "feather"}


def test_kasumis_spirits_are_face_down_on_your_turn_and_face_up_on_hers():
    scene = facing("general_kasumi").theirs("b3", SOLDIER).pass_round()
    assert scene.is_face_down("b3")
    assert not scene.end_turn().is_face_down("b3")


def test_hideri_parches_all_but_fire_and_the_hidden():
    scene = facing("general_hideri").mine("a1", SOLDIER).mine("b1", SOLDIER | {"element": "fire"})
    scene.mine("c1", SOLDIER, face_down=True).theirs("a4", SOLDIER).pass_round()
    assert [scene.hp(tile) for tile in ("a1", "b1", "c1", "a4")] == [20, 30, 30, 20]


@pytest.mark.parametrize(("darkness", "hp"), [(49, 470), (50, 460)])
def test_ibaraki_takes_a_candle_for_each_of_your_fallen_and_shares_your_dark(darkness, hp):
    scene = facing("general_ibaraki").with_darkness(darkness).theirs("b3", spirit(30, 90))
    scene.mine("b2", WALL).mine("a3", SOLDIER).attack("b2", "b3").attack("a3", "b3")
    assert (scene.hp("b2"), scene.candles) == (hp, (9, 10))


def test_mukades_column_steps_forward_and_still_attacks():
    scene = facing("general_mukade").theirs("b2", SOLDIER).theirs("b3", BRUTE).end_turn()
    assert scene.board == {"b1": "soldier", "b2": "brute"}
    assert scene.attack_king("b1").candles == (7, 10)


@pytest.mark.parametrize(("linked", "left"), [(True, "soldier"), (False, "mine")])
def test_mukades_spirits_are_tougher_side_by_side(linked, left):
    scene = facing("general_mukade").mine("b2", spirit(30, 90, id="mine")).theirs("b3", SOLDIER)
    assert scene.theirs("b4" if linked else "a4", WALL).attack("b2", "b3").board["b3"] == left


def test_utsusemis_fallen_leave_a_husk_that_hatches_unless_it_is_crushed():
    def moulted():
        scene = facing("general_utsusemi").mine("b2", BRUTE).mine("a3", BRUTE).theirs("b3", SOLDIER)
        return scene.attack("b2", "b3")

    assert moulted().board["b3"] == "husk"
    assert moulted().end_turn().board["b3"] == "onmoraki"
    assert moulted().attack("a3", "b3").board["b3"] == "brute"
