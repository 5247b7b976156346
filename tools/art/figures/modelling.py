"""Soft shading for flesh, and the streaming of flame and smoke."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.fields import Arr
from tools.art.brush.paths import curves, even, normals, run_lengths


def smudge(c: Canvas, spines: str, colour: str, alpha: float = 0.6, inside: bool = True) -> None:
    """An edgeless stroke through x,y,radius points: hollow cheeks, sockets, the light on a brow."""
    for spine in curves(spines):
        for x, y, radius in even(spine, int(run_lengths(spine)[-1] / spine[:, 2].mean() * 3) + 2):
            c.glow(x, y, max(radius, 2), colour, alpha * 0.45, inside)


def flanks(spine: Arr, spread: float = 1) -> list[Arr]:
    """The two edges of a spine of x,y,width points, as guides for `hair`."""
    return [spine[:, :2] + normals(spine) * spine[:, 2:] * spread * side for side in (-0.5, 0.5)]


def stream(c: Canvas, spines: str, colours: tuple[str, ...], alpha: float = 0.9, dry: float = 0.5) -> None:
    """Frayed tongues of flame or smoke. Each colour is laid narrower and shorter than the one before."""
    for layer, colour in enumerate(colours):
        for spine in curves(spines):
            p = even(spine, 60)[: 60 - 13 * layer]
            p[:, 2] *= 0.68**layer * np.minimum(1, np.linspace(4, 0.05, len(p)))
            c.stroke(p, 0, colour, alpha * 0.85, dry)
            c.hair(flanks(p, 1.3), int(p[:, 2].max() * 0.4) + 6, 4.5, colour, alpha * 0.8, p[:, 2].max() * 0.16)
