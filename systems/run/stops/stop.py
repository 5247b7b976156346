"""What every scene's system is."""

from typing import Generic, TypeVar

import esper

from components.definitions import Catalog
from components.run import MAX_DARKNESS, AnyScene, BattlePlan, Crossroads, Ending, Epilogue, Report, Scene, Telling
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream, dice_of
from systems.run.fights import meet
from systems.run.summoner import darkness_of, undergo
from systems.world import TABLE, World

S = TypeVar("S")
LEAVE = Option(Choose(Verb.LEAVE))
PROCEED = Option(Choose(Verb.PROCEED))


class Stop(esper.Processor, Generic[S]):
    """A stop lists its options as changes, so that what is shown is what is done."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> S:
        """Rolls all that is on offer at once, so that quitting and resuming rerolls nothing."""
        raise NotImplementedError

    def options(self, world: World, catalog: Catalog, scene: S) -> list[Option]:
        return [PROCEED]

    def next_scene(self, scene: S, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Crossroads()

    def process(self, world: World, catalog: Catalog, scene: S, option: Option) -> None:
        """Rolls and applies the chosen change, or starts its fight."""
        with dice_of(world) as dice:
            change = option.otherwise if option.otherwise and dice.percent() >= option.chance else option.change
        report = undergo(world, catalog, change)
        if change.fight:
            enter(world, meet(world, catalog, BattlePlan(change.fight), change.prize))
        else:
            enter(world, self.next_scene(scene, option.action, report, change is option.change))


def enter(world: World, scene: AnyScene) -> None:
    """Whatever was to come, a summoner whose darkness is full has fallen, unless the end is already being told."""
    is_over = (isinstance(scene, Epilogue) and scene.told) or (isinstance(scene, Telling) and scene.closing)
    world.set(TABLE, Scene(Epilogue(Ending.FALLEN) if darkness_of(world) >= MAX_DARKNESS and not is_over else scene))
