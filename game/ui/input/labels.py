"""The names of keys and buttons, for prompts."""

from game.text.translator import Translator
from game.ui.input.bindings import hands
from game.ui.input.intents import DIRECTIONS, Device, Intent


def name_of(tr: Translator, device: Device, name: str) -> str:
    """Of a key or a button, as it is marked."""
    if device is Device.CONTROLLER:
        return tr(shape if hands().shapes and (shape := f"button.shapes.{name}") in tr else f"button.{name}")
    if f"key.{name}" in tr:
        return tr(f"key.{name}")
    return name.removeprefix("user_key").replace("_", " ").strip(" ()").title()


def key_label(tr: Translator, intent: Intent) -> str:
    """Empty if it has none."""
    return "".join(name_of(tr, Device.KEYBOARD, key) for key in hands().keys.names[intent][:1])


def button_label(tr: Translator, intent: Intent) -> str:
    """Empty if it has none."""
    return "".join(name_of(tr, Device.CONTROLLER, button) for button in hands().buttons.names[intent][:1])


def prompt(tr: Translator, device: Device, intent: Intent) -> str:
    return button_label(tr, intent) if device is Device.CONTROLLER else key_label(tr, intent)


def steering(tr: Translator, device: Device) -> str:
    """What moves the focus."""
    if any(intent in hands().of(device).changes() for intent in DIRECTIONS):
        return " ".join(prompt(tr, device, intent) for intent in DIRECTIONS)
    return tr("button.dpad" if device is Device.CONTROLLER else "key.arrows")
