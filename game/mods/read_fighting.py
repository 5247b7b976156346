"""Actions, status effects, goods and enemies, from JSON."""

from decimal import Decimal
from functools import partial

from msgspec.structs import replace

from components.definitions import ActionDef, CardDef, CardKind, EnemyDef, GoodsDef, LootEntry, StatusDef
from components.party import Style
from components.triggers import Pick, Scope, Target
from game.mods.conversion import convert
from game.mods.fields import Field
from game.mods.limits import LARGEST_RATIO
from game.mods.media import read_icon
from game.mods.namespace import Namespace
from game.mods.problems import ContentError, Errors, UnusableSkillError
from game.mods.read_ability import read_ability
from game.mods.read_cards import Readers, patch_card
from game.mods.read_skills import Keywords, read_nested
from game.mods.read_triggers import read_deeds, read_target
from game.mods.references import BOOKKEEPING, References

PLAIN_ENEMY = CardDef("", {}, ap=10, hp=30, cost=20, collectible=False, is_body=True)
_AIMED = Target(Scope.ENEMIES, Pick.CHOSEN)
_OF_AN_ENEMY = ("level", "exp", "loot", "actions", "bolts_below", "recruit")


def read_action(field: Field, namespace: Namespace, keywords: Keywords, over: ActionDef | None) -> ActionDef:
    record = field.record()
    written_by_hand = ("target", "attack", "actions", "and_self")
    for key in {"deeds", "own_deeds"} & record.fields.keys():
        raise field.at(key).error("what an action does is written under 'actions' and 'and_self'")
    action = convert(field, ActionDef, over=over, without=(*BOOKKEEPING, *written_by_hand))
    target, attack, deeds, own = (record.get(key) for key in written_by_hand)
    try:
        share = action.attack if attack is None else _share(attack)
        action = replace(
            action,
            attack=share,
            target=read_target(target) if target else _AIMED if share and not over else action.target,
            deeds=read_deeds(deeds, partial(read_nested, keywords=keywords)) if deeds else action.deeds,
            own_deeds=read_deeds(own, partial(read_nested, keywords=keywords)) if own else action.own_deeds,
        )
    except UnusableSkillError as unusable:  # a card does without a skill, but an action is nothing else
        cause = unusable.problems[0]
        raise ContentError(replace(cause, is_error=True, message=cause.message.partition(": ")[2])) from None
    if not (action.attack or action.deeds or action.flees):
        raise field.error("an action needs an 'attack', some 'actions' or 'flees'")
    if action.attack and action.target.scope not in (Scope.ENEMIES, Scope.ADJACENT_ENEMIES):
        raise field.at("target").error("an attack is aimed at 'enemies'")
    if action.target.scope in (Scope.OPPONENT, Scope.SUBJECT):
        raise field.at("target").error(f'an action has no \'{action.target.scope}\'; aim it with "pick": "chosen"')
    _warn_of_cost(field, action, namespace)
    return replace(action, icon=_icon(field, "actions", action.icon))


def _warn_of_cost(field: Field, action: ActionDef, namespace: Namespace) -> None:
    styles = (getattr(each.core, "style", None) for each in namespace.loaded.extensions.cores.values())
    most = max((style.points for style in styles if isinstance(style, Style)), default=action.cost)
    if action.cost > most and (cost := field.record().get("cost")):
        cost.warn(f"it costs {action.cost} and a fighter has {most} action points, so it takes all {most} instead")


def _icon(field: Field, folder: str, otherwise: str) -> str:
    return read_icon(given, folder) if (given := field.record().get("icon")) else otherwise


def _share(attack: Field) -> Decimal:
    return Decimal(attack.value) if isinstance(attack.value, bool) else attack.number(0, LARGEST_RATIO)


def read_status(field: Field, namespace: Namespace, keywords: Keywords, over: StatusDef | None) -> StatusDef:
    record = field.record()
    if "skills" in record.fields:
        raise field.at("skills").error("what its bearer has is written under 'ability_parsed'")
    status = convert(field, StatusDef, over=over, without=(*BOOKKEEPING, "kind", "ability_parsed"))
    links, ability = References(field, namespace), record.get("ability_parsed")
    status = replace(
        status,
        name=status.name or {"en": status.id.capitalize()},
        icon=_icon(field, "statuses", status.icon),
        actions=links.entries(status.actions, namespace.loaded.actions, "action", "actions"),
        skills=read_ability(ability, keywords, CardKind.SPIRIT) if ability else status.skills,
    )
    links.errors.raise_any()
    return status


def read_goods(field: Field, namespace: Namespace, keywords: Keywords, over: GoodsDef | None) -> GoodsDef:
    goods, links = convert(field, GoodsDef, over=over, without=(*BOOKKEEPING, "lore")), References(field, namespace)
    action = goods.action and links.entry(goods.action, namespace.loaded.actions, "action", "action")
    links.errors.raise_any()
    goods = replace(goods, icon=_icon(field, "goods", goods.icon))
    return replace(goods, action=action, lore=lore.translated() if (lore := field.record().get("lore")) else goods.lore)


def read_enemy(field: Field, namespace: Namespace, keywords: Keywords, over: EnemyDef | None) -> EnemyDef:
    """Its own fields, and beside them those of a spirit's card."""
    record, links, errors = field.record(), References(field, namespace, pictures=False), Errors()
    enemy = over or EnemyDef(record.require("id").identifier(), PLAIN_ENEMY)
    own = {key: given for key in _OF_AN_ENEMY if (given := record.get(key, key.replace("_", "")))}
    record.get("id", "kind", *BOOKKEEPING)
    readers: Readers = {
        "level": lambda given: given.integer(1, 10_000),
        "exp": lambda given: given.integer(0, 10_000),
        "bolts_below": lambda given: given.integer(0, 100),
        "loot": lambda given: links.loot(convert(given, tuple[LootEntry, ...])),
        "recruit": lambda given: links.card(given.identifier(), (CardKind.SPIRIT,), "recruit"),
        "actions": lambda given: links.entries(
            [item.identifier() for item in given.items()], namespace.loaded.actions, "action", "actions"
        ),
    }
    for key, given in own.items():
        with errors.noting():
            enemy = replace(enemy, **{key: readers[key](given)})
    with errors.noting():
        body = patch_card(enemy.body, record, keywords)
        enemy = replace(enemy, body=replace(body, name=body.name or {"en": enemy.id.capitalize()}, collectible=False))
    errors.problems += links.errors.problems
    errors.raise_any()
    if not enemy.exp:
        field.warn("this enemy gives no experience; give it 'exp'", topic="no experience")
    return enemy
