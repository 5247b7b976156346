"""Moonlit flesh, cloth and straw, for people who are shown large against the night."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise

import cv2
import numpy as np

from tools.art.brush.canvas import Canvas, Grade
from tools.art.brush.fields import Arr, blur, noise, rgb, step
from tools.art.brush.palette import BONE, GOFUN, MIST, SUMI
from tools.art.brush.paths import XY, Path, curves, even, normals, tube

EVERYWHERE = np.s_[:, :]
MOON = np.array([0.56, -0.56, 0.61])
GLYPHS = (
    "-4,-3 4,-4 | -5,0 5,-1 | 0,-3 -1,2 -5,5 | 0,0 2,3 5,5",
    "-3,-3 3,-4 | -5,-1 5,-1 | 0,-6 0,5 | 0,0 -5,4 | 0,0 5,4",
    "-2,-5 -4,-1 | -3,-2 4,-3 | -3,1 3,1 | 0,-6 0,4 | -5,5 5,4",
    "0,-6 -5,-1 | 0,-5 5,-1 | -2,0 2,0 | -4,2 4,2 | 0,0 0,6 | -2,3 -4,5",
    "-3,-5 -5,0 | -3,-2 -3,5 | -1,-3 5,-4 | 2,-6 2,5 | 2,-1 -1,3 | 2,-1 5,3",
    "0,-6 1,-4 | -5,-3 5,-4 | 2,-3 0,2 -5,5 | -2,-2 1,3 5,5",
    "-4,-4 4,-5 | -5,-1 5,-2 | -4,2 4,1 | -2,-4 -2,2 | 2,-4 2,2 | -3,3 -4,5 | 0,3 0,5 | 3,3 5,5",
)


def tone(colour: str, amount: float) -> str:
    """A colour thinned towards shell white (amount > 0) or deepened towards ink (amount < 0)."""
    mixed = rgb(colour) + (rgb(GOFUN if amount > 0 else SUMI) - rgb(colour)) * abs(amount)
    return "#" + bytes((mixed * 255).astype(np.uint8)).hex()


def _shapes(path: Path) -> list[Arr]:
    """Closed outlines; a path whose points carry widths is the spine of one."""
    if not isinstance(path, str):
        return [path]
    return [tube(p) if p.split()[0].count(",") == 2 else curves(p, True)[0] for p in path.split("|")]


def _cover(c: Canvas, path: Path) -> Arr:
    cover = np.zeros(c.x.shape, np.float32)
    area, mask = c._mask(_shapes(path), 2)
    cover[area] = mask
    return cover


def _relief(c: Canvas, mask: Arr, area: tuple[slice, slice], swell: str, hollow: str) -> tuple[Arr, Arr]:
    """How much moonlight each pixel catches, and how many units it lies inside the edge."""
    inset = cv2.distanceTransform((mask > 0.5).astype(np.uint8), cv2.DIST_L2, 5)
    radius = max(float(inset.max()), 1)
    height = blur(np.sqrt(inset * (2 * radius - inset)), radius / 7) * 0.8
    sunk = np.zeros_like(mask)
    for paths, sign in ((swell, 1), (hollow, -1)):
        for spine in paths.split("|") if paths else ():
            width = curves(spine)[0][:, 2].max() * c.zoom * c.scale
            bump = blur(_cover(c, spine)[area], width * 0.24)
            height += sign * bump * width * 0.3
            sunk += bump * (sign < 0)
    dy, dx = np.gradient(height)
    lit = (MOON[2] - dx * MOON[0] - dy * MOON[1]) / np.sqrt(1 + dx * dx + dy * dy)
    return lit - 0.22 * sunk, blur(inset, 1.1) / c.scale


@contextmanager
def mass(
    c: Canvas,
    path: Path,
    colour: str,
    swell: str = "",
    hollow: str = "",
    line: float = 4,
    grain: float = 0.07,
    hem: float = 0,
) -> Iterator[None]:
    """A body shaded in tides of ink, with a broken contour. Marks made inside the block stay on it.

    `swell` and `hollow` are spines of muscle, bone and crease; `grain` is how far the bristles show; over the last
    `hem` units of its lower edge the brush runs dry.
    """
    cover, seed = _cover(c, path), c.rng.uniform(0, 99)
    left, top, w, h = cv2.boundingRect((cover > 0).astype(np.uint8))
    area = np.s_[max(top - 6, 0) : top + h + 6, max(left - 6, 0) : left + w + 6]
    x, y, mask = c.x[area], c.y[area], cover[area]
    tooth, cloud = noise(x / 2.2, y / 2.2), noise(x / 40, y / 55, seed, True)
    mask = step(0.25, 0.75, blur(mask, 1.1 * c.scale) + 0.1 * noise(x / 9, y / 9, seed, True) * (mask > 0))
    lit, inset = _relief(c, mask, area, swell, hollow)
    lit += grain * (noise((x + y * 0.3 + cloud * 2) / 3, y / 46, seed) * 0.7 + cloud * 0.7) + 0.03 * tooth
    shade = 0.24 * step(0.6, 0.55, lit) + 0.3 * step(0.3, 0.24, lit) + 0.44 * step(0.85, -0.15, lit)
    under, c.px = c.px, np.zeros_like(c.px)
    c.lay(area, np.ones_like(mask), colour)
    c.lay(area, step(0.72, 1, lit) * 0.55, tone(colour, 0.4))
    c.lay(area, shade, tone(colour, -0.93))
    # A thread of reflected light keeps the dark side from sinking into the backdrop.
    c.lay(area, step(0.1, -0.2, lit) * step(line + 9, line, inset) * step(-0.8, 1, cloud + tooth * 0.6) * 0.2, MIST)
    yield
    if line:
        weight = min(line, inset.max() * 0.2) * np.clip(
            0.75 + 0.55 * noise(x / 38, y / 38, seed + 3) + 0.07 * tooth, 0, 2
        )
        c.lay(area, step(1.3, -1.3, inset - weight) * step(0, 1.5, weight), SUMI)
    if hem:
        below = cv2.warpAffine(mask, np.array([[1, 0, 0], [0, 1, -hem * c.scale / 2]]), mask.shape[::-1])
        below = cv2.GaussianBlur(below, (1, 0), 0, sigmaY=hem * c.scale / 3)
        lanes = noise((x + y * 0.25) / 3.4, y / 90, seed) * 0.15 + noise((x + y * 0.25) / 16, y / 120, seed) * 0.13
        dried = step(0.42, 0.22, below + lanes + 0.05 * tooth)
        mask = mask * (1 - dried * step(0.9, 0.5, below) * step(top + h * 0.5, top + h * 0.75, y * c.scale))
    paint, c.px = c.px[area] * mask[..., None], under
    under[area] = paint + under[area] * (1 - paint[..., 3:])


def solid(
    c: Canvas, path: Path, colour: str, swell: str = "", hollow: str = "", line: float = 4, grain: float = 0.07
) -> None:
    """A `mass` with nothing drawn on it."""
    with mass(c, path, colour, swell, hollow, line, grain):
        pass


def shadow(c: Canvas, path: Path, alpha: float = 0.7, soft: float = 5, colour: str = SUMI) -> None:
    """A soft, grainy stain on earlier paint."""
    area, mask = c._mask(_shapes(path), soft * c.zoom * 3 + 2)
    x, y = c.x[area], c.y[area]
    grain = 1 + 0.09 * noise(x / 2.2, y / 2.2) + 0.08 * noise(x / 30, y / 30, 4, True)
    c.lay(area, blur(mask, soft * c.scale * c.zoom) * alpha * grain, colour, True)


def dusk(c: Canvas, grade: Grade, alpha: float = 0.9, colour: str = SUMI) -> None:
    """Darkness over earlier paint, deepest where `grade` starts."""
    t = c._ramp(EVERYWHERE, grade) + 0.07 * noise(c.x / 16, c.y / 70, 7, True) + 0.02 * noise(c.x / 2.2, c.y / 2.2)
    c.lay(EVERYWHERE, step(1, 0, t) * alpha, colour, True)


def drape(c: Canvas, folds: str, colour: str, width: float = 34) -> None:
    """Each fold is a dry pull of light, a wet pull of ink beside it, and a nail-headed line between them."""
    for fold in curves(folds):
        p = even(fold, 40)
        broad = width * c.rng.uniform(0.7, 1.3)
        across = normals(p) * np.sin(np.linspace(0.25, 2.6, 40))[:, None] * broad * 0.36
        side = 1 if normals(p).mean(0) @ MOON[:2] > 0 else -1
        c.stroke(p + across * side, broad * 1.2, SUMI, 0.72, 0.48, 0.85 * side)
        c.stroke(p - across * side, broad * 0.9, tone(colour, 0.3), 0.8, 0.6, -0.7 * side)
        c.stroke(p, 2.5 + broad * 0.1, dry=0.35)


def _pull_edges(c: Canvas, outline: Path, colour: str, width: float) -> None:
    """Loose strokes down both sides of a shape: heavy ink away from the moon, a dry glimmer towards it."""
    for shape in _shapes(outline):
        ring = even(shape, 120)[:, :2]
        ring = np.roll(ring, -ring[:, 1].argmin(), 0)
        lowest = ring[:, 1].argmax()
        dark, lit = sorted((ring[: lowest + 1], ring[lowest:][::-1]), key=lambda side: side[:, 0].mean())
        dark, lit = even(dark, 40), even(lit, 40)
        for stretch in (dark[1:20], dark[13:33]):
            eased = cv2.blur(stretch, (1, 5), borderType=cv2.BORDER_REPLICATE)
            c.stroke(eased + np.array([width * 0.1, 0]), width * 0.75, SUMI, 0.85, 0.56)
        c.stroke(dark[3:26] - (width * 0.14, 0), width * 0.2, tone(colour, 0.25), 0.55, 0.66)
        c.stroke(lit[2:24] - (width * 0.2, 0), width * 0.3, tone(colour, 0.45), 0.7, 0.64)


@contextmanager
def garment(c: Canvas, outline: Path, colour: str, folds: str, width: float = 34) -> Iterator[None]:
    """Hanging cloth. A pattern or stain painted inside the block lies under the folds."""
    with mass(c, outline, colour, line=3, grain=0.1, hem=width * 1.5):
        yield
        drape(c, folds, colour, width)
    _pull_edges(c, outline, colour, width)


def cloth(c: Canvas, outline: Path, colour: str, folds: str, width: float = 34) -> None:
    """A plain `garment`."""
    with garment(c, outline, colour, folds, width):
        pass


def fray(c: Canvas, pulls: str, colour: str) -> None:
    """Broad dry strokes that let a hem run out into the night."""
    c.stroke(pulls, 0, tone(colour, -0.55), 0.95, 0.6)
    c.stroke(pulls, 0, colour, 0.7, 0.8, 0.6)


def thatch(c: Canvas, guides: str, colour: str, count: int = 110, width: float = 4, stray: float = 7) -> None:
    """Straw or coarse hair in three loads: ink, colour and moonlight."""
    c.hair(guides, count, width * 2, tone(colour, -0.85), 1, stray, 0.75)
    c.hair(guides, count, width, tone(colour, -0.25), 0.9, stray, 0.55)
    c.hair(guides, count // 3, width * 0.7, tone(colour, 0.3), 0.9, stray * 1.4, 0.45)


def pole(c: Canvas, spine: str, colour: str = "#7a6244") -> None:
    """A shaft of wood or iron with a dry line of light along it."""
    for p in curves(spine):
        c.stroke(p, 0, tone(colour, -0.78), dry=0.08)
        c.stroke(np.c_[p[:, :2] + p[:, 2:] * (0.14, -0.14), p[:, 2] * 0.55], 0, colour, dry=0.36)


def cord(c: Canvas, path: str, width: float, colour: str) -> None:
    """Twisted rope."""
    for p in curves(path):
        c.stroke(np.c_[p, np.full(len(p), width + 3)], 0, dry=0.1)
        c.stroke(np.c_[p, np.full(len(p), width)], 0, colour, dry=0.25)
        twists = even(p, int(np.hypot(*np.diff(p, axis=0).T).sum() / max(width, 9)) + 2)
        for point, n in zip(twists, normals(twists) * width * 0.55, strict=True):
            slant = n + n[::-1] * (0.7, -0.7)
            c.stroke(np.array([point - slant, point + slant]), width * 0.3, alpha=0.7, dry=0.1)


def grip(
    c: Canvas, x: float, y: float, turn: float, zoom: float, skin: str, flip: bool = False, wrist: XY = (-66, 6)
) -> None:
    """A hand closed round an upright shaft at (x, y). `wrist` is where it meets the arm, in the hand's own frame."""
    with c.at(x, y, turn, zoom, flip):
        fist = "-32,-12 -12,-30 8,-36 20,-30! 8,-24! 24,-22 29,-10 28,4 24,17 16,29 0,30 -24,20"
        joint = f"{wrist[0]},{wrist[1]},24 {wrist[0] * 0.6},{wrist[1] * 0.6},28 -6,0,46"
        with mass(c, f"{fist} | {joint}", tone(skin, -0.08), "-4,-18,12 0,0,13 -4,20,10", line=0):
            c.stroke("27,-9 14,-12 3,-10 | 27,4 14,1 3,3 | 22,17 12,14 1,15 | 10,-24 -6,-22 -18,-12", 3.2, dry=0.1)
            c.stroke("20,-30 8,-36 -12,-30 | 26,14 16,29 0,30", 4)
            c.stroke("-8,-8 -20,-3 -32,0 | -8,8 -20,8 -32,8", 2.4, alpha=0.5)


