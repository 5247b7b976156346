"""What a triggered skill does, in words."""

import re
from collections.abc import Callable

from components import triggers as parts
from components.skills import AnySkill, Deed, Enchant, SpellHp, Triggered
from components.triggers import KING_SCOPES, Scope
from game.text.condition_text import describe_target, of_race
from game.text.translator import Translator, signed

_THEIRS = (Scope.OPPONENT, Scope.ENEMIES, Scope.ADJACENT_ENEMIES, Scope.ENEMY_KING)


def name_card(tr: Translator, card: str) -> str:
    return tr(f"name.{card}") if f"name.{card}" in tr else card


def describe_deeds(tr: Translator, skill: Triggered, describe: Callable[[AnySkill], str], whom: str = "") -> str:
    """The target is named once, unless it is given as `whom`, and is "it" or "them" after that."""
    target, phrases = skill.target, []
    whom = whom or describe_target(tr, target, skill.trigger)
    for deed in skill.deeds:
        phrases.append(_deed(tr, deed, target.scope, whom, describe))
        if not isinstance(deed, parts.SideDeed) and target.scope not in (Scope.SELF, *KING_SCOPES):
            several = target.pick is parts.Pick.ALL and f"scope.{target.scope}.one" in tr
            whom = tr("scope.them" if several else "scope.it")
    return tr.join(phrases, "then")


def _deed(tr: Translator, deed: Deed, scope: Scope, whom: str, describe: Callable[[AnySkill], str]) -> str:
    key = f"deed.{type(deed).__name__}"
    side = "theirs" if scope in _THEIRS else "owner" if scope in (Scope.SUBJECT, Scope.EVERYONE) else "yours"
    match deed:
        case parts.Damage(amount) | parts.Heal(amount):
            return tr(f"{key}.king" if scope in KING_SCOPES else key, whom=whom, count=amount)
        case parts.Draw(amount):
            return tr(f"{key}.{side}", whom=whom, count=amount)
        case parts.ChangeMana(amount):
            return tr(f"{key}.{side}", whom=whom, change=signed(amount))
        case parts.ChangeDarkness(amount) | parts.GainCoins(amount):
            return tr(f"{key}.{side}" if f"{key}.{side}" in tr else key, whom=whom, change=signed(amount))
        case parts.Push(tiles):
            return tr(key if tiles >= 0 else f"{key}.forward", whom=whom, count=abs(tiles))
        case parts.Call(pile, amount, race):
            called = of_race(tr, tr("scope.everyone.one" if amount == 1 else "scope.everyone"), race)
            return tr(key, count=amount, called=called, pile=tr(f"pile.{pile}"))
        case parts.ChangeLand(None, levels, False):
            return tr(f"{key}.levels", whom=whom, change=signed(levels))
        case parts.ChangeLand(element, levels):
            land = tr(f"element.{element or 'own'}")
            return tr(f"{key}.both" if levels else f"{key}.element", whom=whom, element=land, change=signed(levels))
        case parts.Revive(card):
            return tr(key, whom=whom, card=name_card(tr, card))
        case parts.Transform(card, for_one_clash):
            shape = name_card(tr, card) if card else tr(f"{key}.random")
            return tr(f"{key}.briefly" if for_one_clash else key, whom=whom, card=shape)
        case parts.Afflict(status, turns):
            lasting = tr("lasting.status", count=turns) if turns else ""
            return tr(key, whom=whom, status=tr(f"status.{status}"), lasting=lasting)
        case parts.ModDeed(kind, parameters):
            return tr(f"deed.mod.{kind}", **{key: _readable(tr, value) for key, value in parameters} | {"whom": whom})
        case Enchant(SpellHp(amount), turns):
            return tr(f"{key}.shield", whom=whom, amount=amount, lasting=describe_duration(tr, turns))
        case Enchant(skill, turns):
            return tr(key, whom=whom, skill=describe(skill), lasting=describe_duration(tr, turns))
    return tr(key, whom=whom)


def _readable(tr: Translator, value: object) -> str:
    """A formula's `a.atk` is "its ATK", where there are words for it."""
    named = re.sub(r"\b[ab]\.\w+", lambda name: tr(key) if (key := f"formula.{name[0]}") in tr else name[0], str(value))
    return named if named == value else named.replace("*", "×").replace(" - ", " − ").replace("/", "÷")


def describe_duration(tr: Translator, turns: int | None) -> str:
    return tr("lasting.turns", count=turns) if turns else tr("lasting.ever")
