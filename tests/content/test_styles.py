"""The six deck styles: what each is built from, and the thing that it gets away with."""

import itertools

import pytest

from components.terms import Rarity
from systems.cards import give_skills, king_of
from tests.cards import base_game, spirit
from tests.docs.pages import ModdedScene
from tests.scene import ME, PASS

STYLES = ("ambush", "land", "procession", "mirror", "rush", "darkness")
COLLECTIBLE = [card for card in base_game().cards.values() if card.collectible]
SOLDIER, GIANT = spirit(30, 30, id="soldier"), spirit(90, 900, id="giant")


def table(*charms, **options):
    scene = ModdedScene(base_game(), **options)
    give_skills(scene.world, king_of(ME), [skill for charm in charms for skill in base_game().cards[charm].skills])
    return scene


def test_there_are_no_other_styles():
    assert {style for card in base_game().cards.values() for style in card.styles} == set(STYLES)


@pytest.mark.parametrize("style", STYLES)
def test_a_style_has_spirits_of_every_rarity_and_cards_of_every_kind(style):
    cards = [card for card in COLLECTIBLE if style in card.styles]
    assert {card.rarity for card in cards if card.is_spirit} == set(Rarity)
    assert {card.kind for card in cards} == {card.kind for card in COLLECTIBLE}


def test_every_two_styles_have_a_bridge():
    bridged = {frozenset(card.styles) for card in COLLECTIBLE}
    assert [pair for pair in itertools.combinations(STYLES, 2) if frozenset(pair) not in bridged] == []


def test_ambush_wakes_three_rare_spirits_for_the_price_of_setting_them():
    scene = table(mana=80).holding("gashadokuro", "nue", "ushi_oni", "oboroguruma").theirs("a3", SOLDIER)
    scene.set_face_down("a2").set_face_down("b2").set_face_down("c2").summon("b1")
    assert scene.mana[ME] == 0
    assert not any(scene.is_face_down(tile) or scene.is_down(tile) for tile in ("a2", "b2", "c2"))
    assert scene.attack("a2", "a3").board["a3"] == "gashadokuro"


def test_ambush_fells_a_giant_with_a_spirit_that_was_never_paid_for():
    scene = table(mana=10).holding("yurei").theirs("b3", GIANT).set_face_down("b2")
    assert scene.end_turn().attack("b3", "b2").board == {}


def test_land_clears_the_board_without_an_attack():
    scene = table(mana=40).mine("a1", "onamazu").mine("b1", "karakasa")
    for tile in ("a3", "b3", "c3", "b4"):
        scene.theirs(tile, SOLDIER)
    scene.raise_land("a1").raise_land("b1").raise_land("b1")
    assert scene.board == {"a1": "onamazu", "b1": "karakasa"}


def test_procession_fields_five_from_one_card_and_a_sandal_fells_an_ogre():
    scene = table("funeral_drum", mana=60).holding("night_parade").mine("a2", "bakezori").theirs("a3", spirit(70, 70))
    scene.with_deck("seto_taisho", "biwa_bokuboku", "karakasa", "lantern_ghost").cast()
    assert len(scene.board) == 2 + 4
    assert scene.attack("a2", "a3").board["a3"] == "bakezori"


def test_mirror_wins_on_the_enemys_turn_by_the_enemys_own_blows():
    scene = table("cracked_mirror", candles=(10, 3)).mine("a1", "satori").holding("nurikabe").summon("b2")
    scene.theirs("b3", spirit(10, 90, {"effect_type": "double_attack", "count": 3})).end_turn()
    assert scene.attack("b3", "b2").victor == ME


def test_mirror_need_only_last_until_the_ninth_plate():
    scene = table(round=7).mine("a1", "okiku").pass_round()
    assert scene.candles == (10, 10)
    assert scene.pass_round().candles == (10, 1)


def test_rush_puts_out_every_candle_in_one_turn():
    scene = table(mana=20).mine("a4", "wanyudo").mine("b2", "kamaitachi").holding("feather_fan")
    scene.theirs("b3", spirit(50, 50)).theirs("b4", SOLDIER)
    scene.attack_king("a4").attack("b2", "b3", attacker_plays=0, defender_plays=PASS).attack("b3", "b4")
    assert scene.attack_king("a4").attack_king("b4").victor == ME


@pytest.mark.parametrize(("darkness", "giants_left"), [(79, 3), (80, 0)])
def test_darkness_goes_through_three_giants_unhurt(darkness, giants_left):
    scene = table().with_darkness(darkness).mine("a2", "inugami")
    path = ("a2", "a3", "b3", "b4")
    for tile in path[1:]:
        scene.theirs(tile, GIANT)
    for tile, to in itertools.pairwise(path):
        if scene.board.get(tile) == "inugami":
            scene.attack(tile, to)
    assert list(scene.board.values()).count("giant") == giants_left
