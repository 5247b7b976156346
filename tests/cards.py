"""Cards for tests, written as a modder writes them, so that no test leans on the numbers of a shipped card."""

import functools
import json
import tempfile
from pathlib import Path

from game.mods.document import Document
from game.mods.fields import Field
from game.mods.loader import load_catalog
from game.mods.read_cards import read_card
from systems.snapshot import fingerprint


@functools.cache
def base_game():
    return load_catalog()[0]


def written_cards(catalog):
    """Without the bodies that the loader makes for enemies."""
    return {card.id: card for card in catalog.cards.values() if not card.is_body}


def when(condition_type, **parameters):
    return {"condition_type": condition_type, **parameters}


NEVER = when("element_land_count", element="fire", value=99)


def skill(effect_type, *conditions, **parameters):
    return {"effect_type": effect_type, **parameters, **({"conditions": list(conditions)} if conditions else {})}


def support(*filters, **bonus):
    return skill("support", target={"scope": "all_creatures", "conditions": list(filters)}, bonus=bonus)


def deed(action, amount=None, **parameters):
    return {"action": action, **parameters, **({} if amount is None else {"amount": amount})}


def triggered(trigger, scope, *deeds, only_if=(), **target):
    return skill("triggered", *only_if, trigger=trigger, target={"scope": scope, **target}, actions=list(deeds))


def _ability(skills):
    """A word is a keyword, and anything else an effect."""
    keywords = [each for each in skills if isinstance(each, str)]
    effects = [each for each in skills if not isinstance(each, str)]
    return {"ability_parsed": {"keywords": keywords, "effects": effects}} if skills else {}


def spirit(ap, hp, *skills, **fields):
    return {"ap": ap, "hp": hp, **_ability(skills), **fields}


def item(item_type, *skills, **fields):
    return {"type": "item", "item_type": item_type, **_ability(skills), **fields}


def spell(*skills, **fields):
    return {"type": "spell", **_ability(skills), **fields}


def on_cast(scope, *deeds, **rest):
    return triggered("on_cast", scope, *deeds, **rest)


def charm(*skills, **fields):
    return {"type": "charm", **_ability(skills), **fields}


def sword(ap, **fields):
    return item("weapon", skill("buff_ap", value=ap), **fields)


def armour(hp, **fields):
    return item("armor", skill("buff_hp", value=hp), **fields)


def scroll(ap):
    return item("scroll", skill("scroll_attack", scroll_type="fixed_st", value=ap))


WALL = spirit(0, 500)
"""Hurts nobody and outlasts anything."""


def read(card):
    """The definition and the warnings. A card with no id gets one that follows from what it says."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "card.json"
        path.write_text(json.dumps(card), encoding="utf-8")
        document = Document(path)
    definition = read_card(Field(document, document.value), base_game().keywords, stand_in=fingerprint(card))
    return definition, [warning.message for warning in document.warnings]


def define(card):
    definition, warnings = read(card)
    assert warnings == []
    return definition
