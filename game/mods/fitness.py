"""Whether a well-formed skill can ever work where it is written. One that cannot is reported, not kept in silence."""

import itertools

from components import triggers as parts
from components.definitions import CardKind
from components.skills import AnySkill, Enchant, Support, Synthesis, Triggered
from components.terms import ALL_ELEMENTS
from components.triggers import KING_SCOPES, Pick, Scope, Trigger

_IN_A_CLASH = (
    Trigger.CLASH_START,
    Trigger.HIT,
    Trigger.VICTORY,
    Trigger.AFTER_CLASH,
    Trigger.FALL,
    Trigger.ATTACKED_FACE_DOWN,
)
_OF_A_SPIRIT = (*_IN_A_CLASH, Trigger.APPEAR, Trigger.KING_HIT)
_WITH_A_SUBJECT = (Trigger.ALLY_APPEAR, Trigger.ALLY_FALL, Trigger.ENEMY_FALL, Trigger.KING_HURT)
_FOR_A_SIDE = parts.Draw | parts.ChangeMana | parts.ChangeDarkness | parts.GainCoins
_BLIND = _FOR_A_SIDE | parts.Push | parts.ChangeLand | parts.Rouse


def unfitness(skill: AnySkill, kind: CardKind) -> str | None:
    """Why the skill would do nothing on that kind of card. A king's own skills count as a charm's."""
    if isinstance(skill, Triggered):
        return _of_trigger(skill, kind) or _of_target(skill, kind) or _of_enchantments(skill)
    if kind is CardKind.SPELL:
        return "a spell has only 'triggered' effects; to give a spirit this skill, use the action 'enchant'"
    if kind is CardKind.CHARM and not isinstance(skill, Support):
        return (
            "a king has only 'support' and 'triggered' effects; to give a spirit this skill, use the action 'enchant'"
        )
    if kind is CardKind.ITEM and isinstance(skill, Synthesis):
        return "only a spirit can be fused"
    return None


def _of_trigger(skill: Triggered, kind: CardKind) -> str | None:
    if kind is CardKind.SPELL:
        return None if skill.trigger is Trigger.CAST else "a spell fires when it is cast, and takes no other trigger"
    if skill.trigger is Trigger.CAST:
        return "it needs a 'trigger'; only a spell is cast"
    if kind is CardKind.CHARM and skill.trigger in _OF_A_SPIRIT:
        return f"'{skill.trigger}' happens to a spirit, never to a king"
    if kind is CardKind.ITEM and skill.trigger not in (Trigger.HIT, Trigger.VICTORY, Trigger.AFTER_CLASH, Trigger.FALL):
        return "an item is held only for on_hit, on_victory, after_clash and on_fall"
    return None


def _of_target(skill: Triggered, kind: CardKind) -> str | None:
    target, on_board = skill.target, kind in (CardKind.SPIRIT, CardKind.ITEM)
    if target.pick is Pick.CHOSEN and (kind is not CardKind.SPELL or target.scope in (*KING_SCOPES, Scope.SELF)):
        return "only a spell can have a 'chosen' target, and it must be among spirits"
    if target.scope is Scope.OPPONENT and skill.trigger not in _IN_A_CLASH:
        return f"at '{skill.trigger}' there is no opponent"
    if target.scope is Scope.SUBJECT and skill.trigger not in _WITH_A_SUBJECT:
        return f"only {', '.join(_WITH_A_SUBJECT)} have a subject"
    if target.scope in (Scope.ADJACENT_ALLIES, Scope.ADJACENT_ENEMIES) and not on_board:
        return "only a spirit has neighbours"
    if target.scope is Scope.SELF and kind is CardKind.SPELL:
        return None if all(isinstance(deed, _FOR_A_SIDE) for deed in skill.deeds) else "it needs a 'target'"
    if target.scope in KING_SCOPES or (target.scope is Scope.SELF and not on_board):
        fits = all(isinstance(deed, _FOR_A_SIDE | parts.Damage | parts.Heal) for deed in skill.deeds)
        return None if fits else "a king can take only damage, heal, draw, mana, darkness and coins"
    return _of_face_down(skill)


def _of_face_down(skill: Triggered) -> str | None:
    """Nothing that a skill does may depend on what a face-down card is."""
    target = skill.target
    if not target.face_down:
        reveals = isinstance(skill.deeds[0], parts.TurnFaceUp)
        return "'turn_face_up' needs \"face_down\": true in its target" if reveals else None
    if target.elements != ALL_ELEMENTS or target.pick in (Pick.STRONGEST, Pick.WEAKEST):
        return "face-down spirits cannot be picked by element or strength"
    unseen = itertools.takewhile(lambda deed: not isinstance(deed, parts.TurnFaceUp), skill.deeds)
    return (
        None if all(isinstance(deed, _BLIND) for deed in unseen) else "a face-down spirit must be turned face up first"
    )


def _of_enchantments(skill: Triggered) -> str | None:
    laid = (deed.skill for deed in skill.deeds if isinstance(deed, Enchant))
    return next(filter(None, (unfitness(each, CardKind.SPIRIT) for each in laid)), None)
