"""The events of a clash in words."""

from collections.abc import Mapping

from components import clash_events as clash
from components.base import Event
from components.board_events import CandlesChanged, HealthChanged, SkillFired, Transformed
from components.clash import HpLayers
from components.terms import Role
from game.text.deed_text import name_card
from game.text.rules_text import name_ability
from game.text.translator import Translator, signed


def describe_boost(tr: Translator, event: clash.Boosted) -> str:
    changes = (("ap", event.atk_change), ("hp", event.hp_change))
    gains = tr.join(tr(f"stat.{stat}", value=signed(change)) for stat, change in changes if change)
    return tr("clash.boost", source=tr(f"source.{event.source}"), gains=gains)


def name_piercing(tr: Translator, event: clash.Pierced) -> str:
    return tr("keyword.ScrollAttack" if event.by_scroll else "keyword.Penetration")


def describe_event(tr: Translator, event: Event, names: Mapping[Role, str]) -> str:
    """Empty for an event that needs no words."""
    key = f"clash.{type(event).__name__}"
    match event:
        case clash.Revealed(role) | clash.ItemShown(role) | clash.OrderSettled(role) | clash.Outmatched(role):
            return tr(key, who=names[role])
        case clash.ItemBroken(role) | clash.ItemStolen(role):
            return tr(key, who=names[role])
        case clash.Boosted(role):
            return tr(key, who=names[role], boost=describe_boost(tr, event), atk=event.atk)
        case clash.Pierced(role, hp):
            return tr(key, who=names[role], skill=name_piercing(tr, event), value=hp)
        case clash.BlowsCounted(role, value) | clash.Struck(role, value) | clash.Nullified(role, value):
            return tr(key, who=names[role], value=value)
        case clash.Regenerated(role, hp):
            return tr(key, who=names[role], value=hp)
        case clash.Hurt(role, harm, damage, layers, hp):
            return tr(f"{key}.{harm}", who=names[role], value=damage, left=_left(tr, layers, hp))
        case clash.DeathRolled(role, probability, roll, killed):
            return tr(f"{key}.{'hit' if killed else 'miss'}", who=names[role], roll=roll, percent=probability)
        case clash.Decided(winner):
            return tr(key, who=names[winner]) if winner else tr(f"{key}.nobody")
        case clash.ClashEnded(_, attacker, defender):
            return tr(
                key,
                attacker_atk=attacker.atk,
                attacker_hp=attacker.hp,
                defender_atk=defender.atk,
                defender_hp=defender.hp,
            )
        case Transformed(card=card, hp=hp):
            return tr(key, card=name_card(tr, card.id), value=hp)
        case SkillFired(keyword=keyword):
            return tr(key, skill=name_ability(tr, keyword or "unnamed"))
        case HealthChanged(change=change) | CandlesChanged(change=change):
            return tr(key, change=signed(change))
    return ""


def _left(tr: Translator, layers: HpLayers, base: int) -> str:
    shields = [
        tr(f"layer.{name}", value=value) for name in layers.__struct_fields__ if (value := getattr(layers, name))
    ]
    return tr.join([*shields, tr("layer.base", value=base)])
