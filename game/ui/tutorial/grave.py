"""The chapter of the tutorial in which a spirit is paid for with darkness."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.terms import CardCopy
from game.tutorial.script import Grave
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Intent
from game.ui.parts.details import card_details, draw_details
from game.ui.parts.figures import Pose, draw_leader, draw_spirit
from game.ui.parts.gauges import draw_darkness, draw_place
from game.ui.screen import Screen
from game.ui.tutorial import paper
from game.ui.tutorial.dialogs import TutorialPause, ask_to_skip
from game.ui.tutorial.guide import describe_press

if TYPE_CHECKING:
    from game.ui.tutorial.course import Course

_SPIRIT, _PUPIL = Point(640, 420), Point(250, 390)
_DIG = Box(470, 606, 340, 48)


class GraveScreen(Screen):
    backdrop = "cemetery"

    def __init__(self, course: Course, grave: Grave) -> None:
        super().__init__(course.app)
        self._course, self._grave = course, grave

    def controls(self) -> list[Control]:
        tr = self.app.tr
        price = tr("tutorial.price", darkness=self._grave.rise)
        return [
            Control("dig", _DIG, self._dig, Look.PLAQUE, tr("verb.dig"), price),
            Control("skip", paper.SKIP, lambda: ask_to_skip(self.app), Look.LINK, tr("tutorial.skip")),
        ]

    def wanted(self) -> Control:
        return self.controls()[0]

    def instruction(self) -> str:
        return describe_press(self.app.tr, self.app.device, self.wanted(), self.focused().id)

    def cancel(self) -> None:
        self.app.open(TutorialPause(self.app))

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.MENU:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        tr, catalog, lesson, grave = self.app.tr, self.app.catalog, self._course.lesson, self._grave
        draw_place(painter, tr("menu.tutorial"), tr("node.graveyard"))
        draw_darkness(painter, tr, catalog.tuning.run.darkness, grave.darkness, grave.rise)
        draw_leader(painter, lesson.script.pupil.figure, "", _PUPIL, 335, Pose())
        painter.picture("ui/glow", Box.around(_SPIRIT, 520), theme.GHOST_FIRE, 0.45, glow=0.6, flicker=0.1)
        draw_spirit(painter, catalog.cards[grave.card], _SPIRIT, 310, Pose(flipped=True, alpha=0.85))
        draw_details(painter, card_details(tr, catalog, CardCopy(grave.card)))
        paper.draw_paper(painter, tr, lesson, self.instruction())
        paper.draw_pointer(painter, _DIG)
        self.draw_buttons(painter)

    def _dig(self) -> None:
        self.app.sounds.effect("dig")
        self.app.sounds.effect("darkness")
        self._course.read_on()
