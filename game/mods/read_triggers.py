"""Triggered skills, from JSON: the general form, and the named ones that are built from it."""

from collections.abc import Callable

from components import triggers as parts
from components.board import MAX_LAND_LEVEL
from components.skills import AnySkill, Deed, Enchant, SpellHp, Triggered
from components.terms import ALL_ELEMENTS, RANKS
from components.triggers import Pick, Scope, Target, Trigger
from game.mods.fields import Field, Record
from game.mods.limits import MOST_SKILLS
from game.mods.namespace import extensions_at, spirit_id, status_id
from game.mods.read_conditions import look_up
from game.mods.read_extensions import read_parameters

ReadSkill = Callable[[Field], AnySkill]

TRIGGERS = {
    **{trigger.value: trigger for trigger in Trigger},
    **{trigger.removeprefix("on_"): trigger for trigger in Trigger},
    **dict.fromkeys(("on_battle_start", "battle_start", "before_battle"), Trigger.CLASH_START),
    **dict.fromkeys(("after_battle", "on_battle_end"), Trigger.AFTER_CLASH),
    "on_attack_success": Trigger.HIT,
    "on_death": Trigger.FALL,
}
OWN_ELEMENT = "own"
_IDLE = (parts.Push(0), parts.ChangeMana(0), parts.ChangeDarkness(0), parts.ChangeLand())
_SCOPES = {scope.value: scope for scope in Scope}


def _change_land(record: Record) -> parts.ChangeLand:
    record.parameter("element", "levels")
    element, levels = record.get("element"), record.get("levels")
    change = levels.integer(-MAX_LAND_LEVEL, MAX_LAND_LEVEL) if levels else 0
    if element and element.meaning() == OWN_ELEMENT:
        return parts.ChangeLand(levels=change, to_own=True)
    return parts.ChangeLand(element.element() if element else None, change)


def _call(record: Record) -> parts.Call:
    pile = look_up(record.parameter("from"), {each.value: each for each in parts.Pile}, "pile")
    amount, race = record.get("amount"), record.narrowing("race")
    return parts.Call(pile, amount.integer(1) if amount else 1, race.text().strip() if race else "")


def _turns(record: Record) -> int | None:
    return turns.integer(1) if (turns := record.narrowing("turns")) else None


def _duration(record: Record) -> int | None:
    return turns.integer(1) if (turns := record.get("turns") or record.narrowing("duration")) else None


def _transform(record: Record) -> parts.Transform:
    card, revert, kind = record.get("creature_id"), record.get("revert_after_battle"), record.get("transform_type")
    at_random = card is None or card.meaning() in ("random", -1) or (kind is not None and kind.meaning() == "random")
    return parts.Transform(spirit_id(card) if card and not at_random else None, revert.flag() if revert else False)


DEEDS: dict[str, Callable[[Record, ReadSkill], Deed]] = {
    "damage": lambda r, _: parts.Damage(r.parameter("amount").integer(1)),
    "heal": lambda r, _: parts.Heal(r.parameter("amount").integer(1)),
    "destroy": lambda r, _: parts.Destroy(),
    "turn_face_down": lambda r, _: parts.TurnFaceDown(),
    "turn_face_up": lambda r, _: parts.TurnFaceUp(),
    "push": lambda r, _: parts.Push(tiles.integer(1 - RANKS, RANKS - 1) if (tiles := r.get("tiles")) else 1),
    "return_to_hand": lambda r, _: parts.ReturnToHand(),
    "rouse": lambda r, _: parts.Rouse(),
    "draw": lambda r, _: parts.Draw(r.parameter("amount").integer(1)),
    "call": lambda r, _: _call(r),
    "mana": lambda r, _: parts.ChangeMana(r.parameter("amount").signed()),
    "change_land": lambda r, _: _change_land(r),
    "darkness": lambda r, _: parts.ChangeDarkness(r.parameter("amount").integer(-100, 100)),
    "coins": lambda r, _: parts.GainCoins(r.parameter("amount").integer(1)),
    "shield": lambda r, _: Enchant(SpellHp(r.parameter("amount").integer(1)), _turns(r)),
    "enchant": lambda r, read_skill: Enchant(read_skill(r.parameter("skill")), _turns(r)),
    "revive": lambda r, _: parts.Revive(spirit_id(r.parameter("creature_id"))),
    "transform": lambda r, _: _transform(r),
    "status": lambda r, _: parts.Afflict(status_id(r.parameter("status")), _duration(r)),
    "cleanse": lambda r, _: parts.Cleanse(),
    "skip_turn": lambda r, _: parts.SkipTurn(),
}


