"""Conditions, filters and targets in words."""

from typing import assert_never

from components import conditions as when
from components.terms import ALL_ELEMENTS, Elements, ItemType
from components.triggers import Pick, Scope, Target, Trigger
from game.text.translator import Translator

_OPERATOR_KEYS = {">=": "at_least", ">": "above", "==": "exactly", "<": "below", "<=": "at_most", "!=": "not"}


def name_elements(tr: Translator, elements: Elements) -> str:
    if set(elements) == set(ALL_ELEMENTS):
        return tr("element.any")
    return tr.join((tr(f"element.{element}") for element in elements), "or")


def name_item_types(tr: Translator, types: tuple[ItemType, ...]) -> str:
    if {ItemType.TOOL, ItemType.SCROLL} <= set(types):
        types = tuple(kind for kind in types if kind is ItemType.ASSIST)
        return tr.join((tr("item_type.any"), *(tr(f"item_type.{kind}") for kind in types)), "or")
    return tr.join((tr(f"item_type.{kind}") for kind in types), "or")


def name_race(tr: Translator, race: str) -> str:
    return tr(f"race.{race}") if f"race.{race}" in tr else race


def of_race(tr: Translator, whom: str, race: str) -> str:
    return tr("filter.OfRace", whom=whom, word=name_race(tr, race)) if race else whom


def describe_step(tr: Translator, gauge: when.Gauge, every: int) -> str:
    """What a scaling bonus is given for."""
    whom = of_race(tr, tr("scope.allies.one" if every == 1 else "scope.allies"), gauge.race)
    return tr(f"step.{gauge.measure}", count=every, whom=whom)


def _compared(tr: Translator, test: when.Comparison) -> str:
    return tr(f"compare.{_OPERATOR_KEYS[test.operator]}", value=test.value)


def describe_condition(tr: Translator, condition: when.Condition) -> str:
    key = f"condition.{type(condition).__name__}"
    match condition:
        case when.OnElement(elements) | when.OwnElement(elements) | when.EnemyElement(elements):
            return tr(key, elements=name_elements(tr, elements))
        case when.LandLevel(test) | when.OwnAttack(test) | when.EnemyAttack(test) | when.EnemyHealth(test):
            return tr(key, test=_compared(tr, test))
        case when.LandCount(elements, test):
            return tr(key, elements=name_elements(tr, elements), test=_compared(tr, test))
        case when.Measured(gauge, test):
            whom = of_race(tr, tr("scope.allies"), gauge.race)
            return tr(f"{key}.{gauge.measure}", test=_compared(tr, test), whom=whom)
        case when.Defending(against):
            return tr(key) if against == ALL_ELEMENTS else tr(f"{key}.against", elements=name_elements(tr, against))
        case when.HoldsItem(types):
            return tr(key, types=name_item_types(tr, types))
        case (
            when.AdjacentAllyLand() | when.NoItem() | when.EnemyNoItem() | when.EnemyMarked() | when.AttackedFaceDown()
        ):
            return tr(key)
        case when.ModCondition(kind, parameters):
            return tr(f"condition.mod.{kind}", **dict(parameters))
        case _:
            assert_never(condition)


def describe_supported(tr: Translator, filters: tuple[when.SupportFilter, ...]) -> str:
    """Each filter wraps the words so far, which lets each language put it on its own side."""
    whom = tr("filter.allies" if when.SameOwner() in filters else "filter.anyone")
    for test in filters:
        key = f"filter.{type(test).__name__}"
        match test:
            case when.OfElement(elements):
                whom = tr(key, whom=whom, elements=name_elements(tr, elements))
            case when.InRole(role):
                whom = tr(f"{key}.{role}", whom=whom)
            case when.OfRace(race):
                whom = of_race(tr, whom, race)
            case when.NameContains(word):
                whom = tr(key, whom=whom, word=word)
            case when.BesideSupporter():
                whom = tr(key, whom=whom)
    return whom


def describe_target(tr: Translator, target: Target, trigger: Trigger, *, on_board: bool = True) -> str:
    key, singly = f"scope.{target.scope}", target.pick is not Pick.ALL
    if target.scope is Scope.SUBJECT and f"{key}.{trigger}" in tr:
        key = f"{key}.{trigger}"
    if f"{key}.one" not in tr:
        whom = tr(key)
        return (
            whom
            if target.elements == ALL_ELEMENTS
            else tr("scope.if", whom=whom, elements=name_elements(tr, target.elements))
        )
    whom = tr(f"{key}.one" if singly else key)
    if target.elements != ALL_ELEMENTS:
        whom = tr("filter.OfElement", whom=whom, elements=name_elements(tr, target.elements))
    if target.face_down:
        whom = tr("filter.face_down", whom=whom)
    elif not singly and on_board:
        whom = tr("filter.face_up", whom=whom)
    return tr(f"pick.{target.pick}", whom=whom)
