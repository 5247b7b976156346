"""Status effects, on the board and in parties."""

from components.board_actions import AttackSpirit, Move
from components.party_actions import TurnLost
from components.refusals import Refusal
from tests.cards import deed, on_cast, spell, spirit, triggered
from tests.fray import Fray
from tests.scene import FOE, Scene, at
from tests.stories import AIMED, action, afflict, enemy, hero, named, rulebook

A, B = hero("a", 20, 100), hero("b", 20, 100)


def board():
    scene = Scene()
    scene.world.statuses, scene.world.actions = rulebook().statuses, rulebook().actions
    return scene


def hexed(*deeds):
    """The opponent's spirit on b3, once the player has cast this on it."""
    scene = board().mine("b2", spirit(20, 100)).theirs("b3", spirit(30, 100))
    return scene.holding(spell(on_cast("enemies", *deeds, pick="chosen"))).cast("b3")


def borne(scene, tile="b3"):
    return {each.status: each.turns for each in scene.view().tiles[at(tile)].spirit.statuses}


def test_on_the_board_a_stunned_spirit_neither_moves_nor_attacks_for_its_turns():
    scene = hexed(afflict("stun", 2)).end_turn()
    for _ in range(2):
        assert scene.refusal(AttackSpirit(at("b3"), at("b2"))) is Refusal.IS_STUNNED
        assert scene.refusal(Move(at("b3"), at("a3"))) is Refusal.IS_STUNNED
        scene.pass_round()
    assert (scene.turn.seat, borne(scene), scene.attack("b3", "b2").hp("b2")) == (FOE, {}, 70)


def test_poison_bites_at_the_start_of_each_of_its_bearers_turns_until_it_wears_off():
    scene = hexed(afflict("poison"))
    assert (scene.hp("b3"), scene.end_turn().hp("b3"), scene.end_turn().hp("b3")) == (100, 90, 90)
    assert [scene.pass_round().hp("b3") for _ in range(3)] == [80, 70, 70]


def test_poison_can_kill():
    scene = board().theirs("b3", spirit(30, 10, id="rat")).holding(spell(on_cast("enemies", afflict("poison")))).cast()
    assert (scene.end_turn().board, scene.discards(FOE)) == ({}, ["rat"])


def test_a_status_lends_its_skills_while_it_lasts():
    assert hexed(afflict("curse")).attack("b2", "b3").hp("b2") == 80
    assert hexed(afflict("curse", 1)).pass_round().attack("b2", "b3").hp("b2") == 70


def test_laid_twice_it_lasts_the_longer_and_does_not_stack():
    scene = hexed(afflict("poison", 4), afflict("poison", 2))
    assert (borne(scene), scene.end_turn().hp("b3")) == ({"poison": 4}, 90)


def test_cleansing_lifts_only_what_harms():
    assert borne(hexed(afflict("poison"), afflict("curse"), afflict("ward"), "cleanse")) == {"ward": 2}


def test_a_card_that_leaves_the_board_leaves_its_statuses():
    scene = hexed(afflict("stun"), deed("return_to_hand")).end_turn().summon("b3")
    assert borne(scene) == {}


def test_a_stunned_member_is_passed_over_for_exactly_its_turns():
    glare = triggered("on_appear", "enemies", afflict("stun", 2), pick="weakest")
    fray = Fray([A, B | {"ap": 5}], [enemy("ox", 0, 500, glare)])
    for _ in range(2):
        assert fray.refusal("b", "attack", "ox") is Refusal.IS_STUNNED
        fray.tell("a", "attack", "ox").let_them_act()
    assert fray.tell("b", "attack", "ox").hp("ox") == 455


def test_a_party_that_is_all_stunned_loses_its_turns_unasked():
    howl = action("howl", afflict("stun"), target="enemies", once=True)
    fray = Fray([A], [enemy("ox", 10, 500, actions=["howl"])], actions=[howl]).tell("a", "attack", "ox").let_them_act()
    assert (fray.view.round, len(fray.seen(TurnLost)), fray.hp("a")) == (5, 3, 70)


def test_poison_can_end_a_fight_before_the_enemy_strikes():
    spit = action("spit", afflict("poison"), target=AIMED)
    fray = Fray([A | {"active": "spit"}], [enemy("rat", 50, 10)], actions=[spit]).tell("a", "spit", "rat")
    assert (fray.result, fray.hp("a")) == ("victory", 100)


def test_a_curse_weakens_and_a_ward_keeps_spells_off_in_a_party_too():
    hex_ = named("hex", spell(on_cast("enemies", afflict("curse"), pick="chosen")))
    monk = enemy("monk", 30, 100, triggered("on_appear", "self", afflict("ward")))
    fray = Fray([A, hex_], [enemy("ox", 30, 100), monk])
    assert fray.refusal("a", "hex", "monk") is Refusal.NOT_A_TARGET
    assert (fray.tell("a", "hex", "ox")["ox"].atk, fray.let_them_act().hp("a")) == (20, 50)
    assert (fray.statuses("ox"), fray.statuses("monk")) == ({"curse": 2}, {"ward": 1})
