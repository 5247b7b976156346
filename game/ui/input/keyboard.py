"""The keyboard: intents by the bindings, or else letters, or a key to bind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyglet.window import key

from game.ui.gestures import Erased, Pasted, Struck, Typed
from game.ui.input.bindings import Layout, hands
from game.ui.input.dispatcher import Dispatcher
from game.ui.input.intents import Device, Intent

if TYPE_CHECKING:
    from game.ui.app import App

_USUAL = Layout(Device.KEYBOARD, {})
_NOT_LETTERS = ("UP", "DOWN", "LEFT", "RIGHT", "ENTER", "NUM_ENTER", "ESCAPE")
"""While text is typed these have their usual meaning, and no other key has any."""
_SYSTEM_MODIFIERS = key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS
_SYSTEM_KEYS = {key.LALT, key.RALT, key.LMETA, key.RMETA, key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS}


class Keyboard:
    def __init__(self, app: App, dispatcher: Dispatcher) -> None:
        self._app, self._dispatcher = app, dispatcher
        self._down: dict[int, Intent] = {}
        """What each key meant when it went down, since it may be rebound before it comes up."""
        self._typing = False
        """Whether the last key went down on a screen that takes text, and did not itself open it."""

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        top, name = self._app.top, key.symbol_string(symbol)
        self._typing = top.takes_text
        if top.takes_text and symbol == key.V and modifiers & key.MOD_ACCEL:
            self._app.receive(Pasted())
        elif modifiers & _SYSTEM_MODIFIERS or symbol in _SYSTEM_KEYS:
            return
        elif top.listening:
            self._app.receive(Struck(Device.KEYBOARD, name))
        elif intent := self._intent_of(name):
            self._down[symbol] = intent
            if intent is not Intent.FULLSCREEN:
                self._dispatcher.press(intent, Device.KEYBOARD)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        intent = self._down.pop(symbol, None)
        if intent is Intent.FULLSCREEN:
            # On release: the remade window would take a key that is still down for a new press.
            self._dispatcher.press(intent, Device.KEYBOARD)
        elif intent:
            self._dispatcher.release(intent)

    def on_text(self, text: str) -> None:
        if self._typing and text.isprintable():
            self._app.receive(Typed(text))

    def on_text_motion(self, motion: int) -> None:
        if self._typing and motion in (key.MOTION_BACKSPACE, key.MOTION_DELETE):
            self._app.receive(Erased())

    def _intent_of(self, name: str) -> Intent | None:
        if self._typing:
            return _USUAL.intent_of(name) if name in _NOT_LETTERS else None
        return hands().keys.intent_of(name)
