"""What came of a choice at a stop: the spirit that it concerned, and what it cost or gave."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from components.run import Aftermath
from game.session import Session
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.parts.medallions import draw_changes
from game.ui.screens.stop import StopScreen

if TYPE_CHECKING:
    from game.ui.app import App

_PROCEED = Box(1020, 616, 210, 68)
_TIPS = Box(322, 612, 670, 100)
_SPIRIT = Point(630, 400)
_ALONE, _BESIDE_A_CARD, _UNDER_CARDS = Box(490, 250, 750, 280), Box(950, 270, 300, 190), Box(490, 484, 520, 116)


class AftermathScreen(StopScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        assert isinstance(self.view.scene, Aftermath)
        self._report = report = self.view.scene.report
        cards = [app.catalog.cards[copy.id] for copy in (*report.gained, *report.trained)]
        self._spirit = cards[0] if len(cards) == 1 and cards[0].is_spirit and not report.lost else None
        self._actor, self._sparks = Actor(), Sparks()
        self._actor.appear(0.9)
        if self._spirit:
            self._sparks.reward(_SPIRIT, theme.GHOST_FIRE if report.gained else theme.GOLD)

    def controls(self) -> list[Control]:
        return [
            replace(control, box=_PROCEED, look=Look.GRAND) if control.look is Look.PLAQUE else control
            for control in super().controls()
        ]

    def update(self, seconds: float) -> None:
        self._actor.update(self._sparks.update(seconds))

    def draw_tally(self, painter: Painter, top: float) -> None:
        if self._spirit:
            painter.picture("ui/glow", Box.around(_SPIRIT, 520), theme.MIST, 0.5)
            pose = Pose(motion=self._actor.motion, progress=self._actor.progress)
            draw_spirit(painter, self._spirit, _SPIRIT, 300, pose)
        cards = len(self.page().exhibits)
        room = _UNDER_CARDS if cards > 1 else _BESIDE_A_CARD if cards else _ALONE
        draw_changes(painter, self.app.tr, self._report, room)
        self._sparks.draw(painter)

    def tips_room(self) -> Box:
        return _TIPS
