"""Curses, from JSON."""

from msgspec.structs import replace

from components.definitions import CardKind, CurseDef, FoeCurse, RoadCurse, StartCurse
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.namespace import Namespace
from game.mods.read_ability import read_ability
from game.mods.read_skills import Keywords
from game.mods.references import BOOKKEEPING, References


def read_curse(field: Field, namespace: Namespace, keywords: Keywords, over: CurseDef | None) -> CurseDef:
    record, links = field.record(), References(field, namespace)
    # Skills are not data that `convert` can merge, so the foes are kept out of it.
    curse = convert(field, CurseDef, over=over and replace(over, foes=()), without=(*BOOKKEEPING, "foes"))
    foes = list(over.foes) if over and "foes" not in record.fields else []
    for entry in record.items("foes"):
        with links.errors.noting():
            foes.append(_read_foes(entry, keywords))
    cards = curse.start.cards
    if (start := record.get("start")) and "cards" in start.record().fields:
        cards = tuple(links.card(card, CardKind, "start", "cards", index) for index, card in enumerate(cards))
    links.errors.raise_any()
    emboldens = any(each != FoeCurse(each.kinds) for each in foes)
    if not emboldens and (curse.road, curse.start) == (RoadCurse(), StartCurse()):
        raise field.error("a curse must change something: give it 'road', 'start' or 'foes'")
    return replace(curse, foes=tuple(foes), start=replace(curse.start, cards=cards))


def _read_foes(field: Field, keywords: Keywords) -> FoeCurse:
    record = field.record()
    if "skills" in record.fields:
        raise field.at("skills").error("a king's skills are written under 'ability_parsed'")
    foes, ability = convert(field, FoeCurse, without=("ability_parsed",)), record.get("ability_parsed")
    return replace(foes, skills=read_ability(ability, keywords, CardKind.CHARM) if ability else ())
