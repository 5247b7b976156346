"""Hands that hold and hands that reach."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BONE, GOFUN, RUST
from tools.art.brush.paths import XY, tube
from tools.art.modelling.limbs import bone, limbs
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import UMBER, shade, tone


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


def bone_hand(c: Canvas, x: float, y: float, turn: float, zoom: float) -> None:
    with c.at(x, y, turn, zoom):
        for finger in (
            "-22,14 -72,52 -104,104 -92,150",
            "22,14 78,72 120,138 116,200",
            "12,20 38,98 62,182 44,246",
            "0,22 -2,104 0,196 -26,262",
            "-12,20 -40,96 -56,178 -84,226",
        ):
            a, b, d, e = (tuple(map(float, p.split(","))) for p in finger.split())
            limbs(
                c,
                f"{d[0]},{d[1]},21 {(d[0] + e[0]) / 2 + 6},{(d[1] + e[1]) / 2},14 {e[0]},{e[1]},2",
                BONE,
                4,
                0.6,
                RUST,
            )
            bone(c, b[0], b[1], d[0], d[1], 19)
            bone(c, a[0], a[1], b[0], b[1], 19)
        c.form("-32,-10! -4,-16! 28,-12! 34,16! 10,30! -14,24! -34,20!", BONE, 4, 0.6, 12, RUST)
        c.stroke("-8,-14 -4,4! -16,22 | -4,4 12,8! 30,2 | 12,8 10,28", 3.5)
