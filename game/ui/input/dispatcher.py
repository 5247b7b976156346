"""Passes intents on, and repeats a direction while it is held."""

from collections.abc import Callable

from game.ui.input.intents import DIRECTIONS, Device, Intent

REPEAT_DELAY = 0.38
REPEAT_INTERVAL = 0.11


class Dispatcher:
    def __init__(self, receive: Callable[[Intent, Device], None]) -> None:
        self._receive = receive
        self._held: tuple[Intent, Device] | None = None
        self._until_repeat = 0.0

    def press(self, intent: Intent, device: Device) -> None:
        self._held = (intent, device) if intent in DIRECTIONS else None
        self._until_repeat = REPEAT_DELAY
        self._receive(intent, device)

    def release(self, intent: Intent | None = None) -> None:
        """With no intent, whatever is held."""
        if self._held and intent in (None, self._held[0]):
            self._held = None

    def update(self, seconds: float) -> None:
        if self._held:
            self._until_repeat -= seconds
            if self._until_repeat <= 0:
                self._until_repeat = REPEAT_INTERVAL
                self._receive(*self._held)
