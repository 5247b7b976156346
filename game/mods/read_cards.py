"""Cards, from JSON."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from components.definitions import CardDef, CardKind
from components.skills import AnySkill, Defensive, Unyielding
from components.terms import ItemType, Rarity
from game.mods.fields import Field, Record
from game.mods.limits import LONGEST_NAME, MOST_SKILLS
from game.mods.media import read_figure, read_picture, read_sound
from game.mods.namespace import action_id
from game.mods.notes import warn_of_unparsed_notes
from game.mods.problems import Errors
from game.mods.read_ability import read_ability
from game.mods.read_skills import Keywords

RARITIES = {r.value: r for r in Rarity} | {"n": Rarity.COMMON, "s": Rarity.UNCOMMON, "r": Rarity.RARE, "e": Rarity.RARE}
KINDS = {kind.value: kind for kind in CardKind} | {"spirit": CardKind.SPIRIT}


def _cost(field: Field) -> int:
    if not isinstance(field.value, dict):
        return field.integer()
    record = field.record()
    mana = record.get("mp")
    record.warn_of_unread()
    return mana.integer() if mana else 0


def _label(field: Field) -> str:
    return field.text(LONGEST_NAME).strip()


Readers = dict[str, Callable[[Field], Any]]
"""By the key in the file, which is also the field of `CardDef`."""

OF_ANY_CARD: Readers = {
    "name": Field.name,
    "element": Field.element,
    "rarity": lambda field: field.one_of(RARITIES),
    "cost": _cost,
    "lore": Field.translated,
    "figure": read_figure,
    "glyph": lambda field: _label(field)[:1],
    "picture": read_picture,
    "sound": read_sound,
    "collectible": Field.flag,
    "styles": lambda field: tuple(dict.fromkeys(map(_label, field.items()))),
}
OF_ONE_KIND: dict[CardKind, Readers] = {
    CardKind.SPIRIT: {"ap": Field.integer, "hp": lambda field: field.integer(1), "race": _label, "active": action_id},
    CardKind.ITEM: {"item_type": lambda field: field.member(ItemType)},
}
_READERS = {kind: OF_ANY_CARD | OF_ONE_KIND.get(kind, {}) for kind in CardKind}


def read_card(field: Field, keywords: Keywords, *, stand_in: str = "", item: bool = False) -> CardDef:
    """Raises `ContentError` with all of the card's errors. In a clash case it needs no id or name."""
    record = field.record(errors := Errors())
    kind, identity = CardKind.ITEM if item else CardKind.SPIRIT, stand_in
    with errors.noting():
        kind = given.one_of(KINDS) if (given := record.get("type")) else kind
    if errors.problems and "ap" not in record.fields:
        errors.raise_any()  # what else it needs depends on its type
    with errors.noting():
        if given := record.get("id") if stand_in else record.require("id"):
            identity = given.identifier()
    for key in ["name"] * (not stand_in) + ["ap"] * (kind is CardKind.SPIRIT):
        with errors.noting():
            record.require(key)
    blank = CardDef(identity, {"en": ""}, ItemType.TOOL if kind is CardKind.ITEM else None, kind=kind)
    card = _overlay(blank, record, keywords, errors)
    if card.is_spirit and "hp" not in record.fields:
        if card.ap < 1:
            raise record.require("ap").error("with no 'hp', HP equals ATK, and HP must be at least 1")
        return replace(card, hp=card.ap)
    return card


def patch_card(card: CardDef, record: Record, keywords: Keywords) -> CardDef:
    """What the patch gives replaces what the card had; a name or lore only in the languages given."""
    patched = _overlay(card, record, keywords, Errors())
    return replace(patched, name=card.name | patched.name, lore=card.lore | patched.lore)


def _overlay(card: CardDef, record: Record, keywords: Keywords, errors: Errors) -> CardDef:
    changes: dict[str, Any] = {}
    readers = _READERS[card.kind]
    record.get(*readers)
    for key, read in readers.items():
        if field := record.fields.get(key):
            with errors.noting():
                changes[key] = read(field)
    with errors.noting():
        changes["skills"] = _skills(card, record, keywords)
    for key in (key for key in ("keywords", "keyword_conditions", "effects") if record.get(key)):
        record.fields[key].warn(f"'{key}' is ignored here; it belongs inside 'ability_parsed'")
    record.get("$schema", "formerly", *["spell_type"] * (card.kind is CardKind.SPELL))
    record.warn_of_unread()
    errors.raise_any()
    return replace(card, **changes)


def _skills(card: CardDef, record: Record, keywords: Keywords) -> tuple[AnySkill, ...]:
    ability, added, creature_type = record.get("ability_parsed"), record.get("add_skills"), record.get("creature_type")
    detail = record.get("ability_detail", "ability", "effect") and record.fields.get("ability_detail")
    skills = read_ability(ability, keywords, card.kind) if ability else card.skills
    if added:
        skills += read_ability(added, keywords, card.kind)
    implied: list[AnySkill] = []
    if detail and isinstance(detail.value, str) and "不屈" in detail.value and card.is_spirit:
        implied.append(Unyielding())
    if creature_type and creature_type.meaning() == "defensive" and card.is_spirit:
        implied.append(Defensive())
    elif creature_type and creature_type.meaning() not in ("normal", ""):
        creature_type.warn(f"'{creature_type.value}' is not a known creature type; the only one is 'defensive'")
    skills += tuple(skill for skill in implied if not any(type(skill) is type(had) for had in skills))
    if len(skills) > MOST_SKILLS:
        raise record.origin.error(f"a card has at most {MOST_SKILLS} skills")
    if not warn_of_unparsed_notes(record, skills) and not skills and card.kind in (CardKind.SPELL, CardKind.CHARM):
        record.origin.warn(f"this {card.kind} has no skill, so it does nothing and is not offered in a run")
    return skills
