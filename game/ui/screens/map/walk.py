"""The summoner on the way to the chosen node."""

from game.ui.geometry import Point
from game.ui.motion.easing import ease
from game.ui.screens.map.chart import Chart

SECONDS, STEPS = 1.1, 4


class Walk:
    def __init__(self, chart: Chart, to: int) -> None:
        self.to = to
        self.progress = 0.0
        self._chart = chart

    @property
    def place(self) -> Point:
        return self._chart.along((self._chart.here, self.to), ease(self.progress))

    def advance(self, seconds: float) -> bool:
        """Whether a foot came down."""
        before, self.progress = self.progress, min(1, self.progress + seconds / SECONDS)
        return int(before * STEPS + 0.5) != int(self.progress * STEPS + 0.5)
