"""Which files hold enemies and statuses, and which only look as if they did."""

import pytest

from components.definitions import LootEntry
from systems.scenario.library import scenario_named, tales_in
from tests.cards import base_game, sword
from tests.mods.modding import FOE, FOX, TALE

LOOT = [{"ItemId": "material/fang", "MinCount": 1, "MaxCount": 3, "Probability": 50}]
WOLF = {"Id": "wolf", "Level": 2, "Exp": 12, "Loot": LOOT}
DAZE = {"Id": "daze", "Icon": "stun", "Type": "Debuff", "Duration": 2, "Actions": "skip_turn"}
FANG = {"goods.json": {"id": "material/fang", "name": "Fang"}}
KNIFE = {"id": "knife", "name": "Knife", **sword(5)}


@pytest.mark.parametrize("name", ["enemies.json", "Enemies/Wolf.json", "enemy/a.json", "wolf.json"])
def test_an_enemy_in_pascal_case(packed, name):
    loaded = packed(FANG | {name: WOLF})
    wolf = loaded.catalog.enemies["m:wolf"]
    assert (loaded.problems, wolf.level, wolf.exp) == ([], 2, 12)
    assert wolf.loot == (LootEntry("m:material/fang", 1, 3, 50),)


@pytest.mark.parametrize("more", [{}, {"Ap": 15, "Hp": 60, "Name": "Wolf"}, {"Kind": "Enemy"}, {"Actions": ["attack"]}])
def test_a_lone_file_may_be_an_enemy(lone, more):
    loaded = lone(WOLF | {"Loot": [{"ItemId": "coins"}]} | more)
    assert (loaded.problems, loaded.catalog.enemies["m:wolf"].exp, "m:wolf" in loaded.cards) == ([], 12, False)


@pytest.mark.parametrize("actions", ["skip_turn", ["skip_turn"]])
def test_a_status_in_pascal_case_alone_or_in_a_folder(lone, packed, actions):
    daze = DAZE | {"Actions": actions}
    for loaded in (lone(daze), packed({"StatusEffects/daze.json": daze, "b.json": daze | {"Id": "b"}})):
        status = loaded.catalog.statuses["m:daze"]
        assert (loaded.problems, status.duration, status.actions, status.is_boon) == ([], 2, ("skip_turn",), False)


def test_a_status_needs_no_duration_in_a_file_of_statuses(packed):
    loaded = packed({"status_effects.json": {"id": "haste", "type": "buff", "ability_parsed": {"keywords": ["先制"]}}})
    assert (loaded.problems, loaded.catalog.statuses["m:haste"].is_boon) == ([], True)


@pytest.mark.parametrize("name", ["enemies", "enemy/a", "actions", "actions/a", "goods", "statuses", "curses", "set"])
def test_cards_are_cards_whatever_their_file_is_called(packed, name):
    patched = next(card.id for card in base_game().cards.values() if card.is_spirit)
    odd = [FOX | {"level": 3, "icon": "x"}, KNIFE | {"price": 5, "duration": 2}]
    loaded = packed({f"{name}.json": [*odd, {"patch": patched, "ap": 77}, {"patch": "fox", "ap": 5}]})
    assert (loaded.errors, set(loaded.cards)) == ([], {"m:fox", "m:knife"})
    assert (loaded.catalog.cards[patched].ap, loaded.cards["m:fox"].ap) == (77, 5)


def test_an_enemy_is_patched_in_a_file_of_enemies(packed):
    loaded = packed(FANG | {"enemies.json": [WOLF, {"patch": "wolf", "hp": 99}], "cards.json": FOX | {"id": "wolf"}})
    assert (loaded.problems, loaded.catalog.enemies["m:wolf"].body.hp, loaded.cards["m:wolf"].hp) == ([], 99, 20)


def test_a_folder_called_enemies_may_hold_encounters_tales_and_text(packed):
    files = {"cards.json": FOX, "encounters.json": FOE, "tales/a.json": TALE, "text/en.json": {"menu.quit": "Go"}}
    loaded = packed({f"enemies/{name}": value for name, value in files.items()})
    assert (loaded.problems, loaded.catalog.texts["en"]["menu.quit"]) == ([], "Go")
    assert loaded.catalog.encounters["m:foe"].deck == (loaded.catalog.tales["m:tale"].answers[0].card,)


@pytest.mark.parametrize("kind", ["prey", "warden"])
def test_a_patch_that_gives_a_foe_a_deck_means_the_board(lone, kind):
    foe = next(each for each in base_game().encounters.values() if each.kind == kind and each.enemies)

    def core_after(**changes):
        return lone({"cards": [FOX], "encounters": [{"patch": foe.id, **changes}]}).catalog.encounters[foe.id].core

    assert (core_after(deck=["fox"]), core_after(deck=["fox"], core="cards")) == ("board", "cards")
    assert core_after(name="Other") == foe.core != "board"


def test_a_script_that_patches_a_tale_is_still_met_on_the_road(packed):
    tale = tales_in(base_game())[0].id
    catalog = packed({"new.scenario": f"patch {tale}\ntext Retold.".encode()}).catalog
    assert [each for each in tales_in(catalog) if each.id == tale] == [scenario_named(catalog, tale)]
    assert scenario_named(catalog, tale).steps[0].words == {"en": "Retold."}


BIG = {"id": "big", "name": "Big", "attack": 1}


@pytest.mark.parametrize(
    ("name", "entry", "icon"),
    [
        ("actions", BIG, "heavy"),
        ("status_effects", {"id": "big"}, "stun"),
        ("goods", {"id": "big", "name": "B"}, "pelt"),
    ],
)
def test_an_icon_that_the_game_lacks_is_a_warning(packed, name, entry, icon):
    assert packed({f"{name}.json": entry | {"icon": icon}}).problems == []
    [problem] = packed({f"{name}.json": entry | {"Icon": f"{icon}.png"}}).problems
    assert (problem.is_error, problem.place, "stand-in" in problem.message) == (False, "Icon", True)


def test_an_action_that_costs_more_points_than_there_are_is_a_warning(packed):
    assert packed({"actions.json": BIG | {"cost": 3}}).problems == []
    [problem] = packed({"actions.json": BIG | {"cost": 4}}).problems
    assert (problem.is_error, problem.place, "has 3 action points" in problem.message) == (False, "cost", True)
