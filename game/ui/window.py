"""The arcade window. It turns device events into intents and pointer moves, and lends the app a painter."""

import arcade
from pyglet.window import mouse

from game.ui.app import App
from game.ui.geometry import HEIGHT, WIDTH, Point, Viewport
from game.ui.gestures import PointerDown, PointerMoved, PointerUp
from game.ui.gfx.painter import Painter
from game.ui.input.bindings import hands
from game.ui.input.controllers import Controllers
from game.ui.input.dispatcher import Dispatcher
from game.ui.input.intents import MOUSE_BUTTONS, Device, Intent
from game.ui.input.keyboard import Keyboard

LONGEST_FRAME = 0.1
_MOUSE_BUTTONS = {getattr(mouse, name): intent for name, intent in MOUSE_BUTTONS.items()}


class GameWindow(arcade.Window):
    def __init__(self, app: App) -> None:
        self.app = app
        self.dispatcher = Dispatcher(app.on_intent)
        self.keys, self.controllers = Keyboard(app, self.dispatcher), Controllers(app, self.dispatcher)
        # Antialiasing doubles the cost of a frame in software, and sprites have no edges that need it.
        super().__init__(WIDTH, HEIGHT, "Spiritboard", resizable=True, antialiasing=False, vsync=True)
        self.set_minimum_size(WIDTH // 2, HEIGHT // 2)
        self.painter = Painter(self)
        self._painted, self._prompted, self._pointer_shown = app.catalog, hands(), True
        app.read_clipboard, app.write_clipboard = self.get_clipboard_text, self.set_clipboard_text
        app.sounds.on_effect = self.controllers.feel
        self.controllers.discover()

    def on_update(self, delta_time: float) -> None:
        if self.app.quitting:
            arcade.exit()
            return
        if self.fullscreen != self.app.settings.fullscreen:
            self.set_fullscreen(self.app.settings.fullscreen)
        if self._pointer_shown != (shown := self.app.device is not Device.CONTROLLER):
            self._pointer_shown = shown
            self.set_mouse_visible(shown)
        seconds = min(delta_time, LONGEST_FRAME)
        self.dispatcher.update(seconds)
        self.app.update(seconds)

    def on_draw(self) -> None:
        settings, painter = self.app.settings, self.painter
        if self._painted is not self.app.catalog:
            self._painted = self.app.catalog
            painter.forget()
        if self._prompted is not hands():
            self._prompted = hands()
            painter.redraw()
        painter.low_effects, painter.shakes = settings.low_effects, settings.shake
        painter.flashes, painter.reddens = settings.flash, settings.red_tint
        painter.begin(self.viewport_now(), self.time)
        self.app.draw(painter)
        painter.end()

    def on_close(self) -> None:
        self.app.quitting = True

    def on_deactivate(self) -> None:
        self.dispatcher.release()

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        self.keys.on_key_press(symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.keys.on_key_release(symbol, modifiers)

    def on_text(self, text: str) -> None:
        self.keys.on_text(text)

    def on_text_motion(self, motion: int) -> None:
        self.keys.on_text_motion(motion)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.receive(PointerMoved(self._pointer(x, y)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.on_mouse_motion(x, y, dx, dy)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        intent = _MOUSE_BUTTONS.get(button)
        if intent is Intent.CONFIRM:
            self.app.receive(PointerDown(self._pointer(x, y)))
        elif intent:
            self.dispatcher.press(intent, Device.MOUSE)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if _MOUSE_BUTTONS.get(button) is Intent.CONFIRM:
            self.app.receive(PointerUp(self._pointer(x, y)))

    def viewport_now(self) -> Viewport:
        width, height = self.get_framebuffer_size()
        return Viewport(max(1, width), max(1, height))

    def _pointer(self, x: int, y: int) -> Point:
        viewport = self.viewport_now()
        density = viewport.width / max(1, self.width)
        return viewport.to_virtual(x * density, y * density)
