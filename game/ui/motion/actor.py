"""Which motion a figure is in the middle of."""

from game.ui.motion.acting import Motion

_HELD = (Motion.VANISH, Motion.SLUMP)


class Actor:
    """It goes back to idling by itself, unless it has vanished or slumped."""

    def __init__(self) -> None:
        self.motion = Motion.IDLE
        self.progress = 0.0
        self._rate = 0.0

    def play(self, motion: Motion, seconds: float) -> None:
        self.motion, self.progress, self._rate = motion, 0, 1 / seconds

    def appear(self, seconds: float) -> None:
        """Gathers out of mist."""
        self.motion, self.progress, self._rate = Motion.VANISH, 1, -1 / seconds

    def update(self, seconds: float) -> None:
        if self._rate:
            self.progress += self._rate * seconds
            if self.progress >= 1 and self._rate > 0 and self.motion in _HELD:
                self.progress, self._rate = 1, 0
            elif not 0 <= self.progress <= 1:
                self.motion, self.progress, self._rate = Motion.IDLE, 0, 0
