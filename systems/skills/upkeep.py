"""What the start of its turn does to a fighter, in every core."""

from msgspec.structs import replace

from components.board_events import StatusFelt
from components.cards import Statuses, Stunned
from components.terms import Entity
from systems.board.geometry import tile_of
from systems.skills.deeds import execute
from systems.skills.enchantments import count_down
from systems.skills.statuses import borne_by, lift_statuses
from systems.world import World


def start_turn_of(world: World, bearer: Entity) -> None:
    """A status works, and then loses a turn: so a stun of N costs exactly N turns."""
    world.remove(bearer, Stunned)
    count_down(world, bearer)
    if not (before := borne_by(world, bearer)):
        return
    world.set(bearer, Statuses(tuple(replace(borne, turns=borne.turns - 1) for borne in before)))
    for borne in before:
        if (status := world.statuses.get(borne.status)) and status.actions:
            world.emit(StatusFelt(tile_of(world, bearer), status.id, borne.turns - 1))
            for deed in (deed for action in status.actions for deed in world.actions[action].deeds):
                execute(world, deed, bearer, bearer)
    lift_statuses(world, bearer, lambda borne: borne.turns <= 0)
