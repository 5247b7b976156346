"""Cards, from JSON."""

from components.definitions import CardDef
from components.skills import AnySkill, Unyielding
from components.terms import Element, ItemType, Rarity
from game.mods.fields import Field, Record
from game.mods.notes import warn_of_unparsed_notes
from game.mods.read_ability import read_ability
from game.mods.read_skills import Keywords

_RARITIES = {r.value: r for r in Rarity} | {
    "n": Rarity.COMMON,
    "s": Rarity.UNCOMMON,
    "r": Rarity.RARE,
    "e": Rarity.RARE,
}
_IS_ITEM = {"creature": False, "item": True}


def listed(root: Field, key: str) -> list[Field]:
    """A file is `{key: [...]}`, a list, or one entry."""
    if isinstance(root.value, dict) and key in root.value:
        record = root.record()
        entries = record.items(key)
        record.get("$schema")
        record.warn_of_unread()
        return entries
    return root.items()


def read_card(field: Field, keywords: Keywords, *, stand_in: str = "", item: bool = False) -> CardDef:
    """In a clash case a card needs no id or name, and goes by `stand_in`."""
    record = field.record()
    identity, name = (record.get(key) if stand_in else record.require(key) for key in ("id", "name"))
    is_item = kind.one_of(_IS_ITEM) if (kind := record.get("type")) else item
    item_type, ap, hp = None, 0, 0
    if is_item:
        item_type = given.member(ItemType) if (given := record.get("item_type")) else ItemType.TOOL
    else:
        ap, hp = _figures(record)
    card = CardDef(
        id=identity.identifier() if identity else stand_in,
        name=name.translated() if name else {"en": ""},
        item_type=item_type,
        element=element.element() if (element := record.get("element")) else Element.NEUTRAL,
        rarity=rarity.one_of(_RARITIES) if (rarity := record.get("rarity")) else Rarity.COMMON,
        cost=_cost(cost) if (cost := record.get("cost")) else 0,
        ap=ap,
        hp=hp,
        race=_text(record, "race"),
        skills=_skills(record, keywords),
        lore=lore.translated() if (lore := record.get("lore")) else {},
        figure=_text(record, "figure"),
        glyph=_text(record, "glyph"),
        collectible=found.flag() if (found := record.get("collectible")) else True,
    )
    record.warn_of_unread()
    return card


def _text(record: Record, key: str) -> str:
    return field.text().strip() if (field := record.get(key)) else ""


def _figures(record: Record) -> tuple[int, int]:
    ap = record.require("ap")
    if hp := record.get("hp"):
        return ap.integer(), hp.integer(1)
    if ap.integer() < 1:
        raise ap.error("with no 'hp', HP equals ATK, and HP must be at least 1")
    return ap.integer(), ap.integer()


def _cost(field: Field) -> int:
    if not isinstance(field.value, dict):
        return field.integer()
    record = field.record()
    mana = record.get("mp")
    record.warn_of_unread()
    return mana.integer() if mana else 0


def _skills(record: Record, keywords: Keywords) -> tuple[AnySkill, ...]:
    skills = read_ability(ability, keywords) if (ability := record.get("ability_parsed")) else ()
    if "不屈" in _text(record, "ability_detail") and not any(isinstance(skill, Unyielding) for skill in skills):
        skills = (*skills, Unyielding())
    warn_of_unparsed_notes(record, skills)
    return skills
