"""What every scene's system is."""

from typing import Generic, TypeVar

import esper

from components.definitions import Catalog
from components.run import MAX_DARKNESS, AnyScene, Crossroads, Ending, Epilogue, Report, Scene
from components.run_actions import Choose, Option, Verb
from systems.dice import Stream
from systems.run.summoner import darkness_of
from systems.world import TABLE, World

S = TypeVar("S")
LEAVE = Option(Choose(Verb.LEAVE))
PROCEED = Option(Choose(Verb.PROCEED))


class Stop(esper.Processor, Generic[S]):
    """A stop lists its options as changes. `run.py` rolls and applies the chosen one, or starts its fight."""

    def open(self, world: World, catalog: Catalog, dice: Stream) -> S:
        """Rolls all that is on offer at once, so that quitting and resuming rerolls nothing."""
        raise NotImplementedError

    def options(self, world: World, catalog: Catalog, scene: S) -> list[Option]:
        return [PROCEED]

    def next_scene(self, scene: S, action: Choose, report: Report, lucky: bool) -> AnyScene:
        return Crossroads()

    def process(self, world: World, scene: S, action: Choose, report: Report, lucky: bool) -> None:
        enter(world, self.next_scene(scene, action, report, lucky))


def enter(world: World, scene: AnyScene) -> None:
    """Whatever was to come, a summoner whose darkness is full has fallen."""
    world.set(TABLE, Scene(Epilogue(Ending.FALLEN) if darkness_of(world) >= MAX_DARKNESS else scene))
