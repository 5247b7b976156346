"""Which key or button gives which intent, as the player has chosen. No choice can lock the player out."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pyglet.window import key

from game.ui.input.intents import BINDINGS, DIRECTIONS, Device, Intent

ESSENTIAL = (*DIRECTIONS, Intent.CONFIRM, Intent.CANCEL, Intent.MENU)
"""Each keeps a key and a button, whatever is rebound."""
FIXED_KEY = "ESCAPE"
"""It always cancels."""
_KEY_NAMES = {key.symbol_string(symbol) for symbol in vars(key).values() if isinstance(symbol, int)}
Chosen = Mapping[str, Sequence[str]]


class LastBindingError(Exception):
    """The key or button is the only one that an essential intent has."""

    def __init__(self, intent: Intent) -> None:
        super().__init__(intent)
        self.intent = intent


def _is_key(name: str) -> bool:
    """pyglet numbers the keys that it has no name for."""
    return name.isdigit() or name.startswith("user_key(") or name in _KEY_NAMES


class Layout:
    """The bindings of one device."""

    def __init__(self, device: Device, chosen: Chosen) -> None:
        """What is `chosen` comes from a file. If it would lock the player out, the usual bindings stand."""
        self.device = device
        self._usual = {
            intent: binding.buttons if device is Device.CONTROLLER else binding.keys
            for intent, binding in BINDINGS.items()
        }
        own = {intent: tuple(dict.fromkeys(chosen[intent])) for intent in self._usual if intent in chosen}
        taken = {name for names in own.values() for name in names}
        left = {intent: tuple(name for name in names if name not in taken) for intent, names in self._usual.items()}
        self.names = left | own if self._is_sound(left | own) else self._usual
        self._intents = {name: intent for intent, names in self.names.items() for name in names}

    def intent_of(self, name: str) -> Intent | None:
        return self._intents.get(name)

    def rebound(self, intent: Intent, slot: int, name: str) -> "Layout":
        """Whichever intent had `name` gets in exchange what stood in this slot."""
        names = {each: list(bound) for each, bound in self.names.items()}
        freed = names[intent][slot : slot + 1]
        if holder := self.intent_of(name):
            at = names[holder].index(name)
            names[holder][at : at + 1] = freed
        names[intent][slot : slot + 1] = [name]
        if holder in ESSENTIAL and not names[holder]:
            raise LastBindingError(holder)
        return Layout(self.device, {each.value: bound for each, bound in names.items()})

    def changes(self) -> dict[str, tuple[str, ...]]:
        """For the settings. What is left out follows the game's own bindings, as a later version may have them."""
        return {intent.value: names for intent, names in self.names.items() if names != self._usual[intent]}

    def _is_sound(self, bindings: Mapping[Intent, tuple[str, ...]]) -> bool:
        every = [name for names in bindings.values() for name in names]
        if self.device is Device.CONTROLLER:
            real = set(every) <= {name for names in self._usual.values() for name in names}
        else:
            real = bindings[Intent.CANCEL][:1] == (FIXED_KEY,) and all(map(_is_key, every))
        return real and len(set(every)) == len(every) and all(bindings[intent] for intent in ESSENTIAL)


class Hands(NamedTuple):
    """What the player plays with."""

    keys: Layout = Layout(Device.KEYBOARD, {})
    buttons: Layout = Layout(Device.CONTROLLER, {})
    shapes: bool = False
    """Whether the controller's buttons bear shapes instead of letters."""

    def of(self, device: Device) -> Layout:
        return self.buttons if device is Device.CONTROLLER else self.keys


_hands = Hands()


def hands() -> Hands:
    return _hands


def bind(keys: Chosen, buttons: Chosen) -> None:
    global _hands
    _hands = Hands(Layout(Device.KEYBOARD, keys), Layout(Device.CONTROLLER, buttons), _hands.shapes)


def hold_controller(*, shapes: bool) -> None:
    global _hands
    if shapes != _hands.shapes:
        _hands = _hands._replace(shapes=shapes)
