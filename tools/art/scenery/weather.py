"""Clouds, shafts of light, and the stains that damp leaves."""

import numpy as np

from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import Path
from tools.art.brush.screen import ALL, Screen


def clouds(c: Screen, y: float, depth: float, colour: str, alpha: float, rim: str | None = None) -> None:
    """Long wet streaks about the height `y`. `rim` lights them from below."""
    seed = c.rng.uniform(0, 99)
    field = noise(c.x / 900, (c.y + c.x * 0.05) / 170, seed, True) - 1.3 * ((c.y / 2 - y) / depth) ** 2
    body = step(-0.15, 0.1, field) * 0.55 + step(0.1, 1.2, field) * 0.45
    if rim:
        c.lay(ALL, blur(np.roll(body, round(7 * c.density), 0), 4 * c.density) * (1 - body) * alpha * 0.7, rim)
    c.lay(ALL, body * alpha, colour)


def shaft(c: Screen, outline: Path, colour: str, alpha: float, slant: float, top: float, foot: float) -> None:
    """Streaked light that falls from `top` and is gone by `foot`, moving `slant` across for each step down."""
    beam = c.layer()
    beam.fill(outline, colour, alpha)
    streaks = 0.7 + 0.3 * noise((c.x - c.y * slant) / 50, c.y / 2000, c.rng.uniform(0, 99))
    beam.px = blur(beam.px, 6 * c.density) * (np.clip(streaks, 0, 1) * step(foot, top, c.y / 2))[..., None]
    c.put(beam)


def weather(c: Screen, strength: float, colour: str = SUMI) -> None:
    """Damp blooms and rain runs over all that is painted, so that nothing built looks ruled."""
    seed = c.rng.uniform(0, 99)
    bloom, runs = noise(c.x / 170, c.y / 170, seed, True), noise(c.x / 26, c.y / 420, seed + 1, True)
    stain = 0.3 * step(0.2, 0.32, bloom) + 0.4 * step(-0.8, 1.6, bloom) + 0.4 * step(0, 2, runs)
    c.lay(ALL, stain * strength * (1 + 0.2 * noise(c.x / 2.4, c.y / 2.4)), colour, True)


def haze(c: Screen, colour: str, alpha: float) -> None:
    """Distance: pull all that is painted towards the colour of the air."""
    c.lay(ALL, np.full((1, 1), alpha), colour, True)
