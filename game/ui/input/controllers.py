"""Game controllers. Where there are none, or they cannot be opened, the game goes on without."""

from __future__ import annotations

import logging
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from game.ui.gestures import Struck, Unplugged
from game.ui.input.bindings import hands, hold_controller
from game.ui.input.dispatcher import Dispatcher
from game.ui.input.intents import Device, Intent
from game.ui.input.rumble import RUMBLES

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager
    from pyglet.math import Vec2

    from game.ui.app import App

# A stick must come well back before it counts as released, or it would chatter at the threshold.
STICK_PUSHED, STICK_RELEASED = 0.6, 0.35
_STICK = {"stickup": Intent.UP, "stickdown": Intent.DOWN, "stickleft": Intent.LEFT, "stickright": Intent.RIGHT}
"""It cannot be rebound."""
_BEARS_SHAPES = re.compile(r"\bps ?[1-5]\b|playstation|dualsh|dualsense|sony", re.IGNORECASE)
"""By name, since pyglet's own `type` knows one model, and raises on some systems."""

log = logging.getLogger(__name__)


class Controllers:
    def __init__(self, app: App, dispatcher: Dispatcher) -> None:
        self._app, self._dispatcher = app, dispatcher
        self._manager: ControllerManager | None = None
        self._in_hand: Controller | None = None
        self._leaning: dict[tuple[Controller, str], str] = {}
        """The way in which each stick, d-pad and trigger is pushed."""
        self._down: dict[str, Intent] = {}
        """What each button meant when it went down, since it may be rebound before it comes up."""

    def discover(self) -> None:
        try:
            from pyglet.input import ControllerManager  # the import itself fails with no display

            self._manager = ControllerManager()
            self._manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            connected = self._manager.get_controllers()
        except Exception as error:  # each platform's back end fails in its own way
            log.info("no controllers: %s", error)
            return
        for controller in connected:
            self.attach(controller)

    def attach(self, controller: Controller) -> bool:
        try:
            controller.open()
        except Exception as error:
            log.warning("the controller %s cannot be opened: %s", controller.name, error)
            return False
        controller.remove_handlers(self)  # some back ends bring the same object back
        controller.push_handlers(
            on_button_press=self.on_button_press,
            on_button_release=self.on_button_release,
            on_trigger_motion=self.on_trigger_motion,
            on_dpad_motion=self.on_dpad_motion,
            on_stick_motion=self.on_stick_motion,
        )
        return True

    def feel(self, sound: str) -> None:
        app, pad = self._app, self._in_hand
        if pad and app.settings.rumble and app.device is Device.CONTROLLER and (rumble := RUMBLES.get(sound)):
            try:
                (pad.rumble_play_strong if rumble.deep else pad.rumble_play_weak)(rumble.strength, rumble.seconds)
            except Exception as error:
                log.info("the controller %s cannot rumble: %s", pad.name, error)

    def on_connect(self, controller: Controller) -> None:
        said = "controller.connected" if self.attach(controller) else "controller.unusable"
        self._app.notice.show(self._app.tr(said))

    def on_disconnect(self, controller: Controller) -> None:
        with suppress(Exception):  # it is gone already
            controller.close()
        self._leaning = {source: way for source, way in self._leaning.items() if source[0] is not controller}
        if controller is self._in_hand:
            self._in_hand, app = None, self._app
            self._dispatcher.release()
            if app.device is Device.CONTROLLER:
                app.receive(Unplugged())

    def on_button_press(self, controller: Controller, button: str) -> None:
        if controller is not self._in_hand:
            self._in_hand = controller
            hold_controller(shapes=bool(_BEARS_SHAPES.search(controller.name or "")))
        if self._app.top.listening:
            if button not in _STICK:
                self._app.receive(Struck(Device.CONTROLLER, button))
        elif intent := _STICK.get(button) or hands().buttons.intent_of(button):
            self._down[button] = intent
            self._dispatcher.press(intent, Device.CONTROLLER)

    def on_button_release(self, controller: Controller, button: str) -> None:
        if intent := self._down.pop(button, None):
            self._dispatcher.release(intent)

    def on_trigger_motion(self, controller: Controller, trigger: str, pull: float) -> None:
        self._lean(controller, trigger, {trigger: pull})

    def on_dpad_motion(self, controller: Controller, vector: Vec2) -> None:
        self._lean(controller, "dpad", _pushes("dp", vector))

    def on_stick_motion(self, controller: Controller, stick: str, vector: Vec2) -> None:
        if stick == "leftstick":
            self._lean(controller, stick, _pushes("stick", vector))

    def _lean(self, controller: Controller, source: str, pushes: dict[str, float]) -> None:
        """The strongest push is a button, held for as long as it lasts."""
        before = self._leaning.get((controller, source))
        if before and pushes[before] >= STICK_RELEASED:
            return
        if before:
            self.on_button_release(controller, self._leaning.pop((controller, source)))
        if pushes[strongest := max(pushes, key=pushes.__getitem__)] >= STICK_PUSHED:
            self._leaning[controller, source] = strongest
            self.on_button_press(controller, strongest)


def _pushes(prefix: str, vector: Vec2) -> dict[str, float]:
    ways = {"up": vector.y, "down": -vector.y, "left": -vector.x, "right": vector.x}
    return {prefix + way: push for way, push in ways.items()}
