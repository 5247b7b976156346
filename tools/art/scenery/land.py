"""Mountains, ground and sky."""

import numpy as np

from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import MIST, SUMI
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.screen import ALL, Screen


def mountain(c: Screen, ridge: str, colour: str, depth: float, alpha: float = 1, trees: int = 0) -> None:
    """Dark at the ridge, lost in mist at the foot, with axe-cut strokes down the faces."""
    p, layer, r = even(curves(ridge)[0], 500), c.layer(int(c.rng.integers(999))), c.rng
    p[:, 1] += 3.5 * noise(p[:, 0] / 45, p[:, 1] / 45, depth, True)
    layer.wash(np.vstack([p, (p[-1, 0], 730), (p[0, 0], 730)]), colour, 0.96, 2)
    for i in r.integers(8, 490, 70):
        lean, n = np.sign(p[i + 6, 1] - p[i - 6, 1]) * r.uniform(0.1, 0.6), r.uniform(25, 110)
        cut = (
            p[i]
            + np.array([(0, 0), (lean * 0.2, 0.3), (lean * 0.7, 0.55), (lean * 0.8, 1)]) * n
            + r.normal(0, 3, (4, 2))
        )
        layer.stroke(cut, r.uniform(6, 26), SUMI, 0.34, 0.66, 0.8, True)
    for i in range(0, 480, 24):
        layer.stroke(p[i : i + 34] + np.array([0, 1.5]), r.uniform(2, 7), SUMI, 0.6, 0.55, inside=True)
    for i in r.integers(0, 500, trees // 4):
        for x, y in p[np.clip(i + r.integers(-7, 7, 4), 0, 499)]:
            h = r.uniform(7, 20)
            layer.stroke(f"{x},{y + 4},{h * 0.42} {x},{y - h},0.4", 0, colour, dry=0.4)
    below = layer.y / 2 - blur(np.interp(layer.x[:1] / 2, *p.T), 30)
    layer.px *= (
        alpha * step(1.15, 0.1, below / depth + 0.12 * noise(layer.x / 400, layer.y / 110, depth, True))[..., None]
    )
    c.put(layer)


def moon(c: Screen, x: float, y: float, radius: float, colour: str = "#e6dfc6", seas: str = "#7d8282") -> None:
    c.glow(x, y, radius * 2.3, colour, 0.42)
    face = c.layer(8)
    face.wash(disc(x, y, radius), colour, 1, 1.5, 0.15)
    face.lay(ALL, step(-0.5, 1.4, noise(face.x / radius / 1.5, face.y / radius / 1.2, 6, True)) * 0.3, seas, True)
    face.glow(x - radius * 0.7, y + radius * 0.6, radius * 1.5, seas, 0.55, True)
    c.put(face)


def ground(c: Screen, edge: str, colour: str = "#101217", grass: float = 16) -> None:
    """A bank from `edge` down to the foot of the picture, fringed with grass of the given height."""
    p = curves(edge)[0]
    c.wash(np.vstack([p, (p[-1, 0], 750), (p[0, 0], 750)]), colour, 1, 3, 0.4)
    c.fur(p + np.array([0, 3]), (grass * 0.25, -grass), int(np.ptp(p[:, 0]) * 0.6), 1 + grass / 40, colour)


def trodden_path(c: Screen, spine: str, colour: str = MIST, alpha: float = 0.5) -> None:
    """Pools of light and level dry strokes along a spine of x,y,width points, so that the path lies flat and recedes."""
    p, sheen = even(curves(spine)[0], 30), c.layer()
    side = p[:, 2:] * (0.42, 0)
    sheen.fill(np.vstack([p[:, :2] + side, (p[:, :2] - side)[::-1]]), colour, alpha * 0.6)
    patches = step(-1.6, 1.2, noise(c.x / 170, c.y / 30, p[0, 0], True))
    sheen.px = blur(sheen.px, 9 * c.density) * patches[..., None]
    c.put(sheen)
    for x, y, w in p:
        x, y, half = x + c.rng.normal(0, w * 0.2), y + c.rng.normal(0, 2), min(w, 420) * c.rng.uniform(0.1, 0.3)
        c.stroke(
            f"{x - half},{y} {x},{y + c.rng.normal(0, 1)} {x + half},{y}",
            1.5 + min(w, 380) / 50,
            colour,
            alpha * c.rng.uniform(0.3, 0.9),
            0.58,
        )
    for x, y, w in p[c.rng.integers(4, 30, 12)]:
        c.wash(disc(x + c.rng.normal(0, w * 0.3), y, 1.5 + c.rng.random() * min(w, 240) / 40, 0.4), SUMI, 0.75, 1.5)
