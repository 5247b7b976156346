"""Encounters, summoners and tales, from JSON. Every card that they name is resolved to a loaded one."""

from collections.abc import Iterable

from msgspec.structs import replace

from components.definitions import COINS, CardKind, Cue, EncounterDef, EncounterKind, SummonerDef, TaleDef
from game.battle.platform import CORES
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.media import read_backdrop, read_figure
from game.mods.namespace import Namespace
from game.mods.problems import Errors
from game.mods.read_ability import read_ability
from game.mods.read_skills import Keywords

LEAST_LINES = 5
MOST_LOOTED_COPIES = 5
_BOOKKEEPING = ("patch", "formerly")
_PLAYABLE = (CardKind.SPIRIT, CardKind.ITEM, CardKind.SPELL)


class _References:
    """Resolves what the entry itself gives. What a patch leaves alone was resolved when it was first read."""

    def __init__(self, field: Field, namespace: Namespace) -> None:
        self.field, self.namespace, self.errors = field, namespace, Errors()
        self._given = field.record().fields
        for key, check in (("figure", read_figure), ("backdrop", read_backdrop)):
            if key in self._given and isinstance(self._given[key].value, str):
                check(self._given[key])

    def card(self, written: str, kinds: Iterable[CardKind], *place: str | int) -> str:
        with self.errors.noting():
            if place[0] in self._given:
                card = self.namespace.card(self.field.at(*place), written)
                if card.kind not in kinds:
                    raise self.field.at(*place).error(
                        f"'{written}' is of the type '{card.kind}', which cannot be used here"
                    )
                return card.id
        return written

    def deck(self, cards: tuple[str, ...], kinds: Iterable[CardKind]) -> tuple[str, ...]:
        return tuple(self.card(card, kinds, "deck", index) for index, card in enumerate(cards))

    def complain(self, message: str, *place: str | int) -> None:
        self.errors.note([self.field.at(*place).error(message)])


def read_summoner(field: Field, namespace: Namespace, keywords: Keywords, over: SummonerDef | None) -> SummonerDef:
    summoner, links = convert(field, SummonerDef, over=over, without=_BOOKKEEPING), _References(field, namespace)
    deck = links.deck(summoner.deck, CardKind)
    if not deck:
        links.complain("a summoner needs at least one card", "deck")
    links.errors.raise_any()
    return replace(summoner, deck=deck)


def read_tale(field: Field, namespace: Namespace, keywords: Keywords, over: TaleDef | None) -> TaleDef:
    tale, links = convert(field, TaleDef, over=over, without=_BOOKKEEPING), _References(field, namespace)
    answers = tuple(
        replace(answer, card=answer.card and links.card(answer.card, CardKind, "answers", index, "card"))
        for index, answer in enumerate(tale.answers)
    )
    if not any(answer.darkness <= 0 and answer.coins >= 0 and answer.candles >= 0 for answer in answers):
        links.complain("needs an answer that costs no darkness, coins or candles", "answers")
    links.errors.raise_any()
    return replace(tale, answers=answers)


def read_encounter(field: Field, namespace: Namespace, keywords: Keywords, over: EncounterDef | None) -> EncounterDef:
    record, links, spirit = field.record(), _References(field, namespace), (CardKind.SPIRIT,)
    if "skills" in record.fields:
        raise field.at("skills").error("a king's skills are written under 'ability_parsed'")
    encounter = convert(field, EncounterDef, over=over, without=(*_BOOKKEEPING, "ability_parsed"))
    if over and encounter.kind is not over.kind:
        raise field.at("kind").error("a patch cannot change an encounter's kind")
    ability = record.get("ability_parsed")
    encounter = replace(
        encounter,
        skills=read_ability(ability, keywords, CardKind.CHARM) if ability else encounter.skills,
        deck=links.deck(encounter.deck, _PLAYABLE),
        opening=tuple(
            replace(o, card=links.card(o.card, spirit, "opening", i)) for i, o in enumerate(encounter.opening)
        ),
        loot=tuple(
            entry
            if entry.item_id == COINS
            else replace(entry, item_id=links.card(entry.item_id, CardKind, "loot", index))
            for index, entry in enumerate(encounter.loot)
        ),
        spirit=encounter.spirit and links.card(encounter.spirit, spirit, "spirit"),
    )
    _check_encounter(encounter, links)
    links.errors.raise_any()
    return encounter


def _check_encounter(encounter: EncounterDef, links: _References) -> None:
    if encounter.core not in CORES:
        links.complain(f"'{encounter.core}' is not one of the battle cores: {', '.join(CORES)}", "core")
    if encounter.depth[0] > encounter.depth[1]:
        links.complain("the stretch of road ends before it begins", "depth")
    first: dict[tuple[int, str], int] = {}
    for index, placed in enumerate(encounter.opening):
        if first.setdefault((placed.lane, placed.rank), index) != index:
            links.complain("another spirit already stands on this tile", "opening", index)
    for index, entry in enumerate(encounter.loot):
        if entry.min_count > entry.max_count:
            links.complain("min_count is above max_count", "loot", index)
        elif entry.item_id != COINS and entry.max_count > MOST_LOOTED_COPIES:
            links.complain(f"at most {MOST_LOOTED_COPIES} of a card can drop", "loot", index)
    if encounter.kind is EncounterKind.PREY and not encounter.spirit:
        links.complain("prey needs the 'spirit' that it leaves")
    if set(encounter.speech) != set(Cue) or sum(map(len, encounter.speech.values())) < LEAST_LINES:
        links.complain(f"needs at least {LEAST_LINES} lines, with one for each of {', '.join(Cue)}", "speech")
