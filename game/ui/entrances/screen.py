from __future__ import annotations

from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.controls import Control
from game.ui.entrances.billing import Billing
from game.ui.entrances.drawing import draw_titles, draw_track
from game.ui.entrances.script import Cue, Script, placing_at
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.camera import Camera
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import DIRECTIONS, Intent
from game.ui.motion.easing import span
from game.ui.motion.particles import Particles
from game.ui.motion.sparks import Sparks
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

CURTAIN_SECONDS = 0.25
_BAR = 54
_SKIP = Box(1170, 678, 100, 30)
_READING_PACE, _LONGEST_READING = 45, 3.0
"""Letters a second, and seconds."""


class EntranceScreen(Screen):
    """It plays, holds while its terms are read, and lifts like a curtain. Any press ends it."""

    def __init__(self, app: App, script: Script, billing: Billing) -> None:
        super().__init__(app)
        self.script, self.billing = script, billing
        self.backdrop = script.backdrop or (billing.star.backdrop if billing.star else "road")
        self.age = 0.0
        self._ends_at = script.seconds + min(_LONGEST_READING, sum(map(len, billing.terms)) / _READING_PACE)
        self._cues = sorted(script.cues, key=lambda cue: cue.time)
        self._sparks = Sparks()

    def controls(self) -> list[Control]:
        return [Control("skip", _SKIP, self.cancel)]

    def on_pointer_down(self, point: Point) -> None:
        self.cancel()

    def on_intent(self, intent: Intent) -> None:
        if intent not in DIRECTIONS:
            self.cancel()

    def update(self, seconds: float) -> None:
        seconds *= self.app.settings.speed
        self.age += seconds
        self._sparks.update(seconds)
        while self._cues and self._cues[0].time <= self.age:
            self._give(self._cues.pop(0))
        if self.age >= self._ends_at:
            self.backdrop = None
        if self.age >= self._ends_at + CURTAIN_SECONDS:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        if self.backdrop is not None:
            self._draw_stage(painter)
        if darkness := 1 - span(abs(self.age - self._ends_at), 0, CURTAIN_SECONDS):
            painter.rectangle(SCREEN, theme.SUMI, darkness)

    def _draw_stage(self, painter: Painter) -> None:
        script, billing = self.script, self.billing
        if lens := placing_at(script.camera, self.age):
            painter.backdrops.camera = Camera(0, max(1, lens.zoom), Point(lens.x, lens.y), lens.light)
        for track in script.tracks:
            if not (track.lavish and painter.low_effects):
                draw_track(painter, track, self.age, billing.star)
        self._sparks.draw(painter)
        draw_titles(painter, billing, script.glyph, self.age - script.titles_at)
        for top in (-20, SCREEN.bottom - _BAR):
            painter.rectangle(Box(-20, top, SCREEN.width + 40, _BAR + 20), theme.BLACK)
        painter.text(self.app.tr("story.skip"), _SKIP.centre, theme.BODY, theme.WASHI, Align.CENTRE)

    def _give(self, cue: Cue) -> None:
        if cue.sound:
            self.app.sounds.effect(cue.sound)
        if cue.shake:
            self._sparks.shake(cue.shake)
        if cue.burst:
            self._sparks.burst(cue.at, Particles[cue.burst.upper()], cue.colour, 22, 1.9)
