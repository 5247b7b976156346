"""Patches, renames, and a mod's own keywords and text."""

import copy

import pytest
from msgspec.structs import replace

from components.skills import FirstStrike, Penetration
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from tests.cards import deed, skill, triggered
from tests.mods.modding import FOE, FOX, SUMMONER, TALE, card, reviving


def frost(amount, **fields):
    return triggered("on_appear", "enemies", deed("damage", amount)) | fields


def test_a_card_patch_changes_only_what_it_gives(lone, catalog):
    old = next(each for each in catalog.cards.values() if each.is_spirit and each.skills)
    loaded = lone({"patch": f"base:{old.id}", "st": "77", "name": {"ja": "改"}, "add_skills": {"keywords": "貫通"}})
    new = replace(old, ap=77, name=old.name | {"ja": "改"}, skills=(*old.skills, Penetration()))
    assert (loaded.catalog.cards[old.id], loaded.problems, loaded.cards) == (new, [], {})


def test_the_later_patch_wins_and_a_bad_one_changes_nothing(several):
    def patch(**fields):
        return {"dependencies": "a", "cards": {"patch": "a:fox", **fields}}

    skills = {"keywords": ["first_strike"]}
    loaded = several(
        a=card("fox", "貫通"), b=patch(ap=1, hp=2), c=patch(ap=3, ability_parsed=skills), d=patch(ap=9, hp=0)
    )
    fox = loaded.cards["a:fox"]
    assert (fox.ap, fox.hp, fox.skills, [error.place for error in loaded.errors]) == (
        3,
        2,
        (FirstStrike(),),
        ["cards.hp"],
    )


@pytest.mark.parametrize("section", ["encounters", "summoners", "tales"])
def test_every_shipped_entry_can_be_patched(lone, catalog, section):
    old = getattr(catalog, section)
    loaded = lone({section: [{"Patch": identity, "Name": {"EN": "New"}} for identity in old]})
    assert loaded.problems == []
    assert getattr(loaded.catalog, section) == {k: replace(v, name=v.name | {"en": "New"}) for k, v in old.items()}


@pytest.mark.parametrize("section", ["cards", "encounters", "summoners", "tales"])
def test_a_patch_of_nothing_suggests_what_was_meant(lone, catalog, section):
    meant = next(iter(getattr(catalog, section)))
    assert f"did you mean '{meant}'" in lone({section: {"patch": f"{meant}x"}}).error


def test_tuning_story_and_text_merge_over_the_base_and_leave_it_untouched(packed, catalog):
    before, summoner = (
        copy.deepcopy(catalog, {id(each.core): each.core for each in catalog.extensions.cores.values()}),
        next(iter(catalog.summoners)),
    )
    loaded = packed(
        {
            "tuning.json": {"board": {"income": "４０"}},
            "story.json": {"victory": ["Dawn."]},
            "text/EN.json": {"join.comma": " & ", "bad": [], "menu.quit": " x "},
            "text/fr/menu.json": {"join.comma": " et "},
            "keywords.json": {"frost": frost(5, name="Frost")},
            "cards.json": [FOX | {"formerly": "cub"}, {"patch": next(iter(catalog.cards)), "name": "New"}],
            "summoners.json": {"patch": summoner, "deck": ["fox"]},
            "tales.json": TALE,
        }
    )
    new = loaded.catalog
    assert [problem.place for problem in loaded.problems] == ["bad"]
    assert new.tuning == replace(catalog.tuning, board=replace(catalog.tuning.board, income=40))
    assert new.story == replace(catalog.story, victory=({"en": "Dawn."},))
    assert (new.texts["en"]["join.comma"], new.texts["en"]["menu.quit"]) == (" & ", " x ")
    assert (new.texts["fr"]["join.comma"], new.summoners[summoner].deck) == (" et ", ("m:fox",))
    assert catalog == before
    assert type(loaded)().catalog == before


def test_a_mod_adds_entries_of_every_kind(lone):
    loot = [{"ItemId": "fox", "MinCount": "1", "MaxCount": 2.0}]
    foe = FOE | {"Loot": loot, "goes_first": "True", "deck": " fox "}
    loaded = lone({"cards": FOX, "encounters": foe, "summoners": SUMMONER, "tales": TALE})
    new, foe = loaded.catalog, loaded.catalog.encounters["m:foe"]
    assert loaded.problems == []
    assert (foe.deck, foe.loot[0].item_id, foe.loot[0].max_count, foe.goes_first) == (("m:fox",), "m:fox", 2, True)
    assert (new.summoners["m:nun"].deck[0], new.tales["m:tale"].answers[0].card) == ("m:fox", "m:fox")


def test_an_old_id_leads_to_the_new_wherever_it_is_named(several):
    cards = [reviving("kit", "cub"), FOX | {"formerly": ["cub", 3, "older:pup"]}]
    later = {"dependencies": "a", "cards": {"patch": "a:3", "ap": 1}}
    loaded = several(a={"cards": cards, "tales": TALE | {"formerly": "yarn"}}, b=later)
    assert (loaded.problems, loaded.cards["a:fox"].ap) == ([], 1)
    assert loaded.cards["a:kit"].skills[0].deeds[0].card == "a:fox"
    assert loaded.catalog.renames == {"a:cub": "a:fox", "a:3": "a:fox", "older:pup": "a:fox", "a:yarn": "a:tale"}


def test_a_rename_neither_takes_a_living_id_nor_leads_nowhere(lone):
    loaded = lone([card("a", formerly="fox"), FOX, reviving("kit", "fox"), card("bad", hp=0, formerly="old")])
    assert (loaded.cards["m:kit"].skills[0].deeds[0].card, loaded.catalog.renames) == ("m:fox", {})


def test_a_mods_keyword_works_and_has_its_name_in_each_language(lone):
    loaded = lone({"keywords": {"Frost": frost(5, name={"en": "Rime", "ja": "霜"})}, "cards": card("fox", "FROST")})
    skills = loaded.cards["m:fox"].skills
    assert (loaded.problems, skills[0].deeds[0].amount) == ([], 5)
    for language, name in (("en", "Rime"), ("ja", "霜")):
        assert name in describe_skills(Translator(loaded.catalog.texts, language), skills)[0]


def test_two_mods_may_think_of_the_same_keyword(several):
    def mod(amount):
        proof = card("proof", skill("nullify", nullify_type="has_ability", ability="frost"))
        return {"keywords": {"frost": frost(amount, name=f"F{amount}")}, "cards": [card("fox", "frost"), proof]}

    loaded = several(a=mod(1), b=mod(2))
    assert loaded.problems == []
    for name, amount in (("a", 1), ("b", 2)):
        (own,) = loaded.cards[f"{name}:fox"].skills
        assert (own.deeds[0].amount, loaded.catalog.texts["en"][f"keyword.{own.keyword}"]) == (amount, f"F{amount}")
        assert loaded.cards[f"{name}:proof"].skills[0].ability == own.keyword


@pytest.mark.parametrize("word", ["先制", "反射[全]", "aura"])
def test_a_keyword_of_the_game_cannot_be_defined_again(lone, word):
    assert "already a skill" in lone({"keywords": {word: frost(1)}}).error


def test_a_keyword_that_names_a_broken_card_takes_its_users_with_it(lone):
    cards = [card("ash", hp=0), card("bird", "phoenix"), FOX]
    loaded = lone({"keywords": {"phoenix": skill("revive", creature_id="ash")}, "cards": cards})
    assert (list(loaded.cards), "phoenix" in loaded.catalog.keywords) == (["m:fox"], False)
    assert [error.card for error in loaded.errors] == ["ash", "bird", None]
