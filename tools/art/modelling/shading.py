"""Light and shadow laid over earlier paint."""

import numpy as np

from tools.art.brush.canvas import Canvas, Grade
from tools.art.brush.fields import blur, noise, rgb, step
from tools.art.brush.palette import GOFUN, SUMI
from tools.art.brush.paths import Path, box, curves, even, run_lengths, shapes

UMBER = "#22140f"


def tone(colour: str, amount: float) -> str:
    """A colour thinned towards shell white (amount > 0) or deepened towards ink (amount < 0)."""
    mixed = rgb(colour) + (rgb(GOFUN if amount > 0 else SUMI) - rgb(colour)) * abs(amount)
    return "#" + bytes((mixed * 255).astype(np.uint8)).hex()


def _band(c: Canvas, spines: str, colour: str, dab: float, inside: bool) -> None:
    for spine in curves(spines):
        for x, y, radius in even(spine, int(run_lengths(spine)[-1] / spine[:, 2].mean() * 3) + 2):
            c.glow(x, y, max(radius, 2), colour, dab, inside)


def smudge(c: Canvas, spines: str, colour: str, alpha: float = 0.6, inside: bool = True) -> None:
    """An edgeless stroke through x,y,radius points: hollow cheeks, sockets, the light on a brow."""
    _band(c, spines, colour, alpha * 0.45, inside)


def shade(c: Canvas, spines: str, colour: str = SUMI, alpha: float = 0.6) -> None:
    """A `smudge` on earlier paint whose dabs add up to `alpha`, however strong."""
    _band(c, spines, colour, 1 - (1 - min(alpha, 0.99)) ** 0.42, True)


def shadow(c: Canvas, path: Path, alpha: float = 0.7, soft: float = 5, colour: str = SUMI) -> None:
    """A soft, grainy stain on earlier paint."""
    area, mask = c.mask(shapes(path), soft * c.zoom * 3 + 2)
    x, y = c.x[area], c.y[area]
    grain = 1 + 0.09 * noise(x / 2.2, y / 2.2) + 0.08 * noise(x / 30, y / 30, 4, True)
    c.lay(area, blur(mask, soft * c.scale * c.zoom) * alpha * grain, colour, True)


def dusk(c: Canvas, grade: Grade, alpha: float = 0.9, colour: str = SUMI) -> None:
    """Darkness over earlier paint, deepest where `grade` starts."""
    t = c.ramp(np.s_[:, :], grade) + 0.07 * noise(c.x / 16, c.y / 70, 7, True) + 0.02 * noise(c.x / 2.2, c.y / 2.2)
    c.lay(np.s_[:, :], step(1, 0, t) * alpha, colour, True)


def overcast(c: Canvas, grade: Grade, alpha: float = 0.8) -> None:
    """Flood a head drawn about the origin with thin ink, deepest where `grade` starts."""
    c.wash(box(-220, -220, 440, 440), "#0e1014", alpha, 2, 0.8, grade, True)
