"""What gives a living body its roundness: graded shadow, combed paint, limbs, eyes, ears and a gripping hand."""

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas, Grade
from tools.art.brush.palette import GOFUN, SUMI
from tools.art.brush.paths import box, curves, disc, even, normals, run_lengths, tube

UMBER = "#22140f"


def shade(c: Canvas, spines: str, colour: str = SUMI, alpha: float = 0.6) -> None:
    """Bokashi: an edgeless band of tone along x,y,radius points, kept within earlier paint."""
    for spine in curves(spines):
        for x, y, radius in even(spine, int(run_lengths(spine)[-1] / spine[:, 2].mean() * 3) + 2):
            c.glow(x, y, max(radius, 2), colour, 1 - (1 - min(alpha, 0.99)) ** 0.42, True)


def overcast(c: Canvas, grade: Grade, alpha: float = 0.8) -> None:
    """Flood a head drawn about the origin with thin ink, deepest where `grade` starts."""
    c.wash(box(-220, -220, 440, 440), "#0e1014", alpha, 2, 0.8, grade, True)


def comb(
    c: Canvas, flow: str, count: int, length: float, width: float = 3, within: str = "", vary: float = 0.16
) -> None:
    """Drag the paint already laid along the `flow` curves in small flicks, making a pelt, plumage or coarse cloth."""
    rng, wet = c.rng, (c.px[..., 3] > 0.9).astype(np.uint8)

    def pixels(p: np.ndarray) -> np.ndarray:
        return np.asarray((p[:, :2] @ c.frame[:2, :2].T + c.frame[:2, 2]) * c.scale)

    if within:
        wet &= cv2.fillPoly(np.zeros_like(wet), [pixels(p).astype(np.int32) for p in curves(within, True)], (1,))
    spots = np.argwhere(wet)
    roots = spots[(rng.random(count) * len(spots)).astype(int)]
    guides = [pixels(even(p, 12)) for p in curves(flow)]
    posts, headings = np.vstack(guides), np.vstack([normals(g)[:, ::-1] * (1, -1) for g in guides])
    way = (((roots[:, None, ::-1] - posts) ** 2).sum(2) + 20) ** -2.0 @ headings
    angle = np.arctan2(way[:, 1], way[:, 0]) + rng.normal(0, 0.14, count)
    t, unit = np.linspace(0, 1, 6), c.scale * c.zoom
    along = (length * unit * rng.uniform(0.4, 1.2, (count, 1))) * (t - 0.2)
    bend = along * t * rng.normal(0, 0.13, (count, 1))
    half = width * unit * rng.uniform(0.25, 0.7, (count, 1)) * np.sin(np.pi * t**0.7)
    flicks = np.c_[along + 1j * (bend + half), (along + 1j * (bend - half))[:, ::-1]] * np.exp(1j * angle)[:, None]
    flicks = (flicks + (roots[:, 1] + 1j * roots[:, 0])[:, None]) * 2
    picked = c.px[roots[:, 0], roots[:, 1]]
    colours = np.clip(picked[:, :3] / picked[:, 3:] * rng.normal(1, vary, (count, 1)).clip(0.4, 1.35), 0, 0.94) * 255
    big = np.zeros((wet.shape[0] * 2, wet.shape[1] * 2, 4), np.uint8)
    for flick, colour in zip(flicks, colours, strict=True):
        cv2.fillPoly(big, [(np.c_[flick.real, flick.imag] * 8).astype(np.int32)], (*colour.tolist(), 255), shift=3)
    layer = cv2.resize(big, wet.shape[::-1], interpolation=cv2.INTER_AREA).astype(np.float32) / 255 * 0.88
    c.px[:] = layer + c.px * (1 - layer[..., 3:])


def flesh(c: Canvas, spines: str, colour: str, line: float = 4, tint: str = UMBER, dark: float = 0.6) -> None:
    """A limb round x,y,width points, its contour left open at both ends so that it grows out of the body."""
    for spine in curves(spines):
        c.form(tube(spine), colour, 0, dark, spine[:, 2].mean() * 0.35, tint)
        p = even(spine, 60)
        for side, weight in ((0.5, 1.2), (-0.5, 0.7)):
            c.stroke((p[:, :2] + normals(p) * p[:, 2:] * side)[6:], line * weight, dry=0.35)


