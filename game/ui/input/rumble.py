"""What the hands feel. It follows the sound effects, so it too tells nothing of a hidden card."""

from typing import NamedTuple


class Rumble(NamedTuple):
    strength: float
    seconds: float
    deep: bool = False
    """On the heavy motor."""


RUMBLES = {
    "refuse": Rumble(0.35, 0.06),
    "block": Rumble(0.4, 0.08),
    "blow_light": Rumble(0.55, 0.1),
    "layer_break": Rumble(0.6, 0.1),
    "blow_heavy": Rumble(0.7, 0.2, deep=True),
    "king_hit": Rumble(1.0, 0.35, deep=True),
    "general_enters": Rumble(0.6, 0.7, deep=True),
    "ox_bell": Rumble(0.4, 0.8, deep=True),
    "fall": Rumble(0.8, 1.0, deep=True),
}
