"""Encounters, summoners and tales, from JSON. Every card that they name is resolved to a loaded one."""

from msgspec.structs import replace

from components.definitions import CardKind, Cue, EncounterDef, EncounterKind, Feat, SummonerDef, TaleDef
from components.party import MOST_ENEMIES
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.namespace import Namespace
from game.mods.read_ability import read_ability
from game.mods.read_skills import Keywords
from game.mods.references import BOOKKEEPING, References

LEAST_LINES = 5
_OF_THE_BOARD = {"deck", "opening", "terrain", "start_mana", "income_change"}
"""A patch that gives one of these, and says nothing of the core, means the fight to be on the board."""
_PLAYABLE = (CardKind.SPIRIT, CardKind.ITEM, CardKind.SPELL)


def read_summoner(field: Field, namespace: Namespace, keywords: Keywords, over: SummonerDef | None) -> SummonerDef:
    summoner, links = convert(field, SummonerDef, over=over, without=BOOKKEEPING), References(field, namespace)
    deck = links.deck(summoner.deck, CardKind)
    active = summoner.active and links.entry(summoner.active, namespace.loaded.actions, "action", "active")
    if not summoner.fights and not any(namespace.cards[card].is_spirit for card in deck if card in namespace.cards):
        links.complain("a summoner who does not fight needs at least one spirit", "deck")
    if not deck:
        links.complain("a summoner needs at least one card", "deck")
    if Feat() in summoner.unlock:
        links.complain("this asks for nothing; leave 'unlock' out for a summoner who is always open", "unlock")
    links.errors.raise_any()
    return replace(summoner, deck=deck, active=active)


def read_tale(field: Field, namespace: Namespace, keywords: Keywords, over: TaleDef | None) -> TaleDef:
    tale, links = convert(field, TaleDef, over=over, without=BOOKKEEPING), References(field, namespace)
    answers = tuple(
        replace(answer, card=answer.card and links.card(answer.card, CardKind, "answers", index, "card"))
        for index, answer in enumerate(tale.answers)
    )
    if not any(answer.darkness <= 0 and answer.coins >= 0 and answer.candles >= 0 for answer in answers):
        links.complain("needs an answer that costs no darkness, coins or candles", "answers")
    links.errors.raise_any()
    return replace(tale, answers=answers)


def read_encounter(field: Field, namespace: Namespace, keywords: Keywords, over: EncounterDef | None) -> EncounterDef:
    record, links, spirit = field.record(), References(field, namespace), (CardKind.SPIRIT,)
    if "skills" in record.fields:
        raise field.at("skills").error("a king's skills are written under 'ability_parsed'")
    encounter = convert(field, EncounterDef, over=over, without=(*BOOKKEEPING, "ability_parsed"))
    if over and encounter.kind is not over.kind:
        raise field.at("kind").error("a patch cannot change an encounter's kind")
    if (
        over
        and over.enemies
        and record.fields.keys() & _OF_THE_BOARD
        and not record.fields.keys() & {"core", "enemies"}
    ):
        encounter = replace(encounter, core="board")
    ability = record.get("ability_parsed")
    encounter = replace(
        encounter,
        skills=read_ability(ability, keywords, CardKind.CHARM) if ability else encounter.skills,
        deck=links.deck(encounter.deck, _PLAYABLE),
        opening=tuple(
            replace(o, card=links.card(o.card, spirit, "opening", i)) for i, o in enumerate(encounter.opening)
        ),
        loot=links.loot(encounter.loot),
        enemies=links.entries(encounter.enemies, namespace.loaded.enemies, "enemy", "enemies"),
        spirit=encounter.spirit and links.card(encounter.spirit, spirit, "spirit"),
    )
    _check_encounter(encounter, links)
    links.errors.raise_any()
    return encounter


def _check_encounter(encounter: EncounterDef, links: References) -> None:
    extensions = links.namespace.loaded.extensions
    if encounter.core and not extensions.core_named(encounter.core):
        links.complain(f"'{encounter.core}' is not one of the battle cores: {', '.join(extensions.cores)}", "core")
    if not encounter.enemies and not encounter.deck and "deck" not in links.field.record().fields:
        links.complain("needs a 'deck' or 'enemies'")
    if len(encounter.enemies) > MOST_ENEMIES:
        links.complain(f"at most {MOST_ENEMIES} enemies fight at once", "enemies")
    if encounter.darkness[0] > encounter.darkness[1]:
        links.complain("the range of darkness ends before it begins", "darkness")
    if encounter.depth[0] > encounter.depth[1]:
        links.complain("the stretch of road ends before it begins", "depth")
    first: dict[tuple[int, str], int] = {}
    for index, placed in enumerate(encounter.opening):
        if first.setdefault((placed.lane, placed.rank), index) != index:
            links.complain("another spirit already stands on this tile", "opening", index)
    if encounter.kind is EncounterKind.PREY and not encounter.spirit:
        links.complain("prey needs the 'spirit' that it leaves")
    is_mute = encounter.enemies and not encounter.speech
    if not is_mute and (set(encounter.speech) != set(Cue) or sum(map(len, encounter.speech.values())) < LEAST_LINES):
        links.complain(f"needs at least {LEAST_LINES} lines, with one for each of {', '.join(Cue)}", "speech")
