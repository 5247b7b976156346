"""The order of a clash."""

from components.terms import ClashRule
from systems.clash.after_clash import AfterClash
from systems.clash.attack_count import AttackCount
from systems.clash.attack_sequence import AttackSequence
from systems.clash.compare import Compare
from systems.clash.items import Items
from systems.clash.land import LandShelter
from systems.clash.land_count import LandCount
from systems.clash.power_strike import PowerStrikes
from systems.clash.resonance import Resonances
from systems.clash.result import Result
from systems.clash.reveal import Reveal
from systems.clash.scroll import Scroll
from systems.clash.strike_order import StrikeOrder
from systems.clash.support import Supports
from systems.clash.theft import TheftAndBreakage
from systems.system import System
from systems.world import World


class _Step(System):
    """A step, and then those that code mods have put after it."""

    def __init__(self, number: int, step: System) -> None:
        self._number, self._step = number, step

    def process(self, world: World) -> None:
        self._step.process(world)
        for added in world.extensions.clash_steps.get(self._number, ()):
            added(world)


_ORDER: dict[int, System] = {
    1: Reveal(),
    2: StrikeOrder(),
    3: TheftAndBreakage(),
    4: Items(),
    5: LandShelter(),
    6: Supports(),
    7: Scroll(),
    8: Resonances(),
    9: LandCount(),
    10: PowerStrikes(),
    11: AttackCount(),
    12: AttackSequence(),
    13: Result(),
    14: AfterClash(),
}

STEPS: dict[int, System] = {number: _Step(number, step) for number, step in _ORDER.items()}

REVEAL = STEPS[1]
BLOWS_STEP = 12
FIGURE_STEPS = tuple(STEPS[number] for number in range(4, 11))
"""The steps that make ATK and HP. They need no opponent, so they also serve a blow at a king."""

_LAYERED = {number: step for number, step in STEPS.items() if step is not REVEAL}
_COMPARE = {
    number: _Step(number, Compare()) if number == BLOWS_STEP else step
    for number, step in _LAYERED.items()
    if number != 11
}


def steps_after_items(rule: ClashRule | None) -> dict[int, System]:
    return _COMPARE if rule is ClashRule.COMPARE else _LAYERED
