from typing import assert_never

from components import conditions as when
from components.cards import Card, Spirit
from components.clash_events import Source
from components.skills import Support
from components.terms import Entity
from systems.board.geometry import neighbours_of
from systems.cards import owner_of
from systems.clash.fighters import boost, fighters, role_of, stands
from systems.skills.conditions import holdings, is_of
from systems.skills.lookup import face_up_holders, working
from systems.system import System
from systems.world import World


class Supports(System):
    """Step 6. Every face-up supporter, of either side, boosts each fighter that it matches. Kings may too."""

    def process(self, world: World) -> None:
        offers = [
            (holder, skill)
            for holder in face_up_holders(world)
            for skill in working(world, holder, Support)
            if stands(world, holder)
        ]
        for fighter in fighters(world) if offers else ():
            adjacent = holdings(world, fighter).adjacent
            atk, hp, givers = 0, 0, list[str]()
            for holder, skill in offers:
                if all(_matches(world, holder, fighter, test) for test in skill.filters):
                    atk += skill.bonus.ap + skill.per_adjacent_land.ap * adjacent
                    hp += skill.bonus.hp + skill.per_adjacent_land.hp * adjacent
                    givers.append(card.copy.id if (card := world.find(holder, Card)) else skill.keyword)
            boost(world, fighter, Source.SUPPORT, atk, hp, tuple(givers))


def _matches(world: World, supporter: Entity, fighter: Entity, test: when.SupportFilter) -> bool:
    match test:
        case when.OfElement(elements):
            return is_of(world, fighter, elements)
        case when.InRole(role):
            return role_of(world, fighter) is role
        case when.OfRace(race):
            return world.get(fighter, Spirit).race == race
        case when.NameContains(pattern):
            return any(pattern in name for name in world.get(fighter, Card).names)
        case when.SameOwner():
            return owner_of(world, fighter) == owner_of(world, supporter)
        case when.BesideSupporter():
            return fighter in neighbours_of(world, supporter)
        case _:
            assert_never(test)
