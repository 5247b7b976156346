"""The names of keys and buttons, for prompts."""

from game.text.translator import Translator
from game.ui.input.intents import BINDINGS, Device, Intent


def key_label(tr: Translator, intent: Intent) -> str:
    key = BINDINGS[intent].keys[0]
    return tr(f"key.{key}") if f"key.{key}" in tr else key


def button_label(tr: Translator, intent: Intent) -> str:
    return "".join(tr(f"button.{button}") for button in BINDINGS[intent].buttons[:1])


def prompt(tr: Translator, device: Device, intent: Intent) -> str:
    return button_label(tr, intent) if device is Device.CONTROLLER else key_label(tr, intent)


def steering(tr: Translator, device: Device) -> str:
    """What moves the focus."""
    return tr("button.dpad" if device is Device.CONTROLLER else "key.arrows")
