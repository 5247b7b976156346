"""Houses, halls, walls and bridges."""

from itertools import pairwise

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import EMBER, MIST, SUMI
from tools.art.brush.paths import box, curves, even
from tools.art.scenery.buildings import post, roof


def farmhouse(c: Canvas, x: float, y: float, zoom: float, lit: bool = True, thatch: str = "#2e2c28") -> None:
    """Under a steep thatch, about 230 wide."""
    with c.at(x, y, c.rng.normal(0, 0.8), zoom):
        c.form(box(-88, -54, 176, 56), "#38342e", 2, 0.9, 16, SUMI)
        c.stroke("-86,-50,5 -86,2,5 | -40,-50,4 -40,2,4 | 8,-50,4 8,2,4 | 86,-50,5 86,2,5", 0, dry=0.2)
        c.fill(box(-36, -40, 40, 42))
        if lit:
            c.glow(46, -24, 70, EMBER, 0.4)
            c.fill(box(24, -38, 44, 26), "#e8b468")
            c.stroke("35,-38,1.6 35,-12,1.6 | 46,-38,2.4 46,-12,2.4 | 57,-38,1.6 57,-12,1.6", 0, dry=0)
        c.form("-116,-44! -80,-92 -52,-142! 0,-138 52,-142! 82,-92 116,-44! 0,-40", thatch, 2.5, 0.9, 22, SUMI)
        c.hair("-50,-140 -80,-92 -114,-44 | 0,-138 0,-90 0,-40 | 50,-140 82,-92 114,-44", 110, 1.5, MIST, 0.2, 2, 0.4)
        c.stroke("-62,-146,8 0,-141,11 62,-146,8 | -114,-44,4 0,-41,7 114,-44,4", 0, dry=0.25)


def pagoda(c: Canvas, x: float, y: float, zoom: float, colour: str) -> None:
    """Five storeys in silhouette, about 270 tall."""
    with c.at(x, y, 0, zoom):
        for storey in range(5):
            eave, half = -36 - storey * 38, 62 - storey * 6
            c.fill(box(-half * 0.42, eave, half * 0.84, 40), colour)
            sweep = (
                f"{-half},{eave - 9}! {-half / 2},{eave - 8} 0,{eave - 22}! {half / 2},{eave - 8} {half},{eave - 9}!"
            )
            c.fill(f"{sweep} {half * 0.6},{eave + 2} {-half * 0.6},{eave + 2}", colour)
        c.stroke("0,-204,4 0,-274,1.4", 0, colour, dry=0)
        for ring in range(-220, -256, -7):
            c.stroke(f"-5,{ring},2 5,{ring},2", 0, colour, dry=0)


def hall(c: Canvas, x: float, y: float, zoom: float, timber: str = "#4a2018", light: str = EMBER) -> None:
    """A temple hall with a lamp somewhere inside, about 400 wide."""
    with c.at(x, y, 0, zoom):
        c.fill(box(-140, -110, 280, 100), "#120e10")
        c.glow(0, -52, 90, light, 0.6)
        for bar in range(-132, 136, 8):
            c.stroke(f"{bar},-108,2.6 {bar},-14,2.6", 0, dry=0.1)
        for pillar in (-140, -84, -30, 30, 84, 140):
            post(c, pillar, -116, -10, 11, timber)
        c.form(box(-172, -16, 344, 18), "#24222a", 2, 0.8, 6, SUMI)
        c.stroke("-168,-36,3 -34,-36,3 | 168,-36,3 34,-36,3", 0, timber, dry=0.3)
        roof(c, 0, -104, 200, 96)


def stone_wall(c: Canvas, left: float, right: float, top: float, foot: float, size: float, colour: str) -> None:
    """Dry-laid boulders, no two alike."""
    r = c.rng
    c.fill(box(left, top, right - left, foot - top), "#0e0f12")
    for upper, lower in pairwise(np.linspace(top, foot, max(2, round((foot - top) / size) + 1))):
        joints = np.cumsum(r.uniform(0.9, 2.1, int((right - left) / size) + 2)) * size
        for a, b in pairwise([left, *(left + joints[joints < right - left - size * 0.7]), right]):
            corners = np.array([(a + 1, upper + 1), (b - 1, upper + 1), (b - 1, lower - 1), (a + 1, lower - 1)])
            corners += r.normal(0, size * 0.07, (4, 2))
            rounded = [p * w + q * (1 - w) for p, q in pairwise([*corners, corners[0]]) for w in (0.87, 0.13)]
            c.form(np.array(rounded), colour, 0, r.uniform(0.65, 1.15), size * 0.3, SUMI)


def arched_bridge(
    c: Canvas, left: float, right: float, water: float, rise: float, colour: str, size: float = 1
) -> None:
    deck = even(
        curves(f"{left},{water - 8 * size} {(left + right) / 2},{water - rise} {right},{water - 8 * size}")[0], 41
    )
    for x, y in deck[4:-3:4]:
        c.stroke(f"{x - 6 * size},{y},{4 * size} {x - 9 * size},{water},{5 * size}", 0, colour, dry=0.15)
        c.stroke(f"{x + 6 * size},{y},{4 * size} {x + 9 * size},{water},{5 * size}", 0, colour, dry=0.15)
        tie = (y + water) / 2
        c.stroke(f"{x - 16 * size},{tie},{3 * size} {x + 16 * size},{tie},{3 * size}", 0, colour, dry=0.1)
    for lift, width in ((0, 11), (14, 2.2), (24, 3.4)):
        c.stroke(np.c_[deck - (0, lift * size), np.full(41, width * size)], 0, colour, dry=0.14)
    for index, (x, y) in enumerate(deck):
        tall, wide = (36, 5) if index % 8 == 0 else (24, 2.4)
        c.stroke(f"{x},{y},{wide * size} {x},{y - tall * size},{wide * size}", 0, colour, dry=0.1)


def watchtower(c: Canvas, x: float, y: float, zoom: float, colour: str = SUMI) -> None:
    """A fire lookout with its bell, about 260 tall."""
    with c.at(x, y, 1.5, zoom):
        c.stroke(
            "-34,0,6 -16,-228,4 | 34,0,6 16,-228,4 | -30,-186,6 30,-186,6 | -28,-202,2 28,-202,2", 0, colour, dry=0.1
        )
        for low in (0, 62, 124):
            a, b = 34 - low * 0.08, 29 - low * 0.08
            ties = f"{-a},{-low},2.4 {b},{-low - 62},2.4 | {a},{-low},2.4 {-b},{-low - 62},2.4"
            c.stroke(f"{ties} | {-b},{-low - 62},3 {b},{-low - 62},3", 0, colour, dry=0.1)
        c.fill("-40,-226! -14,-238 0,-256! 14,-238 40,-226! | -6,-208! -4,-222 4,-222 6,-208!", colour)
