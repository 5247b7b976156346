"""Carries out the triggered skills that are waiting, and those that they set off."""

import logging

from components.board_events import SkillFired, SpellTurned
from components.cards import FaceDown, Fallen, InPlay, Spell, Spirit
from components.skills import Deed, Firing, SpellReflect, TriggerQueue
from components.terms import Entity, Seat
from components.triggers import SideDeed
from systems.board.geometry import tile_of
from systems.cards import owner_of
from systems.skills.deeds import execute
from systems.skills.lookup import face_up_holders, working
from systems.skills.targets import is_warded, picked, strength, within_reach
from systems.system import System
from systems.world import TABLE, World

TRIGGER_BUDGET = 100

_Served = set[tuple[int, Seat]]
"""The deeds for a whole side that one firing has done: each by its place from the end, and for whom."""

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
        served: _Served = set()
        for target in targets:
            self._reach(world, firing, target, firing.skill.deeds, served)

    def _reach(self, world: World, firing: Firing, target: Entity, deeds: tuple[Deed, ...], served: _Served) -> None:
        """A ward or a mirror sleeps while its spirit is face down, and meets what is left once that is turned up."""
        while deeds and world.has(target, FaceDown):
            self._do(world, firing, deeds[0], len(deeds), target, served)
            deeds = deeds[1:]
        if deeds and not is_warded(world, firing, target):
            for struck in self._after_reflection(world, firing, target):
                for done, deed in enumerate(deeds):
                    self._do(world, firing, deed, len(deeds) - done, struck, served)

    def _do(self, world: World, firing: Firing, deed: Deed, left: int, target: Entity, served: _Served) -> None:
        serving = left, owner_of(world, target)
        if serving not in served and execute(world, deed, target, firing.holder) and isinstance(deed, SideDeed):
            served.add(serving)

    def _after_reflection(self, world: World, firing: Firing, target: Entity) -> list[Entity]:
        """What an enemy's spell would do to a spirit with `spell_reflect` falls on the caster's strongest instead."""
        caster, is_spell = owner_of(world, firing.holder), world.has(firing.holder, Spell)
        if not is_spell or owner_of(world, target) == caster or not working(world, target, SpellReflect):
            return [target]
        world.emit(SpellTurned(tile_of(world, target)))
        exposed = [
            spirit
            for spirit in face_up_holders(world)
            if owner_of(world, spirit) == caster and world.has(spirit, Spirit) and not world.has(spirit, Fallen)
            if not is_warded(world, firing, spirit)
        ]
        return sorted(exposed, key=lambda spirit: strength(world, spirit), reverse=True)[:1]


FIRE_TRIGGERS = FireTriggers()