def claw(c: Canvas, x: float, y: float, turn: float, zoom: float, skin: str, flip: bool = False) -> None:
    """A thin hand seen from the side, reaching right from its wrist at (x, y)."""
    with c.at(x, y, turn, zoom, flip):
        solid(c, "40,-6,13 74,-20,10 98,-14,8 114,-2,4 | 40,6,12 66,22,9 76,42,7 76,56,3", tone(skin, -0.25), line=1.5)
        hand = "-8,0,24 16,-2,27 44,-4,32 | 44,-10,14 80,-6,11 102,10,8 112,28,3 | 44,0,13 74,10,10 90,30,8 94,48,3 | 10,6,17 28,26,12 44,38,9 56,42,4"
        with mass(c, hand, skin, line=1.8):
            c.stroke("10,-6 32,-9 52,-9 | 12,0 32,0 52,2", 2, alpha=0.5)


def skull_face(c: Canvas, outline: str, skin: str, gaunt: float = 1) -> None:
    """The bones of a three-quarter face: eyes at (4, 0) and (57, 0), mouth about (38, 67), chin about (38, 100)."""
    dark = tone(skin, -0.92)
    with mass(c, outline, skin, "-14,-20,14 14,-19,20 40,-15,14 68,-20,14 | -26,24,14 -2,28,24 14,26,12", line=3):
        shadow(
            c,
            "-20,-6 -2,-13 24,-10 32,2 22,15 2,15 -14,9 | 46,-8 60,-13 76,-8 70,12 52,12",
            0.5 + 0.36 * gaunt,
            4,
            dark,
        )
        shadow(c, "-40,26 -16,42 8,44 8,62 2,88 -24,72 | 66,38 78,30 70,70 60,66", 0.66 * gaunt, 5, dark)
        shadow(c, "-22,-62 -20,-30 -30,0 -50,0 -54,-50", 0.4 * gaunt, 7, dark)
        shadow(c, "32,-4 38,14 44,38 56,48 44,57 22,50 24,26", 0.62, 2.5, dark)
        shadow(c, "22,82,4 38,81,10 52,80,4", 0.6, 2.5, dark)
        shadow(c, "39,-10,6 46,16,7 55,38,11 | -4,25,4 8,26,9 18,22,3 | 32,93,6 46,92,9", 0.75, 2, tone(skin, 0.45))
        c.stroke(
            "44,-4,1 52,18,2.4 63,40,3 54,48,3 | 46,48,2 38,46,6 31,47,2 | 31,35,1 26,42,2.6 30,48,1", 0, dark, dry=0.1
        )
        c.stroke("24,42 13,56 10,76 | -14,14 2,20 20,15", 3, dark, 0.75 * gaunt)


