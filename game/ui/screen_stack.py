"""The screens that are open, the fade between them, and the moment of deafness after each change."""

from collections.abc import Callable

from game.ui.geometry import SCREEN, Point
from game.ui.gfx.painter import Painter, Warp
from game.ui.input.intents import Intent
from game.ui.motion.easing import ease
from game.ui.screen import Screen
from game.ui.theme import SUMI

FADE_OUT_SECONDS, FADE_IN_SECONDS = 0.12, 0.36
FADE_SECONDS = FADE_OUT_SECONDS + FADE_IN_SECONDS
OPENING_SECONDS = 0.14
DEAF_SECONDS = 0.3
"""So that the second half of a double press does not answer a question that nobody has read."""
DWELL_SECONDS = 0.5


class ScreenStack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.clock = 0.0
        self.read_clipboard: Callable[[], str] = str
        self.write_clipboard: Callable[[str], object] = str
        """The window lends the system's own."""
        self._fade = self._opening = self._deaf = self._dwell = 0.0
        self._dwelling_on: object = None

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def lingering(self) -> bool:
        """Whether the focus has rested long enough for a tooltip."""
        return self.focus_age >= DWELL_SECONDS

    @property
    def focus_age(self) -> float:
        """For how many seconds the focus has been where it is."""
        return self._dwell if self._dwelling_on == (self.top, self.top.focus) else 0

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
        self._opening = OPENING_SECONDS
        if not screen.expected:
            self.turn_deaf()

    def close(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)
            self._opening = 0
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
        self.clock, self._opening = self.clock + seconds, max(0, self._opening - seconds)
        focus = (self.top, self.top.focus)
        self._dwell, self._dwelling_on = self._dwell + seconds if focus == self._dwelling_on else 0, focus
        self.top.update(seconds)

    def draw_screens(self, painter: Painter, darkness: float) -> None:
        if self._fade > FADE_IN_SECONDS and painter.repeat():
            painter.rectangle(SCREEN, SUMI, ease((FADE_SECONDS - self._fade) / FADE_OUT_SECONDS))
            return
        lowest = max(index for index, screen in enumerate(self.screens) if screen.backdrop is not None)
        painter.backdrop(self.screens[lowest].backdrop or "", darkness)
        unopened = self._opening / OPENING_SECONDS if len(self.screens) > 1 else 0
        for screen in self.screens[lowest:]:
            if unopened and screen is self.top and screen.backdrop is None:
                with painter.warped(Warp(SCREEN.centre, zoom=1 + 0.03 * unopened**2, alpha=1 - 0.8 * unopened)):
                    screen.draw(painter)
            else:
                screen.draw(painter)
        if self._fade:
            painter.rectangle(SCREEN, SUMI, ease(min(1, self._fade / FADE_IN_SECONDS)))
        elif unopened and self.top.backdrop is not None:
            painter.rectangle(SCREEN, SUMI, unopened)
