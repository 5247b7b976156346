"""The flying bolt of cotton."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, MIST, RUST, SHU
from tools.art.brush.paths import curves, even, normals
from tools.art.modelling.limbs import limbs

PORTRAIT = (36, 74, 200)

CLOTH, FOLD = "#ebe6d4", "#262c38"


def ittan_momen(size: int) -> Figure:
    """One white ribbon whips across the sky and winds shut over the face of the man it lifts."""
    f = Figure(
        "ittan_momen", size, GOFUN, {"root": (6, 20, 0), "head": (30, 0, 0), "tail": (12, 0, 0), "hand": (-14, 0, 0)}
    )
    c = f.part("tail", (500, 560), sway=20)
    c.hair("62,820 70,890 140,950 | 118,820 140,880 250,920", 70, 4, "#a8a89e", 1, 12, 0.3)
    _ribbon(c, "330,690,8 220,690,70 110,740,80 90,840,56", "#a8a89e")
    _ribbon(c, "90,430,8 150,540,84 280,600,90 330,690,8", CLOTH)
    _ribbon(c, "220,120,8 120,190,76 70,310,84 90,430,8", "#a8a89e")
    _ribbon(c, "540,590,70 430,500,96 390,340,100 330,180,84 220,120,8", CLOTH)
    c = f.part("head", (600, 330), sway=8)
    _ribbon(c, "610,340,70 560,240,76 570,140,50 630,80,8", "#a8a89e")
    _ribbon(c, "630,80,8 730,84,84 830,150,120 880,260,124", CLOTH)
    c.hair("822,250 826,320 810,400 | 938,234 956,310 950,400", 110, 4, CLOTH, 0.95, 9, 0.3)
    for x, y, turn, zoom in ((836, 216, 24, 1), (900, 196, -56, 0.8)):
        with c.at(x, y, turn, zoom):
            c.glow(0, 0, 50, "#14141c", 0.85, True)
            c.stroke("-40,-4,1 -6,-2,11 30,3,1", 0, dry=0.2)
            c.glow(2, -1, 6, SHU, 1.5)
    c = f.part("man", (590, 500))
    c.wash("470,600 560,520 660,540 680,700 500,740", "#14161c", 1, 3)
    c.stroke(
        "560,560,110 540,700,170 490,840,150 420,960,60 | 640,600,70 640,740,110 580,900,70", 0, "#14161c", dry=0.45
    )
    c.stroke("650,620 660,740 610,860 | 560,720 530,830 470,920", 22, MIST, 0.5, 0.66)
    limbs(c, "470,660,34 430,750,22 420,800,16 412,850,20 400,886,3", "#a8a490", 3, 0.8)
    c.fade((540, 780, 480, 980))
    _ribbon(c, "450,720,50 560,730,76 690,660,50", "#c4c2b4")
    _ribbon(c, "456,600,50 570,660,76 696,690,46", CLOTH)
    _ribbon(c, "490,590,46 590,584,66 680,540,46", "#c4c2b4")
    with c.at(610, 420, -16, 1.2):
        c.form(
            "0,-112 -66,-86 -88,-16 -72,60 -36,124 16,142 56,110 70,50 88,26! 76,-10 74,-60 48,-100",
            CLOTH,
            3,
            0.75,
            26,
            FOLD,
        )
        c.wash("-56,-6 -34,-36 2,-34 4,-4 -24,16 | 34,-34 62,-36 72,-8 46,4", "#10121a", 0.85, 7, 0.2, inside=True)
        c.wash("-18,66 12,46 42,58 42,104 16,126 -12,106", "#10121a", 0.95, 6, 0.2, inside=True)
        c.stroke("-70,24 -44,56 -36,110", 30, FOLD, 0.6, 0.3, -0.8, True)
        c.stroke("18,-30,6 26,10,12 32,30,18 | -50,-44,4 -20,-52,10 10,-42,4", 0, CLOTH, 0.9, 0.2)
        c.stroke(
            "-86,-40 -10,-76 62,-84 | -88,0 -6,-34 76,-44 | -80,40 0,10 78,-4 | -74,50 -10,46 74,50 | -56,96 0,114 50,116",
            4,
            FOLD,
            0.8,
            0.5,
        )
        c.stroke("-60,70 10,78 66,66 | -50,94 10,92 60,84 | -70,-6 -20,-16 76,-20", 5, CLOTH, 0.55, 0.55)
        c.hair("-4,96 -2,130 6,190 | 34,96 36,130 46,180", 16, 5, BLOOD, 0.8, 2, 0.3, True)
        c.hair("-60,-84 -110,-80 -150,-40 | -84,-30 -116,-10 -136,40", 40, 2.6, stray=8)
    c = f.part("hand", (680, 640), "man")
    c.stroke("660,620,60 760,700,70 800,660,50 | 770,690,50 770,780,50 740,840,10", 0, "#14161c", dry=0.4)
    limbs(c, "796,670,34 780,600,22 750,556,18 730,536,36", "#b4ac94", 3, 0.8)
    limbs(
        c,
        "736,528,13 716,486,10! 684,478,5 | 726,534,13 692,506,10! 664,512,5 | 724,544,12 688,536,10! 666,550,5 | 744,530,11 744,492,9! 722,466,4",
        "#b4ac94",
        2.2,
        0.8,
    )
    return f.soak(0.32, (160, 900, 560, 400), ())


def _ribbon(c: Canvas, spine: str, colour: str) -> None:
    """A length of cloth between two twists."""
    p = even(curves(spine)[0], 60)
    left, right = (p[:, :2] + normals(p) * p[:, 2:] * k for k in (0.5, -0.5))
    c.form(np.vstack([left, right[::-1]]), colour, 0, 0.5, 18, FOLD)
    c.hair([left, right], 16, 3, FOLD, 0.4, 6, 0.4, True)
    c.hair([left[::-1], right[::-1]], 12, 5, FOLD, 0.35, 6, 0.3, True)
    for end in (p[0], p[-1]):
        if end[2] < 10:
            c.glow(end[0], end[1], 90, FOLD, 0.8, True)
    c.stroke(left, 8, dry=0.5)
    c.stroke(right[::-1], 4, dry=0.5)
    c.splatter(p[30, 0], p[30, 1], 50, 16, 5, RUST, 0.5, True)
