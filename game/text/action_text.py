"""Actions and status effects in words, generated from what they do."""

from functools import partial

from components.definitions import ActionDef, Catalog, StatusDef
from components.skills import Triggered
from components.triggers import Pick, Scope, Target, Trigger
from game.text.condition_text import describe_target
from game.text.deed_text import describe_deeds
from game.text.rules_text import describe_skills, describe_within
from game.text.translator import Translator


def describe_action(tr: Translator, action: ActionDef, *, of_an_enemy: bool = False) -> str:
    """An enemy's target is not the player's to choose, and "enemies" would there mean the party."""
    whom, phrases = describe_target(tr, action.target, Trigger.CAST, on_board=False), []
    if of_an_enemy and action.target.scope is not Scope.SELF:
        whom = tr(f"action.their_{'targets' if action.target.pick is Pick.ALL else 'target'}")
        whom = tr("action.the_party") if action.target == Target(Scope.ENEMIES) else whom
    if action.attack:
        percent = f"{(action.attack * 100).normalize():f}"
        phrases.append(tr("action.attack" if action.attack == 1 else "action.attack.share", whom=whom, percent=percent))
        whom = tr("scope.it" if action.target.pick is not Pick.ALL else "scope.them")
    if action.deeds:
        skill = Triggered(Trigger.CAST, action.target, action.deeds)
        phrases.append(describe_deeds(tr, skill, partial(describe_within, tr), whom))
    if action.own_deeds:
        skill = Triggered(Trigger.CAST, Target(), action.own_deeds)
        phrases.append(describe_deeds(tr, skill, partial(describe_within, tr)))
    text = tr.join([*phrases, tr("action.flees") * action.flees], "then")
    return tr.join((tr("rules.plain", effect=text[:1].upper() + text[1:]), tr("action.once") * action.once), "space")


def describe_status(tr: Translator, catalog: Catalog, status: StatusDef) -> str:
    deeds = tuple(deed for action in status.actions for deed in catalog.actions[action].deeds)
    each_turn = [Triggered(Trigger.TURN_START, Target(), deeds)] if deeds else []
    sentences = describe_skills(tr, [*each_turn, *status.skills])
    return tr.join([*sentences, tr("status.lasts", count=status.duration)], "space")


def status_texts(catalog: Catalog) -> dict[str, dict[str, str]]:
    """The translation table with each status explained, so that a card's tooltip needs no catalog."""
    tables = dict(catalog.texts)
    for language, table in ((code, table) for code, table in catalog.texts.items() if "status.lasts" in table):
        tr = Translator(catalog.texts, language)
        tables[language] = table | {
            f"status.{status.id}.about": describe_status(tr, catalog, status) for status in catalog.statuses.values()
        }
    return tables
