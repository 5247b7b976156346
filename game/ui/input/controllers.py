"""Game controllers. Where there are none, or they cannot be opened, the game goes on without."""

import logging
from typing import TYPE_CHECKING

from pyglet.math import Vec2

from game.ui.input.dispatcher import Dispatcher
from game.ui.input.intents import BUTTONS, Device, Intent

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager

# A stick must come well back before it counts as released, or it would chatter at the threshold.
STICK_PUSHED, STICK_RELEASED = 0.6, 0.35

log = logging.getLogger(__name__)


class Controllers:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._manager: ControllerManager | None = None
        self._leaning: dict[str, Intent | None] = {}
        self._pulled: set[str] = set()

    def discover(self) -> None:
        try:
            from pyglet.input import ControllerManager  # the import itself fails with no display

            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.attach, on_disconnect=self._on_disconnect)
            connected = self._manager.get_controllers()
        except Exception as error:  # each platform's back end fails in its own way
            log.info("no controllers: %s", error)
            return
        for controller in connected:
            self.attach(controller)

    def attach(self, controller: "Controller") -> None:
        try:
            controller.open()
        except Exception as error:
            log.warning("the controller %s cannot be opened: %s", controller.name, error)
            return
        controller.push_handlers(self)

    def on_button_press(self, controller: "Controller", button: str) -> None:
        if button in BUTTONS:
            self._dispatcher.press(BUTTONS[button], Device.CONTROLLER)

    def on_trigger_motion(self, controller: "Controller", trigger: str, pull: float) -> None:
        if pull >= STICK_PUSHED and trigger not in self._pulled:
            self._pulled.add(trigger)
            self.on_button_press(controller, trigger)
        elif pull < STICK_RELEASED:
            self._pulled.discard(trigger)

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._lean("dpad", vector)

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._lean(stick, vector)

    def _on_disconnect(self, controller: "Controller") -> None:
        self._leaning.clear()
        self._dispatcher.release()

    def _lean(self, source: str, vector: Vec2) -> None:
        pushes = {"dpup": vector.y, "dpdown": -vector.y, "dpleft": -vector.x, "dpright": vector.x}
        strength = {BUTTONS[button]: push for button, push in pushes.items()}
        before = self._leaning.get(source)
        if before and strength[before] >= STICK_RELEASED:
            return
        strongest = max(strength, key=strength.__getitem__)
        self._leaning[source] = now = strongest if strength[strongest] >= STICK_PUSHED else None
        if before:
            self._dispatcher.release(before)
        if now:
            self._dispatcher.press(now, Device.CONTROLLER)
