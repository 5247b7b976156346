"""The window as the monkey handles it: its devices, and its loop."""

import random

from pyglet.input.base import Controller
from pyglet.input.controller import get_mapping
from pyglet.window import key, mouse

from game.ui.controls import Control
from game.ui.window import GameWindow
from tests.ui.devices import FakePad
from tools.trials.monkey.sketcher import Sketcher

FRAME = 0.1
PAINTS_ONE_IN = 200


class Hands:
    def __init__(self, window: GameWindow, dice: random.Random) -> None:
        self.window, self.app, self._dice = window, window.app, dice
        self.pad = FakePad()
        self.events = self.frames = self.painted = 0
        self._painter, self._sketcher = window.painter, Sketcher(window)
        self._controller: Controller | None = None
        self.plug_or_unplug()

    def send(self, event: str, *arguments: object) -> None:
        self.events += 1
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def tap(self, symbol: int, modifiers: int = 0) -> None:
        self.send("on_key_press", symbol, modifiers)
        if key.SPACE <= symbol <= key.ASCIITILDE:
            self.send("on_text", chr(symbol))
        elif symbol == key.BACKSPACE:
            self.send("on_text_motion", key.MOTION_BACKSPACE)
        self.send("on_key_release", symbol, modifiers)

    def place_of(self, control: Control) -> tuple[int, int]:
        x, y = self.window.viewport_now().to_real(control.box.centre)
        return round(x), round(y)

    def click(self, place: tuple[int, int], button: int = mouse.LEFT) -> None:
        self.send("on_mouse_press", *place, button, 0)
        self.send("on_mouse_release", *place, button, 0)

    def work(self, control: object, value: float) -> None:
        """A button or an axis of the pad, which reaches the game through pyglet's own mapping."""
        self.events += 1
        control.value = value

    def plug_or_unplug(self) -> None:
        self.events += 1
        if self._controller:
            self.window.controllers.on_disconnect(self._controller)
            self.pad, self._controller = FakePad(), None
        else:
            self._controller = Controller(self.pad, get_mapping(FakePad.GUID))
            self.window.controllers.on_connect(self._controller)

    def wait(self, frames: int, seconds: float = FRAME) -> None:
        for _ in range(frames):
            self.app.quitting = False
            self.window.dispatch_events()
            self.window.on_update(seconds)

    def draw(self) -> None:
        self.frames += 1
        self.painted += (paints := not self._dice.randrange(PAINTS_ONE_IN))
        self.window.painter = self._painter if paints else self._sketcher
        self.window.switch_to()
        self.window.on_draw()