def stare(c: Canvas, white: str = BONE, far: bool = True, pupil: bool = True) -> None:
    """Narrow eyes under heavy lids, for a `skull_face`."""
    c.fill("-8,2! 4,-1 18,3! 6,7", white, 0.9)
    c.stroke("-16,2,1 2,-3,5 21,3,2 | 47,2,2 58,-3,4.5 71,0,1", 0, dry=0)
    if far:
        c.fill("51,3! 59,0 67,1! 60,6", white, 0.7)
    if pupil:
        c.stroke("9,-1,7 9,5,6 | 62,-1,5 62,4,4", 0, dry=0)


def glint(c: Canvas, points: list[XY], colour: str, size: float = 1) -> None:
    """Pinpoints of light, for eyes that show nothing else."""
    for x, y in points:
        c.glow(x, y, 15 * size, colour, 0.5)
        c.glow(x, y, 5.5 * size, tone(colour, 0.6), 1.8)


def ear(c: Canvas, skin: str) -> None:
    with mass(c, "-46,-2 -58,-12 -69,-2 -65,22 -52,38 -44,26", tone(skin, -0.2), line=2.4):
        c.stroke("-52,0 -61,0 -58,16 -51,22", 5, alpha=0.8)


def haze(c: Canvas, drifts: str, colour: str = MIST, alpha: float = 0.3) -> None:
    """Low mist, smoke or breath along some spines."""
    for spine in curves(drifts):
        soft = spine[:, 2].max() * 0.2
        area, mask = c._mask([tube(spine)], soft * 3)
        x, y = c.x[area], c.y[area]
        wisps = noise(x / 150, y / 50, c.rng.uniform(0, 99), True)
        body = blur(mask, soft * c.scale) * (0.8 + 0.28 * wisps + 0.06 * noise(x / 2.2, y / 2.2))
        c.lay(area, step(0, 1, body) * alpha * 0.9, colour)
        c.stroke(spine * (1, 1, 0.6), 0, colour, alpha * 0.45, 0.85, 0.7)


