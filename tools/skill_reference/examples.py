"""The example of each word in the skill language, and what the loader makes of it."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from components.definitions import CardDef, Catalog
from components.triggers import Pick, Scope
from game.mods.document import Document
from game.mods.fields import Field
from game.mods.namespace import Namespace
from game.mods.problems import ContentError
from game.mods.read_cards import read_card
from game.mods.read_conditions import CONDITIONS, SUPPORT_FILTERS
from game.mods.read_skills import SKILLS
from game.mods.read_triggers import DEEDS, TRIGGERS

EXAMPLES = Path(__file__).with_name("examples.json")
_SMALL_BONUS = {"effect_type": "buff_ap", "value": 10}


class Example(NamedTuple):
    table: str
    word: str
    shown: dict[str, Any]
    card_type: str

    @property
    def effect(self) -> dict[str, Any]:
        """A condition or a filter is shown alone, and needs a skill to carry it."""
        if self.table == "conditions":
            return _SMALL_BONUS | {"conditions": [self.shown]}
        if self.table == "filters":
            return {"effect_type": "support", "target": {"conditions": [self.shown]}, "bonus": {"ap": 10}}
        return self.shown

    @property
    def card(self) -> dict[str, Any]:
        figures = {"element": "fire", "ap": 30, "hp": 50} if self.card_type == "creature" else {}
        return {"type": self.card_type, **figures, "ability_parsed": {"effects": [self.effect]}}


class Entry(NamedTuple):
    word: str
    note: str
    examples: list[Example]


def vocabulary(catalog: Catalog) -> dict[str, list[str]]:
    """The words of each table, as the code has them."""
    return {
        "skills": list(SKILLS),
        "keywords": list(catalog.keywords),
        "conditions": list(CONDITIONS),
        "filters": list(SUPPORT_FILTERS),
        "triggers": [trigger.value for trigger in dict.fromkeys(TRIGGERS.values())],
        "scopes": [scope.value for scope in Scope],
        "picks": [pick.value for pick in Pick],
        "actions": list(DEEDS),
    }


def load_entries() -> dict[str, dict[str, Entry]]:
    tables = json.loads(EXAMPLES.read_text(encoding="utf-8"))
    return {table: {word: _entry(table, word, data) for word, data in words.items()} for table, words in tables.items()}


def _entry(table: str, word: str, data: dict[str, Any]) -> Entry:
    examples = [Example(table, word, shown, data.get("on", "creature")) for shown in data["examples"]]
    return Entry(word, data.get("note", ""), examples)


def as_field(value: object, catalog: Catalog) -> Field:
    document = Document(EXAMPLES, json.dumps(value).encode())
    document.namespace = Namespace.of_everything(catalog)
    return Field(document, document.value)


def load_card(example: Example, catalog: Catalog) -> CardDef:
    """Raises `ContentError` for a warning too, so that no faulty example is printed."""
    field = as_field(example.card, catalog)
    card = read_card(field, catalog.keywords, stand_in=example.word)
    if field.document.warnings:
        raise ContentError(*field.document.warnings)
    return card
