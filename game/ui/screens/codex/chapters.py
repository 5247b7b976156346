"""What each chapter of the codex lists, and which of it the player has discovered."""

from typing import NamedTuple

from components.definitions import CardDef, CardKind, Catalog, Cue, EncounterDef, EncounterKind, GoodsDef
from components.terms import Rarity
from game.saves.profile import Profile
from game.text.translator import Translator
from systems.run.pools import collectible

Subject = CardDef | GoodsDef | EncounterDef
_CARDS = {"spirits": CardKind.SPIRIT, "items": CardKind.ITEM, "spells": CardKind.SPELL, "charms": CardKind.CHARM}
_FOES = {
    "opponents": (EncounterKind.OPPONENT, EncounterKind.OFFICER),
    "generals": (EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL),
    "creatures": (EncounterKind.PREY, EncounterKind.WARDEN),
}


class Leaf(NamedTuple):
    subject: Subject
    known: bool


def chapters_of(catalog: Catalog, profile: Profile) -> dict[str, list[Leaf]]:
    """A card that cannot be found on the road, such as a summoner's own, is listed only once it has been held."""
    held, met = ({catalog.renames.get(each, each) for each in ids} for ids in (profile.codex, profile.met))
    chapters = {}
    for name, kind in _CARDS.items():
        listed = held | {card.id for card in collectible(catalog, kind)}
        cards = [
            card for card in catalog.cards.values() if card.kind is kind and card.id in listed and not card.is_body
        ]
        cards.sort(key=lambda card: list(Rarity).index(card.rarity))
        chapters[name] = [Leaf(card, card.id in held) for card in cards]
    chapters["items"] += [Leaf(goods, goods.id in held) for goods in catalog.goods.values()]
    for name, kinds in _FOES.items():
        foes = (foe for kind in kinds for foe in catalog.encounters.values() if foe.kind is kind)
        chapters[name] = [Leaf(foe, foe.id in met) for foe in foes]
    return chapters


def lore_of(tr: Translator, catalog: Catalog, subject: Subject) -> str:
    """A foe's is in the translation table, or is its chief's, or else is the first thing that it says."""
    if not isinstance(subject, EncounterDef):
        return tr.pick(subject.lore)
    if (key := f"lore.{subject.id}") in tr:
        return tr(key)
    chief = tr.pick(catalog.enemies[subject.enemies[0]].body.lore) if subject.enemies else ""
    greeting = subject.speech.get(Cue.START)
    return chief or (tr("speech.quoted", words=tr.pick(greeting[0])) if greeting else "")
