"""How an order in a party fight would fall out, step by step."""

from collections.abc import Callable, Iterator

from components import board_events as board
from components import clash_events as clash
from components.party_actions import Prospect
from components.terms import Role
from game.text.clash_text import describe_boost, describe_event
from game.text.rules_text import describe_within, name_ability
from game.text.translator import Translator, signed


def describe_prospect(tr: Translator, prospect: Prospect, name_of: Callable[[int], str]) -> list[str]:
    """What the rows of HP do not already say. Like steps, as on each of many targets, are told once."""
    if prospect.left_to_chance:
        return [tr("forecast.chance.about")]
    return list(dict.fromkeys(_steps(tr, prospect, name_of)))


def _steps(tr: Translator, prospect: Prospect, name_of: Callable[[int], str]) -> Iterator[str]:
    names: dict[Role, str] = {}
    shields, blows = dict.fromkeys(Role, 0), 1
    for step in prospect.steps:
        match step:
            case board.Attacked(_, striker, int(struck)):
                names = {Role.ATTACKER: name_of(striker), Role.DEFENDER: name_of(struck)}
                shields, blows = dict.fromkeys(Role, 0), 1
            case clash.Boosted(role):
                shields[role] += step.hp_change
                if step.atk_change if role is Role.ATTACKER else step.hp_change:
                    yield tr("party.step.boost", who=names[role], boost=describe_boost(tr, step))
            case clash.BlowsCounted(Role.ATTACKER, count):
                blows = count
            case clash.Struck(_, damage):
                yield tr("party.step.blows", count=blows, value=damage)
            case clash.Hurt(role, harm, damage):
                absorbed = min(max(0, shields[role]), damage)
                shields[role] -= absorbed
                if harm is not clash.Harm.BLOW:
                    yield tr(f"party.step.{harm}", who=names[role], value=damage)
                if absorbed:
                    yield tr("log.shielded", who=names[role], value=absorbed)
            case clash.DeathRolled(role, probability):
                yield tr("forecast.death", name=names[role], percent=probability)
            case clash.Nullified() | clash.ItemBroken() | clash.ItemStolen() | clash.Regenerated():
                yield tr("rules.plain", effect=describe_event(tr, step, names))
            case board.SkillFired(_, int(place), keyword) if keyword:
                yield tr("log.acts", who=name_of(place), what=name_ability(tr, keyword))
            case board.HealthChanged(int(place), change) if names:
                yield tr("log.acts", who=name_of(place), what=tr("card.hp", value=signed(change)))
            case board.Afflicted(int(place), status, turns):
                yield tr("party.step.afflicted", who=name_of(place), status=tr(f"status.{status}"), count=turns)
            case board.Enchanted(int(place), skill):
                yield tr("log.acts", who=name_of(place), what=describe_within(tr, skill))
