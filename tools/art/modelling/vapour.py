"""Flame, smoke and mist."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import MIST
from tools.art.brush.paths import curves, even, tube
from tools.art.modelling.strands import flanks


def stream(c: Canvas, spines: str, colours: tuple[str, ...], alpha: float = 0.9, dry: float = 0.5) -> None:
    """Frayed tongues of flame or smoke. Each colour is laid narrower and shorter than the one before."""
    for layer, colour in enumerate(colours):
        for spine in curves(spines):
            p = even(spine, 60)[: 60 - 13 * layer]
            p[:, 2] *= 0.68**layer * np.minimum(1, np.linspace(4, 0.05, len(p)))
            c.stroke(p, 0, colour, alpha * 0.85, dry)
            c.hair(flanks(p, 1.3), int(p[:, 2].max() * 0.4) + 6, 4.5, colour, alpha * 0.8, p[:, 2].max() * 0.16)


def haze(c: Canvas, drifts: str, colour: str = MIST, alpha: float = 0.3) -> None:
    """Low mist, smoke or breath along some spines."""
    for spine in curves(drifts):
        soft = spine[:, 2].max() * 0.2
        area, mask = c.mask([tube(spine)], soft * 3)
        x, y = c.x[area], c.y[area]
        wisps = noise(x / 150, y / 50, c.rng.uniform(0, 99), True)
        body = blur(mask, soft * c.scale) * (0.8 + 0.28 * wisps + 0.06 * noise(x / 2.2, y / 2.2))
        c.lay(area, step(0, 1, body) * alpha * 0.9, colour)
        c.stroke(spine * (1, 1, 0.6), 0, colour, alpha * 0.45, 0.85, 0.7)
