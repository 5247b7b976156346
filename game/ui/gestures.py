"""All that reaches the app from outside, as data, so that a crash log can hold it and play it again."""

from components.base import Data
from game.ui.geometry import Point
from game.ui.input.intents import DIRECTIONS, Device, Intent


class _Gesture(Data, tag=True, array_like=True):
    pass


class Waited(_Gesture):
    seconds: float


class Intended(_Gesture):
    intent: Intent
    device: Device


class PointerMoved(_Gesture):
    point: Point


class PointerDown(_Gesture):
    point: Point


class PointerUp(_Gesture):
    point: Point


class Typed(_Gesture):
    letters: str


class Erased(_Gesture):
    pass


class Pasted(_Gesture):
    """What was pasted is the player's own affair."""


class Struck(_Gesture):
    """A key or a button, by its name, for a screen that listens for one."""

    device: Device
    name: str


class Unplugged(_Gesture):
    """The controller in use."""


Gesture = Waited | Intended | PointerMoved | PointerDown | PointerUp | Typed | Erased | Pasted | Struck | Unplugged


def device_of(gesture: Gesture) -> Device | None:
    match gesture:
        case Intended(device=device) | Struck(device=device):
            return device
        case PointerMoved() | PointerDown() | PointerUp():
            return Device.MOUSE
        case Typed():
            return Device.KEYBOARD
    return None


def may_act(gesture: Gesture) -> bool:
    """Whether an action of the player's can follow from it."""
    return isinstance(gesture, PointerDown) or (isinstance(gesture, Intended) and gesture.intent not in DIRECTIONS)
