"""One group of the title's menu, as hanging scrolls with a figure on each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.casting import CASTING
from game.ui.controls import Control
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.title_menu import GROUPS, Entry

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _HEIGHT, _PITCH = 264, 450, 296
_PAINTING = 270


class TitleGroupScreen(Screen):
    def __init__(self, app: App, group: str) -> None:
        super().__init__(app)
        self._group, self._entries = group, GROUPS[group]

    def controls(self) -> list[Control]:
        scrolls = [
            Control(entry.id, self._box(place), partial(self._enter, entry))
            for place, entry in enumerate(self._entries)
        ]
        return [*scrolls, self.back_button()]

    def draw(self, painter: Painter) -> None:
        painter.rectangle(SCREEN, theme.SUMI, 0.9)
        if self.app.top is not self:
            return
        painter.text(self.app.tr(f"menu.{self._group}"), Point(640, 74), theme.HEADING, theme.GOFUN, Align.CENTRE)
        for place, entry in enumerate(self._entries):
            self._draw_scroll(painter, entry, self._box(place), focused=self.focused().id == entry.id)
        self.draw_buttons(painter)

    def _draw_scroll(self, painter: Painter, entry: Entry, box: Box, *, focused: bool) -> None:
        box, name = box.moved(0, -8 * focused), self.app.tr(f"menu.{entry.id}")
        painting = Box(box.left + 16, box.top + 22, box.width - 32, _PAINTING)
        if focused:
            painter.picture("ui/glow", box.grown(120, 110), theme.EMBER, 0.4, glow=0.5, flicker=0.3)
        painter.picture("ui/panel", box, theme.BLOOD if focused else theme.SLATE)
        painter.picture("ui/paper", painting, theme.WHITE if focused else theme.MIST)
        pose = Pose(shade=theme.WHITE if focused else theme.WASHI, phase=0 if focused else None)
        draw_leader(painter, CASTING[f"menu.{entry.id}"], "", painting.centre, _PAINTING - 30, pose)
        for y in (box.top + 2, box.bottom - 2):
            rod = Box.around(Point(box.centre.x, y), box.width + 22, 11)
            painter.picture("ui/plaque", rod, theme.GOLD if focused else theme.ASH)
        words = Box(painting.left, painting.bottom + 52, painting.width, box.bottom - painting.bottom - 64)
        style = fitted(name, theme.MENU, words.width)
        painter.text(name, words.at(words.width / 2, -26), style, theme.GOFUN, Align.CENTRE)
        painter.paragraph(self.app.tr(f"menu.{entry.id}.about"), words, theme.BODY, theme.WASHI, Align.CENTRE)

    def _enter(self, entry: Entry) -> None:
        self.app.sounds.effect("press")
        entry.enter(self.app)

    def _box(self, place: int) -> Box:
        return Box.around(Point(640 + (place - (len(self._entries) - 1) / 2) * _PITCH, 376), _WIDTH, _HEIGHT)