def read_triggered(record: Record, read_skill: ReadSkill) -> Triggered:
    """A spell needs no trigger, and so none means that it is cast."""
    trigger = look_up(given, TRIGGERS, "trigger") if (given := record.get("trigger")) else Trigger.CAST
    record.get("triggers")
    actions, target = record.parameter("actions"), record.narrowing("target")
    if not (deeds := read_deeds(actions, read_skill)):
        raise record.origin.unusable("it needs at least one action")
    return Triggered(trigger, read_target(target) if target else Target(), deeds)


def read_deeds(actions: Field, read_skill: ReadSkill) -> tuple[Deed, ...]:
    if len(actions.items()) > MOST_SKILLS:
        raise actions.error(f"a skill has at most {MOST_SKILLS} actions")
    return tuple(_deed(field, read_skill) for field in actions.items())


def read_heal(record: Record) -> Triggered:
    timings = {"turn_start": Trigger.TURN_START, "after_battle": Trigger.AFTER_CLASH}
    trigger = look_up(record.parameter("timing"), timings, "timing")
    return Triggered(trigger, Target(), (parts.Heal(record.parameter("amount").integer(1)),), keyword="heal")


def read_revive(record: Record) -> Triggered:
    record.get("trigger")  # it can only be on falling
    return Triggered(
        Trigger.FALL, Target(), (parts.Revive(spirit_id(record.parameter("creature_id"))),), keyword="revive"
    )


def read_transform(record: Record) -> Triggered:
    triggers = record.parameter("trigger", "triggers")
    if len(triggers.items()) != 1:
        raise triggers.unusable("it needs exactly one trigger")
    trigger = look_up(triggers.items()[0], TRIGGERS, "trigger")
    target, change = read_target(given) if (given := record.narrowing("target")) else Target(), _transform(record)
    # To take another shape on falling is to be revived as it.
    if trigger is Trigger.FALL and target.scope is Scope.SELF and change.card:
        return Triggered(trigger, target, (parts.Revive(change.card),), keyword="transform")
    return Triggered(trigger, target, (change,), keyword="transform")


def read_target(field: Field) -> Target:
    if isinstance(field.value, str):
        return Target(look_up(field, _SCOPES, "scope"))
    record = field.record()
    scope = look_up(record.parameter("scope"), _SCOPES, "scope")
    pick, elements, face_down = (record.narrowing(key) for key in ("pick", "element", "face_down"))
    target = Target(
        scope,
        pick.member(Pick) if pick else Pick.ALL,
        elements.elements() if elements else ALL_ELEMENTS,
        bool(face_down and face_down.flag()),
    )
    record.warn_of_unread()
    return target


def _deed(field: Field, read_skill: ReadSkill) -> Deed:
    record = Record(field, {}) if isinstance(field.value, str) else field.record()
    name = field if isinstance(field.value, str) else record.parameter("action")
    if added := extensions_at(field).action_kinds.get(name.word()):
        return parts.ModDeed(name.word(), read_parameters(record, added))
    deed = look_up(name, DEEDS, "action")(record, read_skill)
    if deed in _IDLE:
        raise field.unusable("an action of 0 does nothing")
    record.warn_of_unread()
    return deed
