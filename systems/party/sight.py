"""A party fight as the player sees it."""

from collections.abc import Mapping

from msgspec.structs import astuple

from components.cards import Card, Health, Stunned
from components.definitions import CardDef
from components.forms import TrueForm
from components.party import Bout, Ended, Plan, Points, Quarry, Satchel, Sovereign, Style, Wielding
from components.party_actions import FighterView, PartyView, Threat
from components.terms import PLAYER, Entity, Role
from systems.cards import owner_of
from systems.party.forecast import Outlook, outlook, size_up
from systems.party.orders import choices_of
from systems.party.plans import nerve_of
from systems.party.ranks import is_standing, members
from systems.skills.enchantments import enchantments_on
from systems.skills.statuses import statuses_on
from systems.world import TABLE, World


def view_of(world: World, bodies: Mapping[int, CardDef]) -> PartyView:
    """`bodies` says, by place, what those look like who are no card."""
    bout, ended, ahead = world.get(TABLE, Bout), world.find(TABLE, Ended), outlook(world)
    return PartyView(
        seat=bout.seat,
        round=bout.round,
        last_round=bout.last_round,
        points=world.get(TABLE, Style).points,
        flee_chance=bout.flee_chance,
        fighters={p: _fighter(world, p, each, bodies.get(p), ahead) for p, each in members(world).items()},
        result=ended.result if ended else None,
        unused=tuple(world.get(card, Card).copy for card in world.get(TABLE, Satchel).cards),
    )


def _fighter(world: World, place: int, fighter: Entity, body: CardDef | None, ahead: Outlook) -> FighterView:
    copy, health, seat = world.get(fighter, Card).copy, world.get(fighter, Health), owner_of(world, fighter)
    true = world.find(fighter, TrueForm)
    is_itself = true is None or true.form.card.copy.id == copy.id
    active = is_standing(world, fighter) and not world.has(TABLE, Ended)
    points, wielding, plan = (world.find(fighter, Points), world.find(fighter, Wielding), world.find(fighter, Plan))
    return FighterView(
        place=place,
        seat=seat,
        card=body if body and is_itself else world.library[copy.id],
        level=(true.form.card.copy if true else copy).level,
        atk=size_up(world, fighter, Role.ATTACKER)[0],
        hp=health.current,
        most_hp=health.printed,
        shield=max(0, sum(astuple(size_up(world, fighter, Role.DEFENDER)[1]))) if active else 0,
        standing=is_standing(world, fighter),
        sovereign=seat == PLAYER and world.has(fighter, Sovereign),
        quarry=world.has(fighter, Quarry),
        nerve=nerve_of(world, fighter),
        points=points.left if points else 0,
        stunned=world.has(fighter, Stunned) and points is not None,
        statuses=statuses_on(world, fighter),
        enchantments=enchantments_on(world, fighter),
        held=world.get(wielding.card, Card).copy if wielding else None,
        choices=tuple(choices_of(world, fighter)) if active and seat == PLAYER else (),
        # One whose turn the forecast never reaches still shows its plan.
        threat=ahead.threats.get(place, Threat(plan.action)) if active and plan else None,
        doom=ahead.losses[place],
    )