def eye(
    c: Canvas, x: float, y: float, width: float, turn: float = 0, gape: float = 1, iris: str = SUMI, flip: bool = False
) -> None:
    """A narrow human eye sunk under its lid. The inner corner is on the right."""
    with c.at(x, y, turn, width / 32, flip):
        top, low = -5 * gape, 3.6 * gape
        c.glow(3, -2, 38, "#14100f", 0.8, True)
        c.fill(f"-16,0! -6,{top} 7,{top} 16,2! 4,{low} -7,{low}", "#b9b3a0")
        c.fill(disc(-4 if flip else 4, -1, 6, min(gape * 0.9, 1)), iris)
        c.stroke(f"18,3,1.5 8,{top},4 -6,{top},4.6 -21,1,1", 0, dry=0)
        c.stroke(
            f"-15,2,1 -5,{low + 1},1.8 12,{low},1 | -15,{top - 2},1 0,{top - 6},1.8 15,{top - 1},1", 0, UMBER, 0.8, 0
        )


def beast_eye(
    c: Canvas, x: float, y: float, width: float, iris: str, turn: float = 0, pupil: float = 8, flip: bool = False
) -> None:
    """An animal's almond eye in a black rim. The tear line runs down to the right."""
    with c.at(x, y, turn, width / 32, flip):
        c.glow(2, -1, 44, SUMI, 0.85, True)
        c.fill("-25,-3! -8,-10 9,-9 19,1 28,11! 8,9 -9,8")
        c.fill("-14,-3! -2,-6 10,-4 15,3! 4,6 -7,5", iris)
        c.stroke(f"2,-5,{pupil} 2,-1,{pupil} 2,1,{pupil * 0.8} | -16,-5,4 0,-6,7 15,-2,4", 0, dry=0)
        c.fill(disc(7, 0, 1.2), GOFUN)


def ear(c: Canvas, x: float, y: float, zoom: float, skin: str) -> None:
    with c.at(x, y, -8, zoom):
        c.form("12,-12 0,-24 -12,-18 -13,2 -4,18 4,28 13,22", skin, 0, 0.6, 6, UMBER)
        c.glow(3, 2, 13, UMBER, 0.9, True)
        c.stroke("10,-16 -2,-25 -14,-14 -10,10 4,28 | 4,-12 -5,-13 -5,2 3,12", 2.6, UMBER, dry=0.1)


def fist(c: Canvas, x: float, y: float, turn: float, zoom: float, skin: str, flip: bool = False) -> None:
    """A hand closed round an upright shaft at (x, y), with the wrist to the left."""
    with c.at(x, y, turn, zoom, flip):
        c.form(
            "-56,-9! -36,-14 -16,-26 4,-30! 22,-25 27,-15 24,-11! 30,-4 26,4! 28,11 22,18! 22,26 14,32 -2,31! -20,26 -38,20 -56,21!",
            skin,
            0,
            0.6,
            11,
            UMBER,
        )
        shade(c, "17,-22,12 19,0,12 12,26,11 | -44,18,12 -10,28,13", UMBER, 0.4)
        for knuckle in ((2, -21), (4, -6), (2, 9), (-2, 22)):
            c.glow(*knuckle, 8, GOFUN, 0.35, True)
        c.stroke("26,-11 15,-14 5,-13 | 27,4 16,1 5,2 | 22,18 12,16 2,16", 2.8, UMBER, dry=0.1)
        c.stroke("-34,-4 -18,-14 -4,-19 | -34,4 -18,-2 -4,-5 | -30,11 -16,9 -5,9", 1.6, UMBER, 0.45)
        c.form(tube("-30,-12,14 -16,-29,15 2,-36,13 17,-32,8"), skin, 0, 0.4, 5, UMBER)
        c.stroke(
            "-52,-10 -36,-18 -20,-37 2,-43 20,-34 | -10,-24 4,-29 22,-26 28,-12 | -52,22 -36,21 -4,32 18,30 28,8",
            3,
            dry=0.2,
        )
