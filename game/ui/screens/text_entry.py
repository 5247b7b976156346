"""Asks for a line of text, from the real keyboard or from one on the screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.input.typed_line import TypedLine
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_KEYS = ("1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm_. ")
_SHEET = Box(320, 90, 640, 540)
_FIELD = Box(_SHEET.left + 20, _SHEET.top + 104, 600, 58)
_FIRST_KEY, _ACROSS, _DOWN = Box(_SHEET.left + 4, _SHEET.top + 210, 56, 46), 64, 54
_BLINK_SECONDS = 0.55


class TextEntry(Screen):
    """`objection` says what is wrong with a text, or nothing. `accept` is called after the screen has closed."""

    takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        accept: Callable[[str], object],
        *,
        text: str = "",
        about: str = "",
        longest: int = 24,
        objection: Callable[[str], str] = lambda _: "",
    ) -> None:
        super().__init__(app)
        self.line = TypedLine(text, longest)
        self._title, self._about, self._accept, self._objection = title, about, accept, objection
        self._capitals = False
        self.focus = "done" if app.device is Device.KEYBOARD else ("key", "1")

    def controls(self) -> list[Control]:
        tr, tools, ends = self.app.tr, _FIRST_KEY.top + 4 * _DOWN + 6, _SHEET.bottom - 46
        keys = [
            Control(("key", key), _FIRST_KEY.moved(x * _ACROSS, y * _DOWN), partial(self._strike, key))
            for y, row in enumerate(_KEYS)
            for x, key in enumerate(row)
        ]
        buttons = (
            ("capitals", Box(_SHEET.left + 12, tools, 188, 40), self._shift, "abc" if self._capitals else "ABC"),
            ("paste", Box(_SHEET.left + 226, tools, 188, 40), self.paste, tr("typing.paste")),
            ("erase", Box(_SHEET.left + 440, tools, 188, 40), self.erase, tr("typing.erase")),
            ("back", Box(_SHEET.left + 12, ends, 294, 42), self.cancel, tr("menu.back")),
            ("done", Box(_SHEET.left + 334, ends, 294, 42), self._finish, tr("typing.done")),
        )
        return keys + [Control(name, box, press, Look.PLAQUE, label) for name, box, press, label in buttons]

    def type_in(self, letters: str) -> None:
        self._add(letters)
        self.focus = "done"

    def erase(self) -> None:
        self.app.sounds.effect("tick")
        self.line.erase()

    def paste(self) -> None:
        if words := self.app.read_clipboard().strip():
            self.type_in(words)
        else:
            self._object(self.app.tr("typing.nothing_to_paste"))

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.COMMANDS:
            self.erase()
        elif intent is Intent.END_TURN:
            self._shift()
        elif intent is Intent.MENU:
            self._finish()

    def draw(self, painter: Painter) -> None:
        painter.rectangle(SCREEN, theme.SUMI, 0.65)
        painter.picture("ui/panel", _SHEET.grown(52, 36), theme.GOLD, 0.5)
        painter.picture("ui/panel", _SHEET.grown(50, 34), theme.NIGHT)
        heading = fitted(self._title, theme.BUTTON, _SHEET.width)
        painter.text(self._title, _SHEET.at(_SHEET.width / 2, 20), heading, theme.GOFUN, Align.CENTRE)
        painter.paragraph(self._about, _SHEET.moved(0, 46)._replace(height=54), theme.BODY, theme.WASHI, Align.CENTRE)
        self._draw_field(painter)
        controls = self.controls()
        focused = self.focused(controls)
        for control in controls:
            if isinstance(control.id, tuple):
                self._draw_key(painter, control.box, control.id[1], control is focused)
        self.draw_buttons(painter)

    def _draw_field(self, painter: Painter) -> None:
        text = self.line.text
        style = fitted(text, theme.BUTTON, _FIELD.width - 80)
        written = Box.around(_FIELD.centre, measure(text, style), 34)
        painter.picture("ui/plaque", _FIELD, theme.WASHI)
        if self.line.untouched:
            painter.rectangle(written.grown(4, 0), theme.GOLD, 0.7)
        elif self.app.clock % (2 * _BLINK_SECONDS) < _BLINK_SECONDS:
            painter.rectangle(Box(written.right + 2, written.top, 2, written.height), theme.LACQUER)
        painter.text(text, _FIELD.centre, style, theme.SUMI, Align.CENTRE)
        hint = self._hint()
        at = _FIELD.at(_FIELD.width / 2, _FIELD.height + 22)
        painter.text(hint, at, fitted(hint, theme.SMALL, _SHEET.width), theme.MIST, Align.CENTRE)

    def _draw_key(self, painter: Painter, box: Box, key: str, focused: bool) -> None:
        if focused:
            painter.picture("ui/seal", box.grown(5), theme.LAMPLIGHT)
        painter.picture("ui/seal", box.grown(2), theme.LACQUER if focused else theme.SLATE)
        ink = theme.GOFUN if focused else theme.WASHI
        if key == " ":
            label = self.app.tr("typing.space")
            painter.text(label, box.centre, fitted(label, theme.SMALL, box.width - 10), ink, Align.CENTRE)
        else:
            painter.text(self._letter(key), box.centre, theme.MENU, ink, Align.CENTRE)

    def _hint(self) -> str:
        tr, device = self.app.tr, self.app.device
        if device is not Device.CONTROLLER:
            return tr("typing.hint.keyboard")
        erase, shift, done = (prompt(tr, device, i) for i in (Intent.COMMANDS, Intent.END_TURN, Intent.MENU))
        return tr("typing.hint.controller", erase=erase, shift=shift, done=done)

    def _letter(self, key: str) -> str:
        return key.upper() if self._capitals else key

    def _strike(self, key: str) -> None:
        self._add(self._letter(key))

    def _add(self, letters: str) -> None:
        if self.line.add(letters):
            self.app.sounds.effect("tick")
        elif len(self.line.text) == self.line.longest:
            self._object(self.app.tr("typing.too_long", count=self.line.longest))

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> None:
        text = self.line.text.strip()
        if why := self._objection(text):
            self._object(why)
        else:
            self.cancel()
            self._accept(text)

    def _object(self, why: str) -> None:
        self.app.sounds.effect("refuse")
        self.app.notice.show(why)
