"""`spiritboard content`."""

import argparse
from typing import Any

from components.definitions import CardDef, CardKind, Catalog, EncounterKind
from game.battle.platform import CORES
from game.cli.common import add_json_flag, print_json
from game.text.rules_text import describe_skills
from game.text.translator import Translator

_GENERALS = (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)
    parser.set_defaults(run=run, with_mods=True)


def run(arguments: argparse.Namespace, catalog: Catalog) -> int:
    tr = Translator(catalog.texts, arguments.lang or "en")
    listing = _listing(catalog, tr)
    if arguments.json:
        print_json(listing)
        return 0
    for kind, entries in listing.items():
        print(f"{kind} ({len(entries)})")
        for entry in entries:
            figures = f"  {entry['ap']}/{entry['hp']}" if "ap" in entry else ""
            name, rules = tr.pick(entry.get("name", {})), " ".join(entry.get("rules", ()))
            print(f"  {entry['id']:<20}{name}{figures}  {rules}".rstrip())
    return 0


def _listing(catalog: Catalog, tr: Translator) -> dict[str, list[dict[str, Any]]]:
    def cards(kind: CardKind) -> list[dict[str, Any]]:
        return [_card(card, tr) for card in catalog.cards.values() if card.kind is kind]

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
        "tales": [{"id": tale.id, "name": tale.name} for tale in catalog.tales.values()],
        "summoners": [{"id": summoner.id, "name": summoner.name} for summoner in catalog.summoners.values()],
        "cores": [{"id": core} for core in CORES],
        "mods": [{"id": mod} for mod in catalog.mods],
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
