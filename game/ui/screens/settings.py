"""Every setting on one sheet, with what the focused one does beside it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from components.terms import CardCopy
from game.saves.settings import LOUDEST, SPEEDS, TEXT_SIZES
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Device, Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.screen import Screen
from game.ui.screens.rebinding import RebindingScreen

T = TypeVar("T")

_SHEET = Box(90, 24, 1100, 672)
_FIRST_ROW, _PITCH, _GROUP_GAP = Box(270, 62, 520, 35), 43, 12
_VALUE_WIDTH, _ARROW_WIDTH, _PIP_PITCH = 260, 40, 16
_ASIDE, _BACK = Box(846, 130, 300, 0), Box(430, 626, 200, 38)
_GROUPS = {
    "screen": ("language", "text_size", "display", "effects", "speed"),
    "sound": ("music_volume", "effects_volume"),
    "comfort": ("shake", "flash", "red_tint"),
    "hands": ("rumble", "controls"),
}


def after(value: T, values: Sequence[T], steps: int = 1) -> T:
    """The next in a ring of settings."""
    return values[(values.index(value) + steps) % len(values)] if value in values else values[0]


class Dial(NamedTuple):
    field: str
    """Of `Settings`."""
    values: Sequence[object]
    name: Callable[[object], str]


def _places() -> dict[str, Box]:
    rows = [(group, name) for group, names in enumerate(_GROUPS.values()) for name in names]
    return {name: _FIRST_ROW.moved(0, row * _PITCH + group * _GROUP_GAP) for row, (group, name) in enumerate(rows)}


_PLACES = _places()


class SettingsScreen(Screen):
    def controls(self) -> list[Control]:
        app = self.app
        presses: dict[str, Callable[[], object]] = {name: partial(self._press, name) for name in self._dials()}
        presses["controls"] = lambda: app.open(RebindingScreen(app))
        rows = [
            Control(name, box, presses[name], Look.PLAQUE, app.tr(f"settings.{name}"), " ")
            for name, box in _PLACES.items()
        ]
        return [*rows, Control("back", _BACK, self.cancel, Look.PLAQUE, app.tr("menu.back"))]

    def on_intent(self, intent: Intent) -> None:
        """Left and right turn the focused dial."""
        if intent in (Intent.LEFT, Intent.RIGHT) and (name := str(self.focused().id)) in self._dials():
            self._turn(name, 1 if intent is Intent.RIGHT else -1, round_the_ring=not name.endswith("volume"))
        else:
            super().on_intent(intent)

    def draw(self, painter: Painter) -> None:
        if self.app.top is not self:
            return
        tr = self.app.tr
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.picture("ui/panel", _SHEET.grown(2), theme.GOLD, 0.5)
        painter.picture("ui/panel", _SHEET, theme.NIGHT)
        painter.text(tr("menu.settings"), Point(_ASIDE.left, 84), theme.HEADING)
        for group, names in _GROUPS.items():
            at = Point(_FIRST_ROW.left - 26, _PLACES[names[0]].centre.y)
            painter.text(tr(f"settings.group.{group}"), at, theme.NAME, theme.GOLD, Align.RIGHT, width=116)
        self.draw_buttons(painter)
        focused = self.focused().id
        for name, dial in self._dials().items():
            self._draw_dial(painter, name, dial, focused=name == focused)
        box = _value_box("controls")
        painter.text(tr("settings.controls.change"), box.centre, theme.BODY, theme.LAMPLIGHT, Align.CENTRE)
        self._draw_aside(painter, str(focused))

    def _dials(self) -> dict[str, Dial]:
        tr, texts = self.app.tr, self.app.catalog.texts

        def either(field: str, no: str = "settings.off", yes: str = "settings.on") -> Dial:
            return Dial(field, (False, True), lambda value: tr(yes if value else no))

        return {
            "language": Dial("language", list(texts), lambda _: tr("language.name")),
            "text_size": Dial("text_size", TEXT_SIZES, lambda size: tr(f"settings.text_size.{size}")),
            "display": either("fullscreen", "settings.windowed", "settings.fullscreen"),
            "effects": either("low_effects", "settings.effects.full", "settings.effects.low"),
            "speed": Dial("speed", SPEEDS, lambda speed: f"×{speed}"),
            **{name: Dial(name, range(LOUDEST + 1), str) for name in _GROUPS["sound"]},
            **{name: either(name) for name in (*_GROUPS["comfort"], "rumble")},
        }

    def _value(self, dial: Dial) -> object:
        """The language on show may have come from the command line."""
        return self.app.tr.language if dial.field == "language" else getattr(self.app.settings, dial.field)

    def _press(self, name: str) -> None:
        """The pointer can also turn a dial back by its left arrow, and set a volume by its pips."""
        box, is_volume = _value_box(name), name.endswith("volume")
        x = self.pointer.x - box.left
        if self.app.device is not Device.MOUSE or x < 0:
            self._turn(name, 1)
        elif is_volume and _ARROW_WIDTH <= x < _ARROW_WIDTH + LOUDEST * _PIP_PITCH:
            self._set(name, int((x - _ARROW_WIDTH) / _PIP_PITCH) + 1)
        else:
            self._turn(name, -1 if x < _ARROW_WIDTH else 1, round_the_ring=not is_volume)

    def _turn(self, name: str, steps: int, *, round_the_ring: bool = True) -> None:
        dial = self._dials()[name]
        value = self._value(dial)
        if round_the_ring or value != dial.values[-1 if steps > 0 else 0]:
            self._set(dial.field, after(value, dial.values, steps))

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})
        self.app.sounds.effect("blow_light" if field == "rumble" and value else "tick")

    def _draw_dial(self, painter: Painter, name: str, dial: Dial, *, focused: bool) -> None:
        box, value = _value_box(name), self._value(dial)
        ink = theme.GOFUN if focused else theme.ASH
        for mark, x in (("‹", _ARROW_WIDTH / 2), ("›", box.width - _ARROW_WIDTH / 2 + 4)):
            painter.text(mark, box.at(x, box.height / 2 - 2), theme.BUTTON, ink, Align.CENTRE)
        if not isinstance(value, int) or not name.endswith("volume"):
            room = box.width - 2 * _ARROW_WIDTH
            painter.text(dial.name(value), box.centre, theme.BODY, theme.LAMPLIGHT, Align.CENTRE, width=room)
            return
        for pip in range(LOUDEST):
            at, lit = box.at(_ARROW_WIDTH + (pip + 0.5) * _PIP_PITCH, box.height / 2), pip < value
            painter.picture("board/pip", Box.around(at, 14 if lit else 7), theme.LAMPLIGHT if lit else theme.SUMI)
        figure = box.at(_ARROW_WIDTH + LOUDEST * _PIP_PITCH + 14, box.height / 2)
        painter.text(str(value), figure, theme.BODY, theme.LAMPLIGHT, Align.CENTRE)

    def _draw_aside(self, painter: Painter, name: str) -> None:
        """With a card, on which the language and the size of the text can be judged."""
        tr, catalog = self.app.tr, self.app.catalog
        painter.picture("ui/rule", Box(_ASIDE.left, _ASIDE.top - 12, _ASIDE.width, 4), theme.LACQUER)
        if name in _PLACES:
            painter.text(tr(f"settings.{name}"), _ASIDE.at(0, 18), theme.NAME, theme.GOLD, width=_ASIDE.width)
            painter.paragraph(tr(f"settings.{name}.about"), _ASIDE.moved(0, 42)._replace(height=160), theme.BODY)
        if sample := next((card for card in catalog.cards.values() if card.is_spirit), None):
            box = Box.around(Point(_ASIDE.centre.x, 476), CARD_WIDTH * 1.6, CARD_HEIGHT * 1.6)
            draw_card(painter, tr, catalog, CardCopy(sample.id), box)


def _value_box(name: str) -> Box:
    row = _PLACES[name]
    return Box(row.right - _VALUE_WIDTH - 14, row.top, _VALUE_WIDTH, row.height)
