"""Tells of a summoner earned on the road. It waits for the map, so as not to speak over a fight."""

from collections.abc import Callable

from components.run import Crossroads, Unlocks
from game.session import Session
from game.text.translator import Translator
from game.ui.geometry import WIDTH, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.parts.unlocks import PLAQUE_SIZE, Plaques, prizes_of
from systems.run.unlocks import joined

_SECONDS = 5


class Herald:
    def __init__(self, sound: Callable[[str], object]) -> None:
        self._sound = sound
        self._untold = Unlocks()
        self.plaques: Plaques | None = None

    def follow(self, tr: Translator, session: Session, earned: Unlocks) -> None:
        """After each step of a run. What is still untold at its end is left to the result."""
        self._untold, self.plaques = joined(self._untold, earned), None
        if self._untold != Unlocks() and isinstance(session.view().scene, Crossroads):
            self.plaques = Plaques(prizes_of(tr, session.catalog, self._untold), _place, self._sound, _SECONDS)
            self._untold = Unlocks()

    def dismiss(self) -> None:
        self._untold, self.plaques = Unlocks(), None

    def update(self, seconds: float) -> None:
        if self.plaques:
            self.plaques.update(seconds)

    def draw(self, painter: Painter) -> None:
        if self.plaques:
            self.plaques.draw(painter)


def _place(index: int) -> Box:
    return Box.around(Point(WIDTH / 2, 146 + index * 100), *PLAQUE_SIZE)
