"""Trees, bamboo, grass and flowers."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BLOOD, MIST, SHU, SUMI
from tools.art.brush.paths import curves, disc, even


def lily(c: Canvas, x: float, y: float, zoom: float) -> None:
    """Higanbana, the red flower of graveyards."""
    with c.at(x, y, c.rng.normal(0, 12), zoom):
        c.stroke("0,0,2 3,40,2.4 0,110,2.4", 0, "#39423a", dry=0.1)
        c.glow(0, -4, 44, SHU, 0.16)
        for turn in np.linspace(-105, 105, 9) + c.rng.normal(0, 9, 9):
            with c.at(0, 0, turn, c.rng.uniform(0.7, 1.1), turn > 0):
                c.stroke("0,0,0.8 0,-16,0.8 8,-29,0.5", 0, SHU, 0.9, 0)
                c.stroke("0,-2 2,-11 -2,-17 -7,-14", 2.6, SHU if c.rng.random() < 0.6 else BLOOD, dry=0.1)


def branch(c: Canvas, x: float, y: float, angle: float, length: float, width: float) -> None:
    """A dead plum bough: straight thrusts and sudden elbows."""
    turns = angle + c.rng.uniform(0.15, 0.5, 4) * np.array([1, -1, 1, -1]) * c.rng.choice((-1, 1))
    p = np.vstack(
        [(0, 0), np.cumsum(np.c_[np.cos(turns), np.sin(turns)] * c.rng.uniform(0.6, 1.4, (4, 1)), 0)]
    ) * length / 4 + (x, y)
    c.stroke(np.c_[p, np.linspace(width, width * 0.3, 5)], 0, dry=0.22)
    for i in (1, 2, 3, 4) if width > 2.2 else ():
        branch(
            c,
            p[i, 0],
            p[i, 1],
            angle + c.rng.normal(0, 0.75 if i < 4 else 0.2),
            length * c.rng.uniform(0.3, 0.55),
            width * (0.5 - i * 0.045),
        )


def bamboo(c: Canvas, x: float, foot: float, width: float, lean: float, colour: str, sheen: float = 0) -> None:
    """One culm that leaves the top of the picture, a stroke to each joint."""
    with c.at(x, foot, lean):
        y, half = 0.0, width / 2
        while y > -foot - 40:
            top = y - (50 + width * 4) * c.rng.uniform(0.85, 1.15)
            c.fill(
                f"{-half * 1.1},{y}! {-half * 0.9},{(y + top) / 2} {-half * 1.1},{top + 2}! {half * 1.1},{top + 2}! {half * 0.9},{(y + top) / 2} {half * 1.1},{y}!",
                colour,
            )
            if sheen:
                c.stroke(
                    f"{half * 0.4},{top + 8},{half * 0.8} {half * 0.35},{y - 8},{half * 0.5}",
                    0,
                    "#9db3a2",
                    sheen,
                    0.6,
                    0.5,
                )
            c.stroke(f"{-half * 1.3},{top - 1} 0,{top + 2} {half * 1.5},{top - 1}", 1.5 + width / 6, colour, dry=0.1)
            y = top


def bamboo_leaves(c: Canvas, x: float, y: float, zoom: float, colour: str = SUMI, flip: bool = False) -> None:
    with c.at(x, y, c.rng.normal(0, 12), zoom, flip):
        c.stroke("0,0,2 40,-14,1.6 96,-6,0.8", 0, colour, dry=0.1)
        for root in ((26, -11), (62, -14), (94, -6)):
            for turn in np.array([10, -28, -66]) + c.rng.normal(0, 12, 3):
                with c.at(*root, turn, c.rng.uniform(0.6, 1.1)):
                    c.stroke("0,2,0.6 1,20,8 0,40,6 -4,64,0.4", 0, colour, c.rng.uniform(0.7, 1), 0.16)


def pine(c: Canvas, trunk: str, crowns: list[tuple[float, float, float]], colour: str = SUMI) -> None:
    """A trunk of x,y,width points, with a bough reaching out to each flat crown (x, y, half width)."""
    spine = even(curves(trunk)[0], 60)
    c.stroke(spine, 0, colour, dry=0.2)
    c.stroke(spine * (1, 1, 0.4) + np.array([3, 0, 0]), 0, MIST, 0.2, 0.7)
    for x, y, half in crowns:
        sx, sy, width = spine[np.abs(spine[:, 1] - y - 34).argmin()]
        c.stroke(
            f"{sx},{sy},{width * 0.5} {(sx + x) / 2},{sy - 4},{width * 0.34}! {(sx + 3 * x) / 4},{y + 12},{width * 0.25}! {x},{y + 4},2",
            0,
            colour,
            dry=0.2,
        )
        c.wash(disc(x, y - 2, half * 0.9, 0.15), colour, 0.85, 7)
        for dx in c.rng.uniform(-1, 1, int(half / 2.4)):
            tx, ty = x + dx * half, y + 5 - c.rng.uniform(0, half * 0.3) * (1 - dx * dx)
            c.hair(
                f"{tx},{ty} {tx - 18},{ty - 5} | {tx},{ty} {tx},{ty - 17} | {tx},{ty} {tx + 18},{ty - 5}",
                30,
                1.1,
                colour,
                stray=3,
                short=0.8,
            )


def willow(c: Canvas, bough: str, drop: float, colour: str = SUMI, strands: int = 30) -> None:
    """A bough of x,y,width points and the curtain that arches out of it and hangs in the wind."""
    spine = even(curves(bough)[0], 60)
    c.stroke(spine, 0, colour, dry=0.25)
    for x, y, _ in spine[c.rng.integers(10, 60, strands)]:
        n, out = drop * c.rng.uniform(0.35, 1), c.rng.uniform(8, 44)
        twig = curves(
            f"{x},{y} {x + out * 0.5},{y - out * 0.3} {x + out},{y + n * 0.15} {x + out + n * 0.08},{y + n * 0.6} {x + out + n * 0.22},{y + n}"
        )[0]
        alpha = c.rng.uniform(0.45, 1)
        c.stroke(twig, 1.6, colour, alpha, 0.1)
        c.fur(twig[20:], (3, 16), int(n / 5), 2, colour, alpha)


def pampas(c: Canvas, x: float, y: float, zoom: float, plume: str = "#a9aca4") -> None:
    with c.at(x, y, 0, zoom):
        c.hair("0,0 -14,-60 -60,-84 | 0,0 2,-70 14,-120 | 0,0 24,-56 76,-64", 36, 2.2, stray=9)
        for turn in c.rng.normal(4, 13, 4):
            with c.at(0, 0, turn, c.rng.uniform(0.75, 1.15)):
                c.stroke("0,0,1.6 2,-80,1.3 12,-130,1", 0, dry=0)
                c.hair("10,-124 22,-154 52,-162 | 10,-122 26,-136 48,-126", 22, 1.3, plume, 0.7, 2)


def cedar(c: Canvas, x: float, foot: float, height: float, colour: str) -> None:
    """A spire of drooping tiers, for the distance."""
    with c.at(x, foot, c.rng.normal(0, 1.5), height / 100):
        c.stroke("0,4,3.4 0,-100,0.5", 0, colour, dry=0.1)
        c.wash("0,-98! 7,-66 15,-26! -15,-26! -7,-66", colour, 0.8, 2, 0.5)
        for y in np.linspace(-96, -26, 15):
            for side in (-1, 1):
                reach = side * (y + 104) * c.rng.uniform(0.18, 0.36)
                c.stroke(f"0,{y},3.6 {reach * 0.55},{y + 5},3.4 {reach},{y + 6},0.4", 0, colour, dry=0.42)


def trunk(c: Canvas, x: float, foot: float, width: float, lean: float, colour: str, sheen: float = 0.25) -> None:
    """A great cedar that leaves the top of the picture."""
    w = width / 2
    with c.at(x, foot, lean):
        top = -foot - 40
        c.fill(
            f"{-w * 1.9},8! {-w * 1.15},{-w * 1.2} {-w},{top * 0.4} {-w * 0.8},{top}! {w * 0.8},{top}! {w},{top * 0.4} {w * 1.15},{-w * 1.2} {w * 1.9},8!",
            colour,
        )
        c.stroke(
            f"{-w * 0.8},{top},{w * 0.3} {-w},{top * 0.4},{w * 0.3} {-w * 1.15},{-w},{w * 0.4} | {w * 0.8},{top},{w * 0.3} {w},{top * 0.4},{w * 0.3} {w * 1.15},{-w},{w * 0.4}",
            0,
            colour,
            dry=0.5,
        )
        bark = (
            f"{-w * 0.2},{top} {-w * 0.2},{top * 0.4} {-w * 0.3},0 | {w * 0.7},{top} {w * 0.9},{top * 0.4} {w * 1.2},0"
        )
        c.hair(bark, int(width * 0.5), 1.5, MIST, sheen, 2, 0.3, True)


def reeds(c: Canvas, x: float, y: float, zoom: float, colour: str = SUMI) -> None:
    with c.at(x, y, 0, zoom):
        for _ in range(9):
            with c.at(c.rng.normal(0, 16), 0, c.rng.normal(5, 7), c.rng.uniform(0.6, 1.1)):
                c.stroke("0,0,2.2 1,-80,1.7 9,-160,0.8", 0, colour, dry=0)
                c.hair("8,-152 16,-176 34,-182 | 8,-150 20,-160 32,-154", 12, 1.3, colour, 0.9, 2)
                for height in c.rng.uniform(-120, -30, 3):
                    reach = c.rng.choice((-0.7, 1)) * c.rng.uniform(24, 46)
                    c.stroke(
                        f"1,{height},1 {reach * 0.5},{height - 20},3.6 {reach},{height - 16},0.4", 0, colour, dry=0.1
                    )
