"""Still water, and what floats on it."""

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr, blur, noise, step
from tools.art.brush.palette import EMBER, MIST, SUMI
from tools.art.brush.screen import Screen


def mirrored(c: Screen, waterline: float, stretch: float = 1) -> Arr:
    """All that is painted above the line, upside down below it and broken by ripples."""
    x, y = c.x / 2, c.y / 2
    below = np.maximum(y - waterline, 0)
    ripple = noise(x / (50 + below * 0.3), np.log(below + 30) * 44, 3) * (1 + below * 0.035)
    u, v = (np.float32(a * c.density) for a in (x + ripple * 1.6, waterline - below / stretch + ripple * 0.6))
    image = cv2.remap(blur(c.px, 1.4), u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(image * step(waterline - 1, waterline + 2, y)[..., None])


def reflect(c: Screen, waterline: float, strength: float, stretch: float = 1) -> None:
    c.paste(mirrored(c, waterline, stretch) * strength, 0, 0)


def ripples(c: Canvas, left: float, right: float, top: float, foot: float, count: int, colour: str = MIST) -> None:
    for _ in range(count):
        nearness = c.rng.random() ** 1.6
        x, y, half = c.rng.uniform(left, right), top + (foot - top) * nearness, c.rng.uniform(14, 50) * (1 + nearness)
        c.stroke(f"{x - half},{y} {x},{y + 1} {x + half},{y}", 1 + 2 * nearness, colour, c.rng.uniform(0.15, 0.5), 0.5)


def floating_lantern(c: Canvas, x: float, y: float, zoom: float) -> None:
    """Set adrift for the dead, about 30 tall."""
    with c.at(x, y, c.rng.normal(0, 3), zoom):
        c.glow(0, -10, 70, EMBER, 0.34)
        for depth in range(7, 60, 6):
            off, half = c.rng.normal(0, 3), 14 - depth / 7
            c.stroke(f"{off - half},{depth} {off + half},{depth}", 3, EMBER, 0.75 - depth / 90, 0.3)
        c.form("-12,0! -13,-28! 3,-30! 13,-27! 12,0! 3,2!", "#dc9c50", 1.2, 0.6, 6, "#4a1c0c")
        c.glow(-1, -9, 15, "#fff4d4", 1.1)
        c.stroke("3,-30,1.2 3,2,1.4 | -18,1,4 3,4,5 18,0,4", 0, SUMI, dry=0.1)


def skiff(c: Canvas, x: float, y: float, zoom: float, flip: bool = False) -> None:
    """A ferry with a reed shelter, about 260 long."""
    with c.at(x, y, -2, zoom, flip):
        c.form("-62,-14! -54,-48 -20,-58 24,-54! 36,-14!", "#3a3628", 2, 0.9, 12, SUMI)
        c.hair("-52,-48 -60,-30 -62,-14 | -14,-58 -16,-34 -14,-14 | 24,-54 32,-34 36,-14", 60, 1.2, SUMI, 0.7, 1, 0.8)
        c.form("-124,-26! -50,-16 50,-18 140,-46! 104,-6 40,6 -70,6 -112,-2!", "#2a221c", 2.5, 0.9, 8, SUMI)
        c.stroke("-122,-25,2 -50,-15,3 50,-17,3 138,-45,1.5", 0, MIST, 0.55, 0.5)
        c.stroke("-84,-18,3 -150,-96,2", 0, dry=0.1)
