"""JSON Schemas, for editors to complete and check files as they are typed.

They describe the plain spellings and allow keys that they do not know. `spiritboard check` has the last word.
"""

from collections.abc import Iterable
from typing import Any, get_args

import msgspec

from components.conditions import Measure, Operator
from components.definitions import (
    ActionDef,
    CardKind,
    Catalog,
    CurseDef,
    EncounterDef,
    EnemyDef,
    GoodsDef,
    StatusDef,
    Story,
    SummonerDef,
    TaleDef,
)
from components.skills import NullifyType
from components.terms import AttackType, Element, ItemType, Role
from components.triggers import Pick, Pile, Scope
from game.mods import limits
from game.mods.read_cards import KINDS as CARD_KINDS
from game.mods.read_cards import RARITIES
from game.mods.read_conditions import CONDITIONS, SUPPORT_FILTERS
from game.mods.read_skills import REFLECT_FORMS, SKILLS
from game.mods.read_triggers import DEEDS, OWN_ELEMENT, TRIGGERS
from game.mods.spellings import spellings_of

Schema = dict[str, Any]
KINDS: tuple[str, ...] = ("cards", "manifest", "keywords", "encounters", "summoners", "tales", "story", "tuning")
KINDS += ("actions", "status_effects", "goods", "enemies", "curses")
_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_STRING: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_ID: Schema = {"type": ["string", "integer"]}
_TEXT: Schema = {"anyOf": [_STRING, {"type": "object", "additionalProperties": _STRING, "minProperties": 1}]}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


def _words(words: Iterable[str]) -> Schema:
    return {"enum": [spelling for word in words for spelling in spellings_of(word)]}


def _open_words(words: Iterable[str]) -> Schema:
    """Offered for completion, though another is only a warning, or a mod's own keyword."""
    return {"anyOf": [_words(words), _STRING]}


def _whole(least: int = -limits.LARGEST_FIGURE, most: int = limits.LARGEST_FIGURE) -> Schema:
    return {"type": "integer", "minimum": least, "maximum": most}


def _ratio(most: int = limits.LARGEST_RATIO) -> Schema:
    return {"type": "number", "minimum": 0, "maximum": most}


def _some(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}


def _object(properties: Schema, *required: str) -> Schema:
    return {"type": "object", "properties": properties} | ({"required": list(required)} if required else {})


def _skill_language(catalog: Catalog) -> Schema:
    elements, item_types = _some(_words([*Element, "all"])), _some(_words([*ItemType, "all"]))
    skill_name = _open_words([*SKILLS, *REFLECT_FORMS, *catalog.keywords])
    nested_skill = {"anyOf": [skill_name, _ref("effect")]}
    bonus = _object(dict.fromkeys(("ap", "st", "hp", "ap_per_adjacent_land", "hp_per_adjacent_land"), _whole()))
    tests = {
        "condition_type": _open_words([*CONDITIONS, *SUPPORT_FILTERS]),
        "operator": {"enum": list(get_args(Operator))},
        "value": _whole(),
        "element": elements,
        "elements": elements,
        "item_type": item_types,
        "role": _words(Role),
        "race": _STRING,
        "measure": _words(Measure),
        "name_pattern": _STRING,
    }
    conditions = _some({"anyOf": [_ref("condition"), _words(CONDITIONS | SUPPORT_FILTERS)]})
    form = {"creature_id": _ID, "revert_after_battle": _FLAG, "amount": _whole()}
    target = {
        "scope": _words([*Scope, "all_creatures"]),
        "pick": _words(Pick),
        "elements": elements,
        "face_down": _FLAG,
    }
    parameters = {
        **tests,
        **form,
        "conditions": conditions,
        "condition": conditions,
        "description": _STRING,
        **dict.fromkeys(("bonus", "stat_bonus"), bonus),
        **dict.fromkeys(("reflect_ratio", "self_damage_ratio", "damage_ratio"), _ratio()),
        **dict.fromkeys(("target_element", "target_elements"), elements),
        "multiplier": {"type": "number"},
        "reduction_rate": _ratio(1),
        "probability": _whole(0, 100),
        "count": _whole(1, limits.MOST_BLOWS),
        "target_types": item_types,
        "attack_types": _some(_words([*AttackType, "scroll", "all"])),
        "scroll_type": {"enum": ["base_st", "fixed_st"]},
        "nullify_type": _words(NullifyType),
        "ability": skill_name,
        "skill": nested_skill,
        "stat": {"enum": ["ap", "st", "hp", "AP", "ST", "HP"]},
        "formula": _STRING,
        "every": _whole(1),
        "timing": {"enum": ["turn_start", "after_battle"]},
        "target_name": _ID,
        "trigger": _words(TRIGGERS),
        "target": {"anyOf": [_object(target | {"conditions": conditions}), _words(Scope)]},
        "actions": _some({"anyOf": [_ref("action"), _words(DEEDS)]}),
    }
    action = {
        "action": _words(DEEDS),
        "turns": _whole(1),
        "tiles": _whole(-3, 3),
        "levels": _whole(-5, 5),
        "from": _words(Pile),
        "race": _STRING,
    }
    action |= {"action": _words([*DEEDS, *catalog.extensions.action_kinds]), "status": _ID, "duration": _whole(1)}
    return {
        "condition": _object(tests),
        "action": _object(
            action | form | {"element": _some(_words([*Element, OWN_ELEMENT])), "skill": nested_skill}, "action"
        ),
        "parameters": _object(parameters),
        "effect": _ref("parameters")
        | _object({"effect_type": skill_name})
        | {"anyOf": [{"required": ["effect_type"]}, {"required": ["actions"]}]},
        "ability": _object(
            {
                "keywords": _some(skill_name),
                "keyword_conditions": {"type": "object", "additionalProperties": _some(_ref("parameters"))},
                "effects": _some(_ref("effect")),
                "stat_bonus": bonus,
            }
        ),
    }


