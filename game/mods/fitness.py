"""Whether a well-formed skill can ever work where it is written. One that cannot is reported, not kept in silence."""

import itertools

from components import skills
from components import triggers as parts
from components.definitions import CardKind
from components.skills import AnySkill, Enchant, GrantSkill, Support, Synthesis, Triggered
from components.terms import ALL_ELEMENTS
from components.triggers import KING_SCOPES, Pick, Scope, SideDeed, Trigger

_IN_A_CLASH = (
    Trigger.CLASH_START,
    Trigger.HIT,
    Trigger.VICTORY,
    Trigger.AFTER_CLASH,
    Trigger.FALL,
    Trigger.ATTACKED_FACE_DOWN,
)
_OF_A_SPIRIT = (*_IN_A_CLASH, Trigger.APPEAR, Trigger.REVEAL, Trigger.KING_HIT)
_WITH_A_SUBJECT = (
    Trigger.ALLY_APPEAR,
    Trigger.ALLY_FALL,
    Trigger.ALLY_VICTORY,
    Trigger.ENEMY_FALL,
    Trigger.KING_HURT,
    Trigger.AMBUSH,
    Trigger.DEFLECT,
    Trigger.RAISE,
)
_AFTER_ITEMS = (Trigger.HIT, Trigger.VICTORY, Trigger.AFTER_CLASH, Trigger.FALL)
_OF_THE_FALLEN = ((Trigger.FALL, Scope.SELF), (Trigger.ALLY_FALL, Scope.SUBJECT), (Trigger.ENEMY_FALL, Scope.SUBJECT))
_NEVER_FACE_DOWN = (Scope.SELF, Scope.OPPONENT, Scope.SUBJECT, *KING_SCOPES)
_BEFORE_ITEMS = skills.Unyielding | skills.SpellWard | skills.SpellReflect | skills.Assist | Synthesis
_BLIND = SideDeed | parts.Push | parts.Rouse


def unfitness(skill: AnySkill, kind: CardKind) -> str | None:
    """Why the skill would do nothing on that kind of card. A king's own skills count as a charm's."""
    if isinstance(skill, Triggered):
        return _of_trigger(skill, kind) or _of_target(skill, kind) or _of_life(skill) or _of_enchantments(skill)
    if kind is CardKind.SPELL:
        return "a spell has only 'triggered' effects; to give a spirit this skill, use the action 'enchant'"
    if kind is CardKind.CHARM and not isinstance(skill, Support):
        return (
            "a king has only 'support' and 'triggered' effects; to give a spirit this skill, use the action 'enchant'"
        )
    if kind is CardKind.ITEM and isinstance(skill, Synthesis):
        return "only a spirit can be fused"
    if kind is CardKind.ITEM and isinstance(skill, _BEFORE_ITEMS):
        return "an item is held only within a clash, where this skill does nothing"
    return _of_grant(skill.skill) if isinstance(skill, GrantSkill) else None


def _of_grant(granted: AnySkill) -> str | None:
    if isinstance(granted, _BEFORE_ITEMS) or (isinstance(granted, Triggered) and granted.trigger not in _AFTER_ITEMS):
        return (
            "a skill is granted only for the rest of a clash, where this one does nothing; give it 'conditions' instead"
        )
    return unfitness(granted, CardKind.SPIRIT)


def _of_trigger(skill: Triggered, kind: CardKind) -> str | None:
    if kind is CardKind.SPELL:
        return None if skill.trigger is Trigger.CAST else "a spell fires when it is cast, and takes no other trigger"
    if skill.trigger is Trigger.CAST:
        return "it needs a 'trigger'; only a spell is cast"
    if kind is CardKind.CHARM and skill.trigger in _OF_A_SPIRIT:
        return f"'{skill.trigger}' happens to a spirit, never to a king"
    if kind is CardKind.ITEM and skill.trigger not in _AFTER_ITEMS:
        return "an item is held only for on_hit, on_victory, after_clash and on_fall"
    return None


def _of_target(skill: Triggered, kind: CardKind) -> str | None:
    target, on_board = skill.target, kind in (CardKind.SPIRIT, CardKind.ITEM)
    if target.pick is Pick.CHOSEN and (kind is not CardKind.SPELL or target.scope in (*KING_SCOPES, Scope.SELF)):
        return "only a spell can have a 'chosen' target, and it must be among spirits"
    if target.scope not in (Scope.SELF, Scope.OWN_KING) and any(isinstance(deed, parts.Call) for deed in skill.deeds):
        return "a side calls only its own spirits; give 'call' a skill of its own, with no 'target'"
    if target.scope is Scope.OPPONENT and skill.trigger not in _IN_A_CLASH:
        return f"at '{skill.trigger}' there is no opponent"
    if target.scope is Scope.SUBJECT and skill.trigger not in _WITH_A_SUBJECT:
        return f"only {', '.join(_WITH_A_SUBJECT)} have a subject"
    if target.scope in (Scope.ADJACENT_ALLIES, Scope.ADJACENT_ENEMIES) and not on_board:
        return "only a spirit has neighbours"
    if target.face_down and target.scope in _NEVER_FACE_DOWN:
        return f"'{target.scope}' is never face down"
    if target.elements != ALL_ELEMENTS and (
        target.scope in KING_SCOPES or (target.scope is Scope.SELF and not on_board)
    ):
        return "only spirits can be picked by element"
    if target.scope is Scope.SELF and not on_board:
        return (
            None
            if all(isinstance(deed, SideDeed) for deed in skill.deeds)
            else "it needs a 'target', such as 'own_king'"
        )
    if target.scope in KING_SCOPES:
        fits = all(isinstance(deed, SideDeed | parts.Damage | parts.Heal) for deed in skill.deeds)
        return None if fits else "a king can take only damage, heal, draw, call, mana, darkness and coins"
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
    return None if all(map(_is_blind, unseen)) else "a face-down spirit must be turned face up first"


def _is_blind(deed: skills.Deed) -> bool:
    return not deed.to_own if isinstance(deed, parts.ChangeLand) else isinstance(deed, _BLIND)


def _of_life(skill: Triggered) -> str | None:
    """Only the fallen can be revived, and little else can be done to them."""
    first = list(itertools.takewhile(lambda deed: not isinstance(deed, parts.Revive), skill.deeds))
    if (skill.trigger, skill.target.scope) in _OF_THE_FALLEN:
        fits = all(isinstance(deed, SideDeed | parts.ChangeLand) for deed in first)
        return None if fits else "its target has fallen, and must be revived first"
    may_have_fallen = skill.target.scope is Scope.OPPONENT or any(
        isinstance(d, parts.Damage | parts.Destroy) for d in first
    )
    return None if may_have_fallen or len(first) == len(skill.deeds) else "only a fallen spirit can be revived"


def _of_enchantments(skill: Triggered) -> str | None:
    laid = [deed.skill for deed in skill.deeds if isinstance(deed, Enchant)]
    if any(isinstance(s, Synthesis) or (isinstance(s, Triggered) and s.trigger is Trigger.APPEAR) for s in laid):
        return "an enchantment comes too late for 'on_appear', and is gone before any fusing"
    return next(filter(None, (unfitness(each, CardKind.SPIRIT) for each in laid)), None)
