"""Carries out the triggered skills that are waiting, and those that they set off."""

import logging

from components.board_events import SkillFired
from components.cards import FaceDown
from components.skills import Triggered
from components.triggers import Firing, TriggerQueue
from systems.board.geometry import tile_of
from systems.cards import owner_of
from systems.skills.deeds import can_affect, carry_out
from systems.skills.targets import in_scope, picked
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
        if world.has(firing.holder, FaceDown):
            return
        skill = world.get(firing.effect, Triggered)
        found = in_scope(world, firing.holder, skill.target)
        reachable = [target for target in found if any(can_affect(world, deed, target) for deed in skill.deeds)]
        targets = picked(world, reachable, skill.target.pick)
        if targets:
            world.emit(SkillFired(owner_of(world, firing.holder), tile_of(world, firing.holder), skill.keyword))
        for target in targets:
            for deed in skill.deeds:
                if can_affect(world, deed, target):
                    carry_out(world, deed, target)


FIRE_TRIGGERS = FireTriggers()
