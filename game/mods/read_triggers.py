"""Triggered skills, from JSON."""

from collections.abc import Callable

from components import triggers as parts
from components.board import MAX_LAND_LEVEL
from components.skills import Triggered
from game.mods.fields import Field, Record
from game.mods.read_conditions import look_up


def _change_land(record: Record) -> parts.ChangeLand:
    record.parameter("element", "levels")
    element, levels = record.get("element"), record.get("levels")
    return parts.ChangeLand(
        element.element() if element else None, levels.integer(-MAX_LAND_LEVEL, MAX_LAND_LEVEL) if levels else 0
    )


DEEDS: dict[str, Callable[[Record], parts.Deed]] = {
    "damage": lambda r: parts.Damage(r.parameter("amount").integer(1)),
    "heal": lambda r: parts.Heal(r.parameter("amount").integer(1)),
    "destroy": lambda r: parts.Destroy(),
    "turn_face_down": lambda r: parts.TurnFaceDown(),
    "draw": lambda r: parts.Draw(r.parameter("amount").integer(1)),
    "mana": lambda r: parts.ChangeMana(r.parameter("amount").signed()),
    "change_land": _change_land,
}


def read_triggered(record: Record) -> Triggered:
    trigger = look_up(record.parameter("trigger"), {t.value: t for t in parts.Trigger}, "trigger")
    target = record.get("target")
    deeds = tuple(_deed(field) for field in record.parameter("actions").items())
    if not deeds:
        raise record.origin.unusable("it needs at least one action")
    return Triggered(trigger, _target(target) if target else parts.Target(), deeds)


def _target(field: Field) -> parts.Target:
    record = field.record()
    scope = look_up(record.parameter("scope"), {scope.value: scope for scope in parts.Scope}, "scope")
    pick = record.get("pick")
    target = parts.Target(scope, pick.member(parts.Pick) if pick else parts.Pick.ALL, record.elements("element"))
    record.warn_of_unread()
    return target


def _deed(field: Field) -> parts.Deed:
    record = field.record()
    deed = look_up(record.parameter("action"), DEEDS, "action")(record)
    record.warn_of_unread()
    return deed
