"""What every screen is: a list of controls, one of them focused, worked by intents or by the pointer."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

from game.ui.controls import Control, Look, neighbour
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.input.intents import DIRECTIONS, Device, Intent
from game.ui.parts.buttons import draw_button

if TYPE_CHECKING:
    from game.ui.app import App

DRAG_DISTANCE = 10
PRESS_SECONDS = 0.18


class Screen:
    backdrop: str | None = None
    """None for one that lies over the screen beneath it."""
    expected = False
    """Whether it is the second half of a gesture, which a practised player answers at once."""
    watched = False
    """Whether a replay is showing it. It then gets no input, and draws only the buttons that are choices."""
    takes_text = False
    """Whether letter keys write, through `type_in`, instead of giving intents."""
    listening = False
    """Whether every key and button comes to `hear`, by its name, instead of giving an intent."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.focus: Hashable = None
        self.dragged: Hashable = None
        self.pointer = Point(0, 0)
        self._pressed: tuple[Control, Point] | None = None
        self._struck: tuple[Hashable, float] = (None, -math.inf)

    def controls(self) -> list[Control]:
        """In drawing order. The first has the focus until another is given it."""
        raise NotImplementedError

    def draw(self, painter: Painter) -> None:
        self.draw_buttons(painter)

    def update(self, seconds: float) -> None:
        pass

    def cancel(self) -> None:
        self.app.close(self)

    def take_over_from(self, earlier: Screen) -> None:
        """Called when it replaces a screen of the same place."""

    def let_go(self) -> None:
        """The pointer's release will go elsewhere, or mean nothing."""
        self._pressed = self.dragged = None

    def shortcut(self, intent: Intent) -> None:
        """An intent that is neither a direction, confirm nor cancel."""

    def hear(self, device: Device, name: str) -> None:
        pass

    def type_in(self, letters: str) -> None:
        pass

    def erase(self) -> None:
        pass

    def paste(self) -> None:
        pass

    def pick_up(self, source: Hashable) -> None:
        pass

    def drop(self, source: Hashable, target: Hashable) -> None:
        """`target` is None for a drop on nothing."""

    def focused(self, controls: list[Control] | None = None) -> Control:
        controls = controls or self.controls()
        return next((control for control in controls if control.id == self.focus), controls[0])

    def back_button(self) -> Control:
        return Control("back", Box(1030, 650, 200, 42), self.cancel, Look.PLAQUE, self.app.tr("menu.back"))

    def draw_buttons(self, painter: Painter) -> None:
        controls = self.controls()
        focused = self.focused(controls) if self.app.top is self or self.watched else None
        for control in controls:
            if self.watched and control.look in (Look.GRAND, Look.LINK):
                continue
            if control is focused:
                draw_button(painter, control, focused=True, age=self.app.focus_age, sunk=self._sunk(control))
            elif control.look is not Look.CUSTOM:
                draw_button(painter, control, focused=False)

    def press(self, control: Control) -> None:
        """What a screen draws itself, it also gives its own sound."""
        self._struck = control.id, self.app.clock
        if control.look is not Look.CUSTOM and not control.dimmed:
            self.app.sounds.effect("back" if control.id == "back" else "press")
        control.press()

    def _sunk(self, control: Control) -> float:
        if self._pressed and self._pressed[0].id == control.id:
            return 1
        struck, when = self._struck
        return max(0, 1 - (self.app.clock - when) / PRESS_SECONDS) if struck == control.id else 0

    def _move_focus(self, control: Control) -> None:
        if control.id != self.focus:
            self.app.sounds.effect("hover")
        self.focus = control.id

    def on_intent(self, intent: Intent) -> None:
        if intent in DIRECTIONS:
            controls = self.controls()
            origin = self.focused(controls)
            self.focus = origin.id
            self._move_focus(neighbour(controls, origin, DIRECTIONS[intent]) or origin)
        elif intent is Intent.CONFIRM:
            self.press(self.focused())
        elif intent is Intent.CANCEL:
            self.let_go()
            self.app.sounds.effect("back")
            self.cancel()
        else:
            self.shortcut(intent)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls()) if control.box.holds(point)), None)

    def on_pointer_move(self, point: Point) -> None:
        self.pointer = point
        if control := self.control_at(point):
            self._move_focus(control)
        if self._pressed and self.dragged is None:
            held, start = self._pressed
            if held.draggable and math.dist(start, point) > DRAG_DISTANCE:
                self.dragged = held.id
                self.pick_up(held.id)

    def on_pointer_down(self, point: Point) -> None:
        self.let_go()
        self.on_pointer_move(point)
        if control := self.control_at(point):
            self._pressed = control, point

    def on_pointer_up(self, point: Point) -> None:
        pressed, dragged, control = self._pressed, self.dragged, self.control_at(point)
        self.let_go()
        if dragged is not None:
            self.drop(dragged, control.id if control else None)
        elif pressed and control and control.id == pressed[0].id:
            self.press(control)
