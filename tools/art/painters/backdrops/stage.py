"""The first and last coats that the backdrops share."""

import numpy as np

from tools.art.brush.fields import noise, step
from tools.art.brush.screen import ALL, BACKDROP_DENSITY, Screen


def night_paper(seed: int, colour: str = "#1c2027") -> Screen:
    c = Screen(1280, 720, seed, BACKDROP_DENSITY)
    c.paper(colour)
    return c


def finish_for_text(c: Screen, shadow: str = "#0e1015") -> Screen:
    """Sink all but the left third, because text, cards and buttons go there."""
    reach = np.hypot(c.x / 2 - 150, (c.y / 2 - 400) * 0.5) + 16 * noise(c.x / 300, c.y / 110, 3, True)
    c.lay(ALL, step(200, 520, reach) * 0.8, shadow)
    c.vignette(0.5)
    c.tooth()
    return c


def finish_for_battle(c: Screen) -> Screen:
    """Sink the foot for the hand of cards and the top strip for the meter."""
    c.dim((640, 550, 640, 410), 0.9)
    c.dim((640, 20, 640, 150), 0.55)
    c.vignette(0.55)
    c.tooth()
    return c
