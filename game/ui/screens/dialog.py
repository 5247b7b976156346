"""A sheet of choices over the screen beneath."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import wrap
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_WIDTH, _ROW, _PITCH = 460, 42, 52
_TEXT = theme.Type(19)


class Row(NamedTuple):
    id: str
    label: str
    press: Callable[[], object]
    note: str = ""


class Dialog(Screen):
    def title(self) -> str:
        raise NotImplementedError

    def text(self) -> str:
        return ""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def back_row(self) -> Row:
        return Row("back", self.app.tr("menu.back"), self.cancel)

    def controls(self) -> list[Control]:
        box, rows = self._content(), self.rows()
        top = box.bottom - len(rows) * _PITCH
        return [
            Control(
                row.id, Box(box.left, top + index * _PITCH, _WIDTH, _ROW), row.press, Look.PLAQUE, row.label, row.note
            )
            for index, row in enumerate(rows)
        ]

    def draw(self, painter: Painter) -> None:
        if self.app.top is not self:
            return
        box = self._content()
        painter.rectangle(SCREEN, theme.SUMI, 0.65)
        painter.picture("ui/panel", box.grown(52, 36), theme.GOLD, 0.5)
        painter.picture("ui/panel", box.grown(50, 34), theme.NIGHT)
        painter.text(self.title(), box.at(_WIDTH / 2, 20), theme.BUTTON, theme.GOFUN, Align.CENTRE)
        painter.paragraph(self.text(), box.moved(0, 52), _TEXT, theme.WASHI, Align.CENTRE)
        self.draw_buttons(painter)

    def _content(self) -> Box:
        text = len(wrap(self.text(), _TEXT, _WIDTH)) * _TEXT.leading + 14 if self.text() else 0
        return Box.around(SCREEN.centre, _WIDTH, 62 + text + len(self.rows()) * _PITCH)


class Confirmation(Dialog):
    """For what cannot be undone. Its words are under one key: `.title`, `.text` and `.yes`."""

    def __init__(self, app: App, key: str, go_ahead: Callable[[], object]) -> None:
        super().__init__(app)
        self._key, self._go_ahead = key, go_ahead
        self.focus = "back"

    def title(self) -> str:
        return self.app.tr(f"{self._key}.title")

    def text(self) -> str:
        return self.app.tr(f"{self._key}.text")

    def rows(self) -> list[Row]:
        return [Row("yes", self.app.tr(f"{self._key}.yes"), self._agree), self.back_row()]

    def _agree(self) -> None:
        self.cancel()
        self._go_ahead()
