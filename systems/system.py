"""What every system is, and how any of them says no."""

import esper

from components.refusals import Refusal
from systems.world import World


class System(esper.Processor):
    """One rule. It keeps no state of its own, so one instance serves every world."""

    def process(self, world: World) -> None:
        raise NotImplementedError


class RefusedError(Exception):
    """An illegal action. It is raised before anything has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.value)
        self.refusal = refusal
