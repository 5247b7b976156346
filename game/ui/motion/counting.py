"""A number that runs to its new value instead of jumping there."""

from game.ui.motion.easing import ease_out


class CountingNumber:
    def __init__(self, value: int = 0) -> None:
        self.target = self._start = value
        self._progress = self._seconds = 1.0

    @property
    def value(self) -> int:
        return round(self._start + (self.target - self._start) * ease_out(self._progress))

    @property
    def counting(self) -> bool:
        return self._progress < 1

    def count_to(self, target: int, seconds: float = 0.5) -> None:
        if target != self.target:
            self._start, self.target, self._progress, self._seconds = self.value, target, 0.0, seconds

    def update(self, seconds: float) -> None:
        self._progress = min(1.0, self._progress + seconds / self._seconds)
