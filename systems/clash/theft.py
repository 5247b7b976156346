from components.clash import Holding
from components.clash_events import ItemBroken, ItemStolen
from components.skills import DestroyItem, GuardItem, StealItem
from components.terms import Entity, ItemType
from systems.clash.fighters import fighters, role_of
from systems.clash.strike_order import StrikeOrder
from systems.skills.conditions import holds_type
from systems.skills.lookup import working
from systems.system import System
from systems.world import World


class TheftAndBreakage(System):
    """Step 3. In strike order, each fighter breaks or else steals the other's item."""

    def process(self, world: World) -> None:
        first, second = fighters(world)
        changed = [self._meddle(world, first, second), self._meddle(world, second, first)]
        if any(changed):
            StrikeOrder().process(world)

    def _meddle(self, world: World, fighter: Entity, victim: Entity) -> bool:
        held = world.find(victim, Holding)
        if held is None or working(world, victim, GuardItem):
            return False
        if any(holds_type(world, victim, skill.types) for skill in working(world, fighter, DestroyItem)):
            world.emit(ItemBroken(role_of(world, victim)))
        elif self._can_steal(world, fighter, victim):
            world.set(fighter, held)
            world.emit(ItemStolen(role_of(world, victim)))
        else:
            return False
        world.remove(victim, Holding)
        return True

    def _can_steal(self, world: World, thief: Entity, victim: Entity) -> bool:
        if world.has(thief, Holding) or holds_type(world, victim, (ItemType.ASSIST,)):
            return False
        return bool(working(world, thief, StealItem))
