"""A party fight's choices and threats in words."""

from components.definitions import ActionDef, CardKind, Catalog
from components.party_actions import Means
from components.terms import CardCopy
from game.text.action_text import describe_action
from game.text.rules_text import describe_skills
from game.text.translator import Translator
from systems.party.setup import active_of
from systems.platform.rewards import level_span


def action_behind(catalog: Catalog, means: Means, what: str) -> ActionDef | None:
    if means is Means.GOODS:
        return catalog.actions[catalog.goods[what].action]
    return catalog.actions[what] if means is Means.ACTION else None


def name_means(tr: Translator, catalog: Catalog, means: Means, what: str) -> str:
    match means:
        case Means.ACTION:
            return tr.pick(catalog.actions[what].name)
        case Means.CARD:
            return tr.pick(catalog.cards[what].name)
        case Means.GOODS:
            return tr.pick(catalog.goods[what].name)
    return tr("party.flee")


def describe_means(tr: Translator, catalog: Catalog, means: Means, what: str, flee_chance: int) -> list[str]:
    if action := action_behind(catalog, means, what):
        return [describe_action(tr, action)]
    if means is Means.FLEE:
        return [tr("party.flee.about", percent=flee_chance)]
    card = catalog.cards[what]
    return [*describe_skills(tr, card.skills), tr("party.spell" if card.kind is CardKind.SPELL else "party.item")]


def icon_of(action: ActionDef) -> str:
    return action.icon or ("flee" if action.flees else "attack" if action.attack else "skill")


def describe_active(tr: Translator, catalog: Catalog, copy: CardCopy) -> str:
    action = catalog.actions[active_of(catalog, catalog.cards[copy.id])]
    return tr("party.active", name=tr.pick(action.name), rules=describe_action(tr, action))


def describe_growth(tr: Translator, catalog: Catalog, copy: CardCopy) -> list[str]:
    """Nothing for a spirit that has not fought yet."""
    _, next_level = level_span(catalog, copy.level)
    level = tr("party.growth" if next_level else "party.growth.full", level=copy.level, exp=copy.exp, next=next_level)
    sentences = [level] * bool(copy.exp) + [tr("party.wounds", hp=copy.wounds)] * bool(copy.wounds)
    return [tr.join(sentences, "space")] if sentences else []
