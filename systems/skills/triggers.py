"""Carries out the triggered skills that are waiting, and those that they set off."""

import logging

from components.board_events import SkillFired, SpellTurned
from components.cards import FaceDown, InPlay, Spell, Spirit
from components.skills import Firing, SpellReflect, TriggerQueue
from components.terms import Entity
from systems.board.geometry import tile_of
from systems.cards import owner_of
from systems.skills.deeds import can_affect, carry_out
from systems.skills.lookup import face_up_holders, working
from systems.skills.targets import picked, strength, within_reach, would_affect
from systems.system import System
from systems.world import TABLE, World

TRIGGER_BUDGET = 100

log = logging.getLogger(__name__)


class FireTriggers(System):
    def process(self, world: World) -> None:
        fired = 0
        while (queue := world.find(TABLE, TriggerQueue)) and queue.waiting:
            if fired == TRIGGER_BUDGET:
                log.warning("a chain of triggered skills was stopped after %d of them", TRIGGER_BUDGET)
                break
            world.set(TABLE, TriggerQueue(queue.waiting[1:]))
            self._fire(world, queue.waiting[0])
            fired += 1
        world.remove(TABLE, TriggerQueue)

    def _fire(self, world: World, firing: Firing) -> None:
        holder, is_spell = firing.holder, world.has(firing.holder, Spell)
        if not is_spell and (world.has(holder, FaceDown) or not world.has(holder, InPlay)):
            return
        targets = picked(world, firing, within_reach(world, firing))
        if targets and not is_spell:
            world.emit(SkillFired(owner_of(world, holder), tile_of(world, holder), firing.skill.keyword))
        for aimed_at in targets:
            for target in self._after_reflection(world, firing, aimed_at) if is_spell else [aimed_at]:
                for deed in firing.skill.deeds:
                    if can_affect(world, deed, target):
                        carry_out(world, deed, target)

    def _after_reflection(self, world: World, firing: Firing, target: Entity) -> list[Entity]:
        """What an enemy's spell would do to a spirit with `spell_reflect` falls on the caster's strongest instead."""
        caster = owner_of(world, firing.holder)
        if owner_of(world, target) == caster or world.has(target, FaceDown) or not working(world, target, SpellReflect):
            return [target]
        world.emit(SpellTurned(tile_of(world, target)))
        own = [e for e in face_up_holders(world) if owner_of(world, e) == caster and world.has(e, Spirit)]
        exposed = [spirit for spirit in own if would_affect(world, firing, spirit)]
        return sorted(exposed, key=lambda spirit: strength(world, spirit), reverse=True)[:1]


FIRE_TRIGGERS = FireTriggers()
