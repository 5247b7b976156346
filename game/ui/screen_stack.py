"""The screens that are open, the fade between them, and the moment of deafness after each change."""

from game.ui.geometry import SCREEN, Point
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Intent
from game.ui.screen import Screen
from game.ui.theme import SUMI

FADE_SECONDS = 0.3
DEAF_SECONDS = 0.3
"""So that the second half of a double press does not answer a question that nobody has read."""
DWELL_SECONDS = 0.5


class ScreenStack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self._fade = self._deaf = self._dwell = 0.0
        self._dwelling_on: object = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def lingering(self) -> bool:
        """Whether the focus has rested long enough for a tooltip."""
        return self._dwell >= DWELL_SECONDS and self._dwelling_on == (self.top, self.top.focus)

    def show(self, screen: Screen) -> None:
        if not self.screens or self.screens[0].backdrop != screen.backdrop:
            self._fade = FADE_SECONDS
        else:
            screen.take_over_from(self.screens[0])
        self.screens = [screen]
        self.turn_deaf()

    def open(self, screen: Screen) -> None:
        self.top.let_go()
        self.screens.append(screen)
        if not screen.expected:
            self.turn_deaf()

    def close(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            if not screen.expected:
                self.turn_deaf()

    def turn_deaf(self) -> None:
        self._deaf = DEAF_SECONDS

    def pass_intent(self, intent: Intent) -> None:
        if not self._deaf or intent not in (Intent.CONFIRM, Intent.END_TURN):
            self.top.on_intent(intent)

    def pass_pointer_down(self, point: Point) -> None:
        if not self._deaf:
            self.top.on_pointer_down(point)

    def update(self, seconds: float) -> None:
        self._fade, self._deaf = max(0, self._fade - seconds), max(0, self._deaf - seconds)
        focus = (self.top, self.top.focus)
        self._dwell, self._dwelling_on = self._dwell + seconds if focus == self._dwelling_on else 0, focus
        self.top.update(seconds)

    def draw_screens(self, painter: Painter, darkness: float) -> None:
        lowest = max(index for index, screen in enumerate(self.screens) if screen.backdrop is not None)
        painter.backdrop(self.screens[lowest].backdrop or "", darkness)
        for screen in self.screens[lowest:]:
            screen.draw(painter)
        if self._fade:
            painter.rectangle(SCREEN, SUMI, self._fade / FADE_SECONDS)
