"""What closes undo in a party fight. Nothing is hidden there, so only a roll or the end of the turn does."""

from components.party import Bout, Ended
from components.terms import Seat
from systems.world import TABLE, World


class PartyReferee:
    def turn_of(self, world: World) -> tuple[Seat, int] | None:
        bout = world.get(TABLE, Bout)
        return None if world.has(TABLE, Ended) else (bout.seat, bout.round)

    def acting(self, world: World) -> Seat:
        return world.get(TABLE, Bout).seat

    def is_forced(self, world: World, action: object, commander: Seat) -> bool:
        return False

    def secrets(self, world: World, seat: Seat) -> frozenset[object]:
        return frozenset()
