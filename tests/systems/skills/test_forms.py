"""Heal, revive and transform."""

import pytest

from components.terms import ClashRule, StalemateRule, Switches
from tests.cards import WALL, deed, on_cast, skill, spell, spirit, support, triggered
from tests.duel import duel, side
from tests.scene import FOE, Scene

GHOST, OGRE = spirit(5, 40, id="ghost"), spirit(60, 100, id="ogre")
REVIVE = skill("revive", creature_id="ghost")
BONES = spirit(0, 10, REVIVE, id="bones")
SLAYER = spirit(50, 200, id="slayer")


def clash(attacker, defender, *, face_down=False, **rules):
    scene = Scene(**rules).knowing(GHOST, OGRE).mine("b2", attacker)
    return scene.theirs("b3", defender, face_down=face_down).attack("b2", "b3")


def shifter(trigger, target="self", **rest):
    return spirit(10, 50, skill("transform", trigger=trigger, target=target, **rest), id="shifter")


def test_heal_at_turn_start_and_after_a_clash():
    scene = Scene().mine("b2", spirit(0, 50, skill("heal", amount=15, timing="turn_start")), hp=30)
    assert (scene.end_turn().hp("b2"), scene.end_turn().hp("b2"), scene.pass_round().hp("b2")) == (30, 45, 50)
    mender = spirit(0, 60, skill("heal", amount=15, timing="after_battle"))
    assert clash(SLAYER, mender).hp("b3") == 25
    assert clash(OGRE, mender).board == {"b3": "ogre"}


def test_healing_the_weakest_passes_over_the_unhurt():
    scene = Scene().mine("a1", spirit(1, 1)).mine("b1", OGRE, hp=50)
    assert scene.holding(spell(on_cast("allies", deed("heal", 10), pick="weakest"))).cast().hp("b1") == 60


@pytest.mark.parametrize("returning", [REVIVE, skill("transform", trigger="on_death", creature_id="ghost")])
def test_a_revived_spirit_keeps_its_tile_whole_and_strikes_no_blow(returning):
    scene = clash(SLAYER, spirit(0, 10, returning))
    assert (scene.board, scene.hp("b2"), scene.hp("b3")) == ({"b2": "slayer", "b3": "ghost"}, 200, 40)


def test_it_revives_once_a_battle_and_is_buried_as_itself():
    phoenix = spirit(0, 10, skill("revive", creature_id="phoenix"), id="phoenix")
    assert clash(SLAYER, phoenix).pass_round().attack("b2", "b3").board == {"b3": "slayer"}
    scene = clash(SLAYER, BONES).pass_round().attack("b2", "b3")
    assert scene.discards(FOE) == ["bones"]
    assert scene.end_turn().summon("a4").end_turn().move("b3", "a3").pass_round().attack("a3", "a4").board == {
        "a4": "slayer"
    }


def test_a_spirit_felled_by_a_spell_revives():
    scene = Scene().knowing(GHOST).theirs("a4", BONES).holding(spell(on_cast("enemies", deed("destroy"))))
    assert scene.cast().board == {"a4": "ghost"}


def test_instant_death_allows_no_revival():
    assert clash(spirit(0, 9, skill("instant_death", probability=100), id="death"), BONES).board == {"b3": "death"}


@pytest.mark.parametrize("spiteful", [spirit(0, 10, "grudge"), spirit(0, 10, "反射[1/2]")])
def test_a_winner_that_fell_and_revived_keeps_its_tile(spiteful):
    assert clash(spirit(50, 10, REVIVE), spiteful, face_down=True).board == {"b2": "ghost"}


def test_the_revived_are_no_survivors():
    boast = spirit(5, 40, triggered("after_clash", "enemy_king", deed("damage", 1)), id="boast")
    scene = Scene().knowing(boast).mine("b2", SLAYER).theirs("b3", spirit(0, 1, skill("revive", creature_id="boast")))
    assert scene.attack("b2", "b3").candles == (10, 10)
    tie = clash(BONES, BONES, switches=Switches(ClashRule.COMPARE, StalemateRule.RETURN_TO_HAND))
    assert tie.board == {"b2": "ghost", "b3": "ghost"}


def test_one_revived_before_any_blow_fights_and_may_advance():
    trap = spirit(0, 5, triggered("on_attacked_face_down", "opponent", deed("destroy")))
    assert clash(BONES, trap, face_down=True).board == {"b3": "ghost"}


def test_it_fights_in_its_new_shape_and_keeps_it():
    scene = clash(shifter("on_battle_start", creature_id="ogre"), spirit(70, 500))
    assert (scene.board["b2"], scene.hp("b2"), scene.hp("b3")) == ("ogre", 30, 440)


@pytest.mark.parametrize(("blow", "hp"), [(0, 50), (70, 30)])
def test_a_borrowed_shape_ends_with_the_clash(blow, hp):
    scene = clash(shifter("on_battle_start", creature_id="ogre", revert_after_battle=True), spirit(blow, 500))
    assert (scene.board["b2"], scene.hp("b2"), scene.hp("b3")) == ("shifter", hp, 440)


def test_it_transforms_its_opponent_which_is_itself_again_off_the_board():
    scene = clash(shifter("on_attack_success", "opponent", creature_id="ghost"), WALL | {"id": "wall"})
    assert (scene.board["b3"], scene.hp("b3")) == ("ghost", 40)
    assert scene.pass_round().holding(spell(on_cast("enemies", deed("destroy")))).cast().discards(FOE) == ["wall"]


def test_a_random_shape_is_any_spirit_that_can_be_collected():
    scene = Scene().knowing(GHOST, OGRE, spell(on_cast("allies", deed("rouse"))))
    scene.mine("a1", WALL | {"collectible": False}).with_king(triggered("on_turn_start", "allies", deed("transform")))
    assert {scene.pass_round().board["a1"] for _ in range(8)} == {"ghost", "ogre"}


def test_in_a_case_a_spells_hp_outlasts_a_change_of_shape():
    changeling = shifter("on_battle_start", creature_id="shifter")
    assert duel(spirit(30, 100), side(changeling, spell_hp=20)).defender.hp == 40


def test_in_a_case_a_supporter_may_revive_as_itself():
    banner = spirit(1, 1, support(ap=10), skill("revive", creature_id="banner"), id="banner")
    sweeper = spirit(10, 100, triggered("on_clash_start", "allies", deed("destroy")))
    assert duel(sweeper, supporters=[{"card": banner}]).attacker.atk == 20


@pytest.mark.parametrize(("blow", "hp"), [(0, 500), (1, 499)])
def test_a_frailer_borrowed_shape_costs_only_its_wounds(catalog, blow, hp):
    frail = next(card.id for card in catalog.cards.values() if card.is_spirit and card.hp > 1)
    shifter = spirit(0, 500, skill("transform", trigger="on_clash_start", creature_id=frail, revert_after_battle=True))
    assert duel(spirit(blow, 5000), shifter).defender.hp == hp
