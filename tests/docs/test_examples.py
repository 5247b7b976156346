import shutil

import pytest

from game.text.rules_text import describe_skills
from game.text.translator import Translator
from tests.cards import spirit
from tests.docs.pages import DOCS, ModdedScene, loaded

EXAMPLES = DOCS / "examples"
CODE_MOD = EXAMPLES / "dice_duel"


@pytest.fixture(scope="module")
def modded():
    return loaded(EXAMPLES, without=[CODE_MOD])


@pytest.mark.parametrize(
    ("names", "cards"), [(["tofu_boy.json"], 1), (["dojoji"], 3), (["dojoji_retold", "dojoji"], 4)]
)
def test_they_pass_check_with_no_warning(spiritboard, names, cards):
    ran = spiritboard("check", *(EXAMPLES / name for name in names), "--json")
    assert (ran.status, ran.json["cards"], ran.json["errors"], ran.json["warnings"]) == (0, cards, [], [])


@pytest.mark.parametrize("installed", [["dojoji"], ["dojoji", "dojoji_retold"]])
def test_the_clash_cases_pass(spiritboard, mods, installed):
    for name in installed:
        shutil.copytree(EXAMPLES / name, mods / name)
    ran = spiritboard("clash", mods / "dojoji" / "cases" / "bell.json", "--json")
    assert (ran.status, ran.err, len(ran.json)) == (0, "", 3)


def test_they_are_data_alone_and_in_both_languages(modded):
    assert {path.suffix for path in EXAMPLES.rglob("*.*") if CODE_MOD not in path.parents} == {".json", ".png", ".wav"}
    cards = [card for card in modded.cards.values() if ":" in card.id]
    assert len(cards) == 5
    assert all(card.name.keys() == card.lore.keys() == {"en", "ja"} for card in cards)


def test_mould_eats_whoever_felled_the_tofu_boy(modded):
    (text,) = describe_skills(Translator(modded.texts, "en"), modded.cards["tofu_boy:tofu_kozo"].skills)
    assert all(words in text for words in ("On falling", "Mould", "turn starts", "10 damage"))
    scene = ModdedScene(modded).mine("b2", spirit(30, 30)).mine("a1", spirit(30, 30, id="bystander"))
    scene.theirs("b3", "tofu_boy:tofu_kozo").attack("b2", "b3")
    assert scene.end_turn().hp("b3") == 30
    assert scene.end_turn().hp("b3") == 20
    assert scene.pass_round().hp("b3") == 10
    assert (scene.pass_round().board, scene.hp("a1")) == ({"a1": "bystander"}, 30)


def test_the_bell_tolls_at_every_enemy_and_no_ally(modded):
    scene = ModdedScene(modded).mine("b2", spirit(20, 30)).mine("a1", spirit(20, 30))
    scene.theirs("b3", "dojoji:bell").theirs("c4", spirit(20, 30)).attack("b2", "b3")
    assert [scene.hp(tile) for tile in ("b2", "a1", "b3", "c4")] == [20, 20, 40, 30]


def test_anchin_hides_under_the_patched_bell(modded):
    scene = ModdedScene(modded).mine("b2", spirit(40, 40, element="fire"))
    scene.theirs("b3", "dojoji_retold:anchin", face_down=True).attack("b2", "b3")
    assert (scene.board["b3"], scene.hp("b3"), scene.hp("b2")) == ("dojoji:bell", 60, 30)


def test_the_retelling_patches_and_renames(modded):
    bell = modded.cards["dojoji:bell"]
    assert (bell.name["en"], bell.picture.member, bell.sound.member) == ("Scorched Bell", "bell.png", "bell.wav")
    assert modded.renames == {"dojoji_retold:young_monk": "dojoji_retold:anchin"}
    assert "dojoji_retold:anchin" in modded.summoners["pilgrim"].deck
