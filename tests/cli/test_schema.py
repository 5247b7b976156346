import json
import re

import pytest
from jsonschema import Draft202012Validator

from game.mods.loader import BASE_GAME
from game.mods.manifest import role_of
from game.mods.schema import KINDS, schemas
from tests.cards import deed, skill, triggered
from tests.mods.modding import FOE, FOX, SUMMONER, TALE, card
from tools.bench_check import SHAPES

SHIPPED = [
    name
    for path in sorted(BASE_GAME.rglob("*.json"))
    if role_of(name := str(path.relative_to(BASE_GAME))) != "text" and path.name != "lesson.json"
]


@pytest.fixture(scope="module")
def validators(catalog):
    return {kind: Draft202012Validator(schema) for kind, schema in schemas(catalog).items()}


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_each_schema_is_printed_and_valid(spiritboard):
    every = spiritboard("schema").json
    assert list(every) == list(KINDS)
    for kind, schema in every.items():
        Draft202012Validator.check_schema(schema)
        assert spiritboard("schema", kind).json == schema


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_content_fits(validators, name):
    within_its_mod = re.sub("^(collections/[^/]+|tutorial)/", "", name)
    validators["manifest" if within_its_mod == "mod.json" else role_of(within_its_mod)].validate(read(BASE_GAME / name))


def test_japanese_cards_and_a_new_mod_fit(validators, spiritboard, tmp_path):
    validators["cards"].validate(read(SHAPES))
    spiritboard("mod", "new", "m", "--in", tmp_path)
    cards = read(tmp_path / "m/cards.json")
    Draft202012Validator(read(tmp_path / "m" / cards["$schema"])).validate(cards)
    validators["manifest"].validate(read(tmp_path / "m/mod.json"))


@pytest.mark.parametrize(
    ("kind", "good", "slip"),
    [
        ("cards", FOX, {"ap": "many"}),
        ("cards", FOX, {"hp": 0}),
        ("cards", FOX, {"element": "fier"}),
        ("cards", FOX, {"cost": {"mp": -1}}),
        ("cards", {"cards": [{"patch": "x"}]}, {"cards": [{"id": 1, "name": "x"}]}),
        ("cards", FOX, card("fox", skill("instant_death", probability=101))),
        ("cards", FOX, card("fox", {"multiplier": 2})),
        ("cards", FOX, card("fox", triggered("on_apear", "self", deed("heal", 1)))),
        ("cards", {"keywords": {"a": skill("first_strike")}}, {"keywords": {"a": 1}}),
        ("keywords", {"$schema": "x", "a": skill("first_strike")}, {"a": 1}),
        ("manifest", {"id": "m"}, {"dependencies": [1]}),
        ("encounters", FOE | {"name": "Foe"}, {"kind": "friend"}),
        ("encounters", {"patch": "x"}, {"bakdrop": "road"}),
        ("summoners", SUMMONER | {"deck": [1, "fox"]}, {"coins": -1}),
        ("tales", TALE, {"answers": []}),
        ("enemies", {"Id": "wolf", "Level": 2, "Loot": [{"ItemId": "coins", "MaxCount": 2}]}, {"Level": 0}),
        ("enemies", {"id": "wolf", "loot": [{"item_id": "coins"}]}, {"loot": [{"MaxCount": 2}]}),
        ("status_effects", {"Id": "daze", "Type": "Debuff", "Duration": 3, "Actions": "skip_turn"}, {"Duration": 0}),
        ("story", {"victory": ["Dawn."]}, {"victory": []}),
        ("tuning", {"board": {"income": 1}}, {"board": {"incom": 1}}),
    ],
)
def test_a_plain_mistake_is_rejected(validators, kind, good, slip):
    validators[kind].validate(good)
    assert not validators[kind].is_valid(good | slip)
