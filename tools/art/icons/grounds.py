"""What lies under each kind of card picture, and the last pass over it."""

from collections.abc import Callable

import numpy as np

from tools.art.brush.fields import Arr, blur, noise, step
from tools.art.brush.palette import GOLD, SUMI
from tools.art.brush.paths import box, disc
from tools.art.icons.sheet import Sheet

Paint = Callable[[Sheet], None]
SIZE = 560, 540
_ALL = np.s_[:, :]


def bare(paint: Paint, gloom: float = 0.42) -> Sheet:
    """The thing alone, for the card's paper to show behind."""
    c = Sheet(*SIZE, paint.__name__)
    paint(c)
    c.soak(gloom, (60, 560, 330, 200))
    return c


def on_night(paint: Paint) -> Arr:
    c = Sheet(*SIZE, paint.__name__)
    _cloud(c, "#0d1119", "#2f4856")
    paint(c)
    c.soak(0.26, (40, 580, 300, 240))
    return _framed(c)


def on_lacquer(thing: Sheet) -> Arr:
    c = Sheet(*SIZE, "lacquer")
    c.rng = thing.rng
    _cloud(c, "#140809", "#521712")
    with c.at(280, 266, c.rng.uniform(0, 360)):
        c.stroke(disc(0, 0, 216)[:82], 30, GOLD, 0.24, 0.66)
    c.lay(_ALL, np.roll(blur(thing.px[..., 3], 12), (12, -10), (0, 1)) * 0.85, SUMI)
    c.px = thing.px + c.px * (1 - thing.px[..., 3:])
    c.soak(0.3, (60, 560, 330, 200))
    return _framed(c)


def _cloud(c: Sheet, dark: str, light: str) -> None:
    cloud = noise(c.x / 240, c.y / 130, c.rng.uniform(0, 99), True)
    c.fill(box(0, 0, *SIZE), dark)
    c.lay(_ALL, step(400, 20, np.hypot(c.x - 300, c.y - 250) + 42 * cloud), light)


def _framed(c: Sheet) -> Arr:
    """Sunk into shadow at the edges, and cut a little short of the card's own."""
    margin = np.minimum(np.minimum(c.x, SIZE[0] - c.x), c.y)
    c.lay(_ALL, step(70, 0, margin + 10 * noise(c.x / 70, c.y / 70, 3, True)) * 0.55, SUMI)
    c.px[..., :3] *= (0.98 + 0.035 * noise(c.x / 2.6, c.y / 2.6))[..., None]
    return np.asarray(c.px * step(6, 12, margin)[..., None])
