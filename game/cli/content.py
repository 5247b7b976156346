"""`spiritboard content`."""

import argparse
from typing import Any

from components.definitions import CardDef, CardKind, Catalog, EncounterKind
from game.cli.common import add_json_flag, print_json
from game.mods.installed import Installed
from game.text.action_text import describe_action, describe_status
from game.text.curse_text import describe_curse, describe_unlock
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from systems.scenario.library import tales_in

_GENERALS = (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)
    parser.set_defaults(run=run, with_mods=True)


def run(arguments: argparse.Namespace, catalog: Catalog) -> int:
    tr = Translator(catalog.texts, arguments.lang or "en")
    listing = _listing(catalog, tr) | _beside(arguments.installed)
    if arguments.json:
        print_json(listing)
        return 0
    for kind, entries in listing.items():
        print(f"{kind} ({len(entries)})")
        for entry in entries:
            figures = f"  {entry['ap']}/{entry['hp']}" if "ap" in entry else ""
            name, rules = tr.pick(entry.get("name", {})), " ".join(entry.get("rules", ()))
            mark = "" if entry.get("collectible", True) else f"  {tr('listing.not_collectible')}"
            print(f"  {entry['id']:<19} {name}{figures}{mark}  {rules}".rstrip())
    return 0


def _listing(catalog: Catalog, tr: Translator) -> dict[str, list[dict[str, Any]]]:
    def cards(kind: CardKind) -> list[dict[str, Any]]:
        return [_card(card, tr) for card in catalog.cards.values() if card.kind is kind and not card.is_body]

    def encounters(*kinds: EncounterKind) -> list[dict[str, Any]]:
        return [{"id": e.id, "name": e.name, "kind": e.kind} for e in catalog.encounters.values() if e.kind in kinds]

    return {
        "spirits": cards(CardKind.SPIRIT),
        "items": cards(CardKind.ITEM),
        "spells": cards(CardKind.SPELL),
        "charms": cards(CardKind.CHARM),
        "generals": encounters(*_GENERALS),
        "opponents": encounters(EncounterKind.OPPONENT),
        "officers": encounters(EncounterKind.OFFICER),
        "wardens": encounters(EncounterKind.WARDEN),
        "prey": encounters(EncounterKind.PREY),
        "tales": [{"id": tale.id, "name": tale.title} for tale in tales_in(catalog)],
        "summoners": [
            {"id": s.id, "name": s.name, "unlock": describe_unlock(tr, s) if s.unlock else None}
            for s in catalog.summoners.values()
        ],
        "curses": [
            {"id": c.id, "name": c.name, "level": c.level, "rules": describe_curse(tr, catalog, c)}
            for c in catalog.curses.values()
        ],
        "enemies": [
            {"id": e.id, "name": e.body.name, "ap": e.body.ap, "hp": e.body.hp, "level": e.level, "exp": e.exp}
            for e in catalog.enemies.values()
        ],
        "actions": [{"id": a.id, "name": a.name, "rules": [describe_action(tr, a)]} for a in catalog.actions.values()],
        "status_effects": [
            {"id": s.id, "name": s.name, "rules": [describe_status(tr, catalog, s)]} for s in catalog.statuses.values()
        ],
        "goods": [{"id": goods.id, "name": goods.name} for goods in catalog.goods.values()],
        "scenarios": [{"id": scenario} for scenario in catalog.scenarios],
        "cores": [{"id": core.id, "name": core.name} for core in catalog.extensions.cores.values()],
        "mods": [{"id": mod} for mod in catalog.mods],
    }


def _beside(installed: Installed) -> dict[str, list[dict[str, Any]]]:
    collections = (catalog.collection for catalog in installed.collections.values())
    return {
        "collections": [{"id": each.id, "name": each.name} for each in collections if each],
        "code_mods": [{"id": mod.id, "loaded": mod.loaded} for mod in installed.code_mods],
    }


def _card(card: CardDef, tr: Translator) -> dict[str, Any]:
    entry = {
        "id": card.id,
        "name": card.name,
        "rarity": card.rarity,
        "cost": card.cost,
        "collectible": card.collectible,
        "styles": card.styles,
    }
    own = (
        {"element": card.element, "ap": card.ap, "hp": card.hp, "race": card.race}
        if card.is_spirit
        else {"item_type": card.item_type}
    )
    return {**entry, **own, "rules": describe_skills(tr, card.skills)}
