"""What a curse does and what unlocks a summoner, generated from their data so that it cannot disagree."""

from msgspec.structs import asdict

from components.definitions import CardKind, Catalog, CurseDef, EncounterKind, Feat, FoeCurse, SummonerDef
from components.run import Ending
from game.text.rules_text import describe_skills, describe_within
from game.text.translator import Translator

_GENERALS = {EncounterKind.MIDDLE_GENERAL, EncounterKind.LAST_GENERAL}
_EVERY_FOE = set(EncounterKind) - {EncounterKind.PRACTICE}


def name_level(tr: Translator, level: int) -> str:
    return tr("curse.level", level=level) if level else tr("curse.none")


def describe_curse(tr: Translator, catalog: Catalog, curse: CurseDef) -> list[str]:
    figures = asdict(curse.road) | {"darkness": curse.start.darkness, "candles_out": curse.start.candles_out}
    return [
        *(tr(f"curse.{name}", count=figure) for name, figure in figures.items() if figure),
        *(_burden(tr, catalog, card, curse.start.cards.count(card)) for card in dict.fromkeys(curse.start.cards)),
        *filter(None, (_of_foes(tr, foes) for foes in curse.foes)),
    ]


def describe_unlock(tr: Translator, summoner: SummonerDef) -> str:
    ways = tr.join((_feat(tr, feat) for feat in summoner.unlock), "otherwise")
    return tr("rules.plain", effect=_capital(ways))


def _burden(tr: Translator, catalog: Catalog, card_id: str, count: int) -> str:
    card = catalog.cards[card_id]
    line = tr("curse.charm" if card.kind is CardKind.CHARM else "curse.card", card=tr.pick(card.name), count=count)
    rules = describe_skills(tr, card.skills) or ([] if card.is_spirit else [tr("card.no_effect")])
    return tr.join((line, *rules), "space")


def _of_foes(tr: Translator, foes: FoeCurse) -> str:
    figures = {"start_mana": foes.start_mana, "income": foes.income}
    gains = [
        *(tr(f"curse.{name}", count=figure) for name, figure in figures.items() if figure),
        *([tr(f"curse.agent.{foes.agent}")] if foes.agent else []),
        *(tr("curse.skill", rule=describe_within(tr, skill)) for skill in foes.skills),
    ]
    who = _name_kinds(tr, set(foes.kinds))
    return _capital(tr("curse.foes", who=who, gains=tr.join(gains, "also"))) if gains else ""


def _name_kinds(tr: Translator, kinds: set[EncounterKind]) -> str:
    if kinds >= _EVERY_FOE:
        return tr("curse.foes.all")
    both = kinds >= _GENERALS
    names = ["generals" if both and kind in _GENERALS else kind.value for kind in EncounterKind if kind in kinds]
    return tr.listed(tr(f"curse.foes.{name}") for name in dict.fromkeys(names))


def _feat(tr: Translator, feat: Feat) -> str:
    endings = [] if set(feat.ending) == set(Ending) else [tr(f"feat.{ending}") for ending in feat.ending]
    deeds = [
        tr(f"feat.reach.{feat.reach}") if feat.reach else "",
        tr.join(endings, "either") or (tr("feat.end") if feat.ending else ""),
    ]
    terms = {"darkness": feat.darkness, "spirits": feat.spirits, "curse": feat.curse}
    return tr(
        "feat.whole",
        deed=tr.join(deeds, "next") or tr("feat.walk"),
        terms="".join(tr(f"feat.{name}", count=figure) for name, figure in terms.items() if figure),
    )


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
