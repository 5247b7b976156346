"""What came of a choice at a stop: the spirit that it concerned, and what it cost or gave."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from components.run import Aftermath, Report
from game.session import Session
from game.text.stakes_text import describe_report
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks
from game.ui.parts.figures import Pose, draw_spirit
from game.ui.screens.stop import COLUMN, StopScreen

if TYPE_CHECKING:
    from game.ui.app import App

_PROCEED = Box(1020, 616, 210, 68)
_SPIRIT = Point(630, 400)
_SIGNS = {"darkness": ("ui/dark", 1.0), "candles": ("board/flame", 0.55), "coins": ("ui/coin", 1.0)}
"""Each one's picture, and how wide that is for its height."""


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
        changes = {what: amount for what in _SIGNS if (amount := getattr(self._report, what))}
        beside_cards = bool(self.page().exhibits)
        size, pitch, y = (70, 170, 600) if beside_cards else (170, 250, 380)
        middle = COLUMN.left + 250 if beside_cards else COLUMN.centre.x
        for place, (what, amount) in enumerate(changes.items()):
            at = Point(middle + (place - (len(changes) - 1) / 2) * pitch, y)
            self._draw_sign(painter, what, amount, Box.around(at, size), pitch - 16)
        self._sparks.draw(painter)

    def _draw_sign(self, painter: Painter, what: str, amount: int, box: Box, room: float) -> None:
        (picture, slimness), is_loss = _SIGNS[what], (amount > 0) == (what == "darkness")
        ink = theme.CORAL if is_loss else theme.LAMPLIGHT
        painter.picture(
            "ui/glow", box.grown(box.width * 0.7), theme.BLOOD if is_loss else theme.EMBER, 0.5, flicker=0.3
        )
        painter.picture("ui/disc", box, theme.SUMI, 0.9)
        painter.picture("ui/ring", box.grown(box.width * 0.08), ink)
        sign = Box.around(box.centre, box.width * 0.6 * slimness, box.width * 0.6)
        painter.picture(picture, sign, theme.EMBER if what == "candles" else theme.WHITE)
        words = describe_report(self.app.tr, Report(**{what: amount}))  # type: ignore[arg-type]
        painter.text(words, Point(box.centre.x, box.bottom + 30), theme.MENU, ink, Align.CENTRE, width=room)
