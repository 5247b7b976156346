"""What follows every action."""

from components.clash import Clash
from systems.board.burial import BURIAL
from systems.board.verdict import VERDICT
from systems.skills.triggers import FIRE_TRIGGERS
from systems.world import TABLE, World


def settle(world: World) -> None:
    FIRE_TRIGGERS.process(world)
    if not world.has(TABLE, Clash):
        BURIAL.process(world)
    VERDICT.process(world)
