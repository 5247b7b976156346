"""Who is in a party fight, and who still stands."""

from collections import Counter

from components.cards import Fallen, InPlay, Spirit
from components.clash import Holdings
from components.party import Member
from components.terms import Entity, Seat
from systems.cards import owner_of
from systems.world import World


def members(world: World) -> dict[int, Entity]:
    """By place, the fallen and the fled too."""
    return dict(sorted((world.get(member, Member).place, member) for member in world.having(Member)))


def is_standing(world: World, member: Entity) -> bool:
    return world.has(member, InPlay) and not world.has(member, Fallen)


def standing(world: World, seat: Seat) -> list[Entity]:
    return [m for m in members(world).values() if owner_of(world, m) == seat and is_standing(world, m)]


def ground_held(world: World, seat: Seat) -> Holdings:
    """With no board, each fighter who stands counts as a land of its element, and is next to its allies."""
    side = standing(world, seat)
    return Holdings(dict(Counter(world.get(member, Spirit).element for member in side)), max(0, len(side) - 1))