def lames(c: Canvas, top: str, bottom: str, rows: int, colour: str, lace: str, trim: str) -> None:
    """Rows of laced armour between two curves, each lapping the one below."""
    a, b = even(curves(top)[0], 31), even(curves(bottom)[0], 31)
    gap = float(np.hypot(*(b - a)[15])) / rows
    edges = [a + (b - a) * i / rows + c.rng.normal(0, 1.6, 2) for i in range(rows + 1)]
    flare = np.linspace(-1, 1, 31)[:, None] * (a[-1] - a[0]) / np.hypot(*(a[-1] - a[0])) * 5
    outline = (
        [e[0] + k * flare[0] for e in edges for k in (1, 0)],
        [e[-1] + k * flare[-1] for e in edges for k in (1, 0)],
    )
    with mass(c, np.vstack([a, outline[1], b[::-1], outline[0][::-1]]), colour, grain=0.14):
        for hi, lo in pairwise(edges):
            c.stroke((hi * 0.3 + lo * 0.7)[::-1], gap * 0.5, tone(colour, 0.45), c.rng.uniform(0.4, 0.8), 0.62)
            for j in range(2, 30, 2):
                laced = j in (6, 8, 22, 24) and c.rng.random() < 0.85
                c.stroke(
                    np.array([hi[j], lo[j]]), 6.5 if laced else 2.6, lace if laced else SUMI, 0.85 if laced else 0.55
                )
            c.stroke(np.c_[hi, np.full(31, gap * 0.36)], 0, SUMI, 0.9, 0.3)
    c.stroke(b[::-1], 7, trim, 0.9, 0.5)


def script(c: Canvas, columns: str, size: float, colour: str = SUMI, alpha: float = 0.9) -> None:
    """Columns of hurried, unreadable writing on earlier paint."""
    for column in curves(columns):
        for x, y in even(column, int(np.hypot(*np.diff(column, axis=0).T).sum() / (size * 1.2)) + 1):
            marks = [even(mark, 8) + c.rng.normal(0, 0.25, 2) for mark in curves(c.rng.choice(GLYPHS))]
            weight = np.linspace(0.16, 0.05, 8) * size
            area, mask = c._mask([tube(np.c_[p * size / 10 + (x, y), weight]) for p in marks], 2)
            c.lay(area, mask * alpha, colour, True)
