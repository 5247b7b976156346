"""The keys and buttons of every intent, each of which can be changed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.bindings import FIXED_KEY, LastBindingError, hands
from game.ui.input.intents import BINDINGS, Device, Intent
from game.ui.input.labels import name_of
from game.ui.screen import Screen
from game.ui.screens.dialog import Confirmation, Dialog, Row

if TYPE_CHECKING:
    from game.ui.app import App

PATIENCE = 6
"""For how many seconds a key is waited for. A controller has no button to spare for giving up."""
_SHEET = Box(24, 24, 1232, 672)
_COLUMNS, _TOP, _HEIGHT = (64, 662), 150, 450
_NAME_WIDTH, _CELL_WIDTH, _CELL_PITCH = 190, 104, 124
_SLOTS = ((Device.KEYBOARD, 0), (Device.KEYBOARD, 1), (Device.CONTROLLER, 0))


class Slot(NamedTuple):
    intent: Intent
    device: Device
    place: int

    @property
    def bound(self) -> str:
        return "".join(hands().of(self.device).names[self.intent][self.place : self.place + 1])


def _corners() -> dict[Intent, Point]:
    rows = -(-len(BINDINGS) // len(_COLUMNS))
    return {
        intent: Point(_COLUMNS[index // rows], _TOP + index % rows * _HEIGHT / rows)
        for index, intent in enumerate(BINDINGS)
    }


class RebindingScreen(Screen):
    def controls(self) -> list[Control]:
        app, tr = self.app, self.app.tr
        cells = [
            self._cell(Slot(intent, *slot), Box(corner.x + _NAME_WIDTH + x * _CELL_PITCH, corner.y, _CELL_WIDTH, 32))
            for intent, corner in _corners().items()
            for x, slot in enumerate(_SLOTS)
        ]
        reset = Confirmation(app, "rebind.reset", lambda: app.change_settings(keys={}, buttons={}))
        return [
            *cells,
            Control("reset", Box(730, 622, 240, 40), partial(app.open, reset), Look.PLAQUE, tr("rebind.reset.yes")),
            Control("back", Box(1004, 622, 200, 40), self.cancel, Look.PLAQUE, tr("menu.back")),
        ]

    def draw(self, painter: Painter) -> None:
        if self.app.top is not self:
            return
        tr = self.app.tr
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.picture("ui/panel", _SHEET.grown(2), theme.GOLD, 0.5)
        painter.picture("ui/panel", _SHEET, theme.NIGHT)
        painter.text(tr("settings.controls"), Point(_COLUMNS[0], 78), theme.HEADING)
        for left in _COLUMNS:
            for words, x, width in (("rebind.keys", 0, _CELL_PITCH + _CELL_WIDTH), ("rebind.buttons", 2, _CELL_WIDTH)):
                at = Point(left + _NAME_WIDTH + x * _CELL_PITCH + width / 2, _TOP - 22)
                painter.text(tr(words), at, theme.BODY, theme.GOLD, Align.CENTRE, width=width + 16)
        for intent, corner in _corners().items():
            painter.text(tr(f"intent.{intent}"), corner.moved(0, 16), theme.Type(19), width=_NAME_WIDTH - 16)
        painter.paragraph(tr("rebind.about"), Box(_COLUMNS[0], 612, 630, 58), theme.BODY, theme.WASHI)
        self.draw_buttons(painter)

    def _cell(self, slot: Slot, box: Box) -> Control:
        app, fixed = self.app, slot.bound == FIXED_KEY
        label = name_of(app.tr, slot.device, slot.bound) if slot.bound else "—"
        press = partial(_object, app, "rebind.fixed") if fixed else lambda: app.open(Listening(app, slot))
        return Control(slot, box, press, Look.PLAQUE, label, dimmed=fixed)


class Listening(Dialog):
    """Waits for the key or button. Esc, the other device, the mouse or time gives up."""

    listening = expected = True

    def __init__(self, app: App, slot: Slot) -> None:
        super().__init__(app)
        self._slot, self._seconds = slot, float(PATIENCE)

    def title(self) -> str:
        return self.app.tr(f"intent.{self._slot.intent}")

    def text(self) -> str:
        return self.app.tr(f"rebind.press.{self._slot.device}")

    def rows(self) -> list[Row]:
        return [self.back_row()._replace(note=self.app.tr("rebind.seconds", count=int(self._seconds) + 1))]

    def update(self, seconds: float) -> None:
        self._seconds -= seconds
        if self._seconds <= 0:
            self.cancel()

    def hear(self, device: Device, name: str) -> None:
        self.cancel()
        if device is self._slot.device and name != FIXED_KEY:
            self._bind(name)

    def _bind(self, name: str) -> None:
        app, (intent, device, place) = self.app, self._slot
        tr, before, holder = app.tr, self._slot.bound, hands().of(device).intent_of(name)
        try:
            layout = hands().of(device).rebound(intent, place, name)
        except LastBindingError as error:
            _object(app, "rebind.needed", key=name_of(tr, device, name), intent=tr(f"intent.{error.intent}"))
            return
        if layout.intent_of(name) is not intent:
            _object(app, "rebind.unusable")
            return
        app.change_settings(**{"buttons" if device is Device.CONTROLLER else "keys": layout.changes()})
        app.sounds.effect("card_place")
        if holder and holder is not intent:
            said = "rebind.swapped" if before else "rebind.taken"
            keys = {"key": name_of(tr, device, name), "other": name_of(tr, device, before)}
            app.notice.show(tr(said, intent=tr(f"intent.{holder}"), **keys), seconds=4)


def _object(app: App, why: str, **values: object) -> None:
    app.sounds.effect("refuse")
    app.notice.show(app.tr(why, **values), seconds=4)