def _card() -> Schema:
    figure = _whole(0)
    card = _object(
        {
            **dict.fromkeys(("id", "patch"), _ID),
            **dict.fromkeys(("name", "lore"), _TEXT),
            **dict.fromkeys(("ap", "st"), figure),
            **dict.fromkeys(("ability_parsed", "effect_parsed", "add_skills"), _ref("ability")),
            **dict.fromkeys(
                ("race", "picture", "sound", "glyph", "figure", "ability", "ability_detail", "effect"), _STRING
            ),
            "formerly": _some(_ID),
            "active": _ID,
            "type": _words(CARD_KINDS),
            "element": _words(Element),
            "rarity": {"enum": [word.upper() if len(word) == 1 else word for word in RARITIES]},
            "cost": {"anyOf": [figure, _object({"mp": figure})]},
            "hp": _whole(1),
            "item_type": _words(ItemType),
            "creature_type": _open_words(["defensive"]),
            "collectible": _FLAG,
            "styles": _some(_STRING),
        }
    )
    not_a_spirit = _object({"type": _words(kind for kind in CardKind if kind is not CardKind.SPIRIT)}, "type")
    whole = {"required": ["id", "name"], "anyOf": [{"required": ["ap"]}, {"required": ["st"]}, not_a_spirit]}
    return card | {"anyOf": [whole, {"required": ["patch"]}]}


def _file_of(section: str, entry: Schema, definitions: Schema, **beside: Schema) -> Schema:
    """`{section: [...]}`, a list, or one entry."""
    listed = {"type": "array", "items": entry}
    sections = _object({section: listed, **beside}) | {"anyOf": [{"required": [key]} for key in (section, *beside)]}
    shapes = [sections, listed, entry]
    return {"$schema": _DIALECT, "title": f"Spiritboard {section}", "anyOf": shapes, "$defs": definitions}


def _schema_of(kind: type) -> Schema:
    schema: Schema = _as_written(msgspec.json.schema(kind))
    return schema


def _as_written(part: Any) -> Any:
    """Words may be one plain text, and an id may be a number."""
    if isinstance(part, list):
        return [_as_written(inner) for inner in part]
    if not isinstance(part, dict):
        return part
    if part.get("additionalProperties") == _STRING and part.get("minProperties") == 1:
        return _TEXT
    return _ID if part == _STRING else {key: _as_written(inner) for key, inner in part.items()}


