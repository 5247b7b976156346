"""The one map of named actions. Screens know these names and never a key or a button."""

from enum import StrEnum
from typing import NamedTuple


class Intent(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    END_TURN = "end_turn"
    COMMANDS = "commands"
    PREVIOUS = "previous"
    NEXT = "next"
    UNDO = "undo"
    THREATS = "threats"
    DECK = "deck"
    LOG = "log"
    SPEED = "speed"
    MENU = "menu"
    FULLSCREEN = "fullscreen"
    RELOAD = "reload"


class Device(StrEnum):
    MOUSE = "mouse"
    KEYBOARD = "keyboard"
    CONTROLLER = "controller"


class Binding(NamedTuple):
    """By pyglet's names. These are the usual ones: `bindings.py` has those in force."""

    keys: tuple[str, ...] = ()
    buttons: tuple[str, ...] = ()
    mouse: tuple[str, ...] = ()


BINDINGS = {
    Intent.UP: Binding(("UP", "W"), ("dpup",)),
    Intent.DOWN: Binding(("DOWN", "S"), ("dpdown",)),
    Intent.LEFT: Binding(("LEFT", "A"), ("dpleft",)),
    Intent.RIGHT: Binding(("RIGHT", "D"), ("dpright",)),
    Intent.CONFIRM: Binding(("ENTER", "SPACE", "NUM_ENTER"), ("a",), ("LEFT",)),
    Intent.CANCEL: Binding(("ESCAPE", "BACKSPACE"), ("b",), ("RIGHT",)),
    Intent.END_TURN: Binding(("E",), ("y",)),
    Intent.COMMANDS: Binding(("C",), ("x",)),
    Intent.PREVIOUS: Binding(("Q", "PAGEUP"), ("leftshoulder",)),
    Intent.NEXT: Binding(("TAB", "PAGEDOWN"), ("rightshoulder",)),
    Intent.UNDO: Binding(("Z",), ("lefttrigger",)),
    Intent.THREATS: Binding(("T",), ("righttrigger",)),
    Intent.DECK: Binding(("V",), ("back",)),
    Intent.LOG: Binding(("L",)),
    Intent.SPEED: Binding(("F",), ("rightstick",)),
    Intent.MENU: Binding(("P",), ("start",)),
    Intent.FULLSCREEN: Binding(("F11",)),
    Intent.RELOAD: Binding(("F5",), ("leftstick",)),
}

MOUSE_BUTTONS = {button: intent for intent, binding in BINDINGS.items() for button in binding.mouse}
DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}
