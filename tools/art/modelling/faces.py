"""Faces and their features."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BONE, GOFUN, SUMI
from tools.art.brush.paths import XY, disc
from tools.art.modelling.masses import mass
from tools.art.modelling.shading import UMBER, shadow, tone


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


def skull_ear(c: Canvas, skin: str) -> None:
    """The near ear of a `skull_face`."""
    with mass(c, "-46,-2 -58,-12 -69,-2 -65,22 -52,38 -44,26", tone(skin, -0.2), line=2.4):
        c.stroke("-52,0 -61,0 -58,16 -51,22", 5, alpha=0.8)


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


def glint(c: Canvas, points: list[XY], colour: str, size: float = 1) -> None:
    """Pinpoints of light, for eyes that show nothing else."""
    for x, y in points:
        c.glow(x, y, 15 * size, colour, 0.5)
        c.glow(x, y, 5.5 * size, tone(colour, 0.6), 1.8)


def ear(c: Canvas, x: float, y: float, zoom: float, skin: str) -> None:
    with c.at(x, y, -8, zoom):
        c.form("12,-12 0,-24 -12,-18 -13,2 -4,18 4,28 13,22", skin, 0, 0.6, 6, UMBER)
        c.glow(3, 2, 13, UMBER, 0.9, True)
        c.stroke("10,-16 -2,-25 -14,-14 -10,10 4,28 | 4,-12 -5,-13 -5,2 3,12", 2.6, UMBER, dry=0.1)