def _from_struct(section: str, kind: type, language: Schema) -> Schema:
    """Any field may be left out of a patch."""
    definitions = _schema_of(kind)["$defs"]
    whole = definitions[kind.__name__]
    whole["properties"] |= {"patch": _ID, "formerly": _some(_ID), "$schema": _STRING}
    for holder in (whole, *filter(None, [definitions.get("FoeCurse")])):
        if holder["properties"].pop("skills", None):
            holder["properties"]["ability_parsed"] = _ref("ability")
    if "unlock" in whole["properties"]:
        feat = definitions["Feat"]["properties"]
        whole["properties"]["unlock"], feat["ending"] = _some(_ref("Feat")), _some(feat["ending"]["items"])
    if whole["properties"].pop("deeds", None):
        triggered = language["parameters"]["properties"]
        whole["properties"] |= {key: triggered[key] for key in ("target", "actions")}
        whole["properties"]["and_self"] = triggered["actions"]
        del whole["properties"]["own_deeds"]
        whole["properties"]["attack"] = {"anyOf": [_ratio(), _FLAG]}
    elif whole["properties"].pop("actions", None):
        whole["properties"]["actions"] = _some(_ID)
    if whole["properties"].pop("body", None):
        whole["properties"] = _card()["properties"] | whole["properties"]
        whole["required"].remove("body")
    whole["anyOf"] = [{"required": whole.pop("required")}, {"required": ["patch"]}]
    if kind in (EnemyDef, StatusDef):
        whole["properties"]["kind"] = _STRING
        for definition in filter(None, (whole, definitions.get("LootEntry"))):
            _allow_pascal_case(definition)
    return _file_of(section, _ref(kind.__name__), _reachable(kind.__name__, definitions | language))


def _allow_pascal_case(definition: Schema) -> None:
    def pascal(key: str) -> str:
        return key.title().replace("_", "")

    ways = definition.get("anyOf") or [{"required": definition.pop("required")}]
    definition["anyOf"] = ways + [{"required": list(map(pascal, way["required"]))} for way in ways]
    definition["properties"] |= {pascal(key): value for key, value in definition["properties"].items()}


def _merged_over(title: str, kind: type) -> Schema:
    """For a file of which a mod gives only what it changes."""
    schema = _schema_of(kind)
    for definition in schema["$defs"].values():
        definition.pop("required", None)
    schema["$defs"][kind.__name__]["properties"]["$schema"] = _STRING
    return {"$schema": _DIALECT, "title": f"Spiritboard {title}", **schema}


def _reachable(root: str, definitions: Schema) -> Schema:
    names = [root]
    for name in names:  # it grows as definitions name others
        text = msgspec.json.encode(definitions[name]).decode()
        names += [other for other in definitions if f'"#/$defs/{other}"' in text and other not in names]
    return {name: definitions[name] for name in names}


def schemas(catalog: Catalog) -> dict[str, Schema]:
    language = _skill_language(catalog)
    keywords = _object({"$schema": _STRING}) | {"additionalProperties": _ref("effect")}
    manifest = {"id": _STRING, "name": _TEXT, "description": _TEXT, "version": _STRING, "author": _STRING}
    order = dict.fromkeys(("dependencies", "load_after"), _some(_STRING))
    settings = _object({"battle.core": _open_words(catalog.extensions.cores)})
    collection = {"first_scenario": _ID, "summoner": _ID, "party": _some(_ID), "settings": settings}
    manifest["collection"] = _object(collection, "first_scenario")
    return {
        "cards": _file_of("cards", _ref("card"), language | {"card": _card()}, keywords=keywords),
        "manifest": {"$schema": _DIALECT, "title": "Spiritboard mod.json", **_object(manifest | order)},
        "keywords": {"$schema": _DIALECT, "title": "Spiritboard keywords", **keywords, "$defs": language},
        "encounters": _from_struct("encounters", EncounterDef, language),
        "summoners": _from_struct("summoners", SummonerDef, language),
        "tales": _from_struct("tales", TaleDef, language),
        "story": _merged_over("story", Story),
        "tuning": _merged_over("tuning", type(catalog.tuning)),
        "actions": _from_struct("actions", ActionDef, language),
        "status_effects": _from_struct("status_effects", StatusDef, language),
        "goods": _from_struct("goods", GoodsDef, language),
        "enemies": _from_struct("enemies", EnemyDef, language),
        "curses": _from_struct("curses", CurseDef, language),
    }
