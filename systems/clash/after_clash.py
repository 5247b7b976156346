from components.cards import Health
from components.clash import Clash, Power
from components.clash_events import ClashEnded, Figures, Regenerated
from components.skills import Regeneration
from components.terms import Entity
from components.triggers import Trigger
from systems.cards import owner_of
from systems.clash.fighters import attacker_and_defender, role_of, stands, survived
from systems.skills.forms import end_borrowed_form
from systems.skills.lookup import working
from systems.skills.queue import announce, announce_to_side
from systems.skills.triggers import FIRE_TRIGGERS
from systems.system import System
from systems.world import TABLE, World


class AfterClash(System):
    """Step 14. Survivors regenerate, then skills fire: the fallen's first. Updating the board is the board's."""

    def process(self, world: World) -> None:
        clash = world.get(TABLE, Clash)
        for fighter in clash.fighters:
            if stands(world, fighter):
                self._regenerate(world, fighter)
        FIRE_TRIGGERS.process(world)  # a grudge may leave no survivor to fire anything
        for fighter in clash.fighters:
            if survived(world, fighter):
                if fighter == clash.winner:
                    announce(world, Trigger.VICTORY, fighter)
                    announce_to_side(world, Trigger.ALLY_VICTORY, owner_of(world, fighter), fighter)
                announce(world, Trigger.AFTER_CLASH, fighter)
        FIRE_TRIGGERS.process(world)
        for fighter in clash.fighters:
            end_borrowed_form(world, fighter)
        attacker, defender = (
            Figures(world.get(fighter, Power).value, world.get(fighter, Health).current)
            for fighter in attacker_and_defender(world)
        )
        world.emit(ClashEnded(role_of(world, clash.winner) if clash.winner else None, attacker, defender))

    def _regenerate(self, world: World, fighter: Entity) -> None:
        health = world.get(fighter, Health)
        if health.current < health.printed and working(world, fighter, Regeneration):
            world.update(fighter, Health, current=health.printed)
            world.emit(Regenerated(role_of(world, fighter), health.printed))
