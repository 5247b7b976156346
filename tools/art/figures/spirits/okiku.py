"""The maid who counts plates."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, ONIBI, SUMI
from tools.art.brush.paths import curves, disc, even, normals

PORTRAIT = (8, 99, 250)

COBALT, SKIN, COLD = "#24427a", "#dfe6e2", "#24384a"


def okiku(size: int) -> Figure:
    """Nine plates climb out of a well in one hook, wound with wet hair; the head on the end is still counting."""
    f = Figure(
        "okiku", size, ONIBI, {"plates": (12, 0, 14), "head": (-16, 0, 0), "hair": (14, 0, 0), "fire": (-20, 0, 0)}
    )
    c = f.part("shaft")
    c.fill(disc(390, 744, 206, 0.22), "#06080a")
    c.stroke("180,744 250,706 400,696 540,708 600,744", 26, "#5c625c", dry=0.35)
    c.glow(400, 720, 150, ONIBI, 0.4)
    c = f.part("hair", (640, 220), "head", 14)
    c.hair(
        "680,180 560,200 560,340 600,520 570,700 | 700,260 660,340 680,460 700,600 670,800",
        260,
        3.4,
        stray=12,
        short=0.5,
    )
    c = f.part("plates", (410, 770), sway=5)
    spine = even(curves("420,750 350,630 240,520 200,380 260,240 390,170 520,180 600,230")[0], 81)
    side = normals(spine)
    c.hair([spine + side * k for k in (-120, 0, 110)], 200, 4, stray=26, short=0.3)
    c.hair([(spine + side * k)[::-1] for k in (-84, 0, 70)], 340, 4, stray=18, short=0.5)
    for i in range(9):
        (x, y), (nx, ny) = spine[3 + i * 9], side[3 + i * 9]
        with c.at(x, y, np.degrees(np.arctan2(ny, nx)) + c.rng.normal(0, 9), 0.86 + 0.02 * i):
            _plate(c, i in (2, 6))
    c.hair(
        [(spine + side * k * np.sin(np.linspace(0, 11, 81))[:, None])[::-1] for k in (50, 76)],
        26,
        2.6,
        stray=8,
        short=0.7,
    )
    c = f.part("well")
    c.form("176,744! 260,778 390,788 520,778 604,744! 612,920! 390,940 168,920!", "#666a62", 0, 1, 50, SUMI)
    c.stroke("176,748 260,782 390,792 520,782 604,748", 20, "#b8bcb0", 0.8, 0.55)
    c.stroke(
        "172,800 280,836 420,842 608,804 | 170,866 300,896 450,898 610,866 | 260,786 256,832 | 420,794 424,842 | 540,780 544,824 | 330,842 326,898 | 490,836 496,894 | 220,822 216,878",
        8,
        dry=0.4,
    )
    c.splatter(400, 850, 240, 140, 6, "#14201a", 0.7, True)
    c.fade((400, 880, 400, 970))
    c.fur("110,924 200,930 | 580,930 740,920", (16, -110), 50, 4, "#14201a")
    c = f.part("head", (620, 240), "plates")
    with c.at(700, 310, 14, 1.3):
        c.form("0,-84 -48,-56 -58,0 -46,54 -14,96 14,110 36,86 54,40 58,0 54,-52 28,-80", SKIN, 2, 0.5, 18, COLD)
        c.wash("-70,-90 70,-90 70,40 -70,40", "#0e161c", 0.9, 4, 0.3, (0, -70, 0, 10), True)
        c.glow(-16, 8, 50, "#080c14", 1.3, True)
        c.glow(40, 8, 38, "#080c14", 1.3, True)
        c.stroke("-44,34 -28,54 -22,84 | 56,36 44,54 40,76", 18, COLD, 0.55, 0.2, -0.9, True)
        c.fill("-32,10! -18,5 -3,7! -16,13 | 28,7! 40,5 52,9! 40,12", "#f4f0e0")
        c.stroke("-14,4,6 -14,7,6 | 43,4,5 43,7,5", 0, dry=0)
        c.hair("-28,14 -28,40 -22,80 | -12,14 -12,40 -8,70", 6, 3, "#080c14", 0.8, 1.5, 0.4)
        c.hair("36,14 36,40 34,70 | 46,14 46,40 42,60", 4, 3, "#080c14", 0.8, 1.5, 0.4)
        c.stroke("15,10 20,36 26,50! 14,54", 2.2, alpha=0.7)
        c.fill("-4,80! 6,73! 13,75! 19,72! 29,78! 21,86 7,87", "#2a2440")
        c.stroke("-7,82,1 12,79,4.4 31,79,1", 0, dry=0)
        c.stroke("10,-64,12 6,-40,6 12,-14,2 11,-4,4", 0, "#4c0c0c", dry=0)
        c.hair(
            "16,-66 -34,-52 -52,10 -36,110 -10,220 | 16,-108 -60,-96 -96,-10 -80,100 -50,200",
            230,
            3.4,
            stray=6,
            short=0.5,
        )
        c.hair("10,-68 48,-52 62,0 70,70 96,170 | 4,-108 60,-86 80,-14 90,60 116,150", 130, 3.2, stray=6, short=0.4)
        c.hair("12,-70 -10,-20 -20,60 0,170 | 0,-70 -40,-20 -40,70 -10,190", 16, 1.8, stray=8)
        c.hair("4,-84 -46,-70 -72,0 | 0,-100 -60,-80 -84,0", 12, 1.3, "#8fa3ad", 0.5)
    c = f.part("fire", (700, 420), "head", 18)
    c.hair(
        "700,416 790,470 880,440 890,350 950,260 | 700,420 780,500 920,490 940,380 970,330", 40, 4, ONIBI, 0.36, 14, 0.4
    )
    with c.at(830, 680, 20, 0.72):
        c.glow(0, 0, 190, ONIBI, 0.45)
        c.form(
            "-100,0 -70,-50 -10,-70! -26,-20! -4,4! -30,30! -20,68! -74,46 | 24,-60! 84,-40 114,10! 60,0! 30,16! 8,-14! | 30,44! 64,28! 104,40! 70,84 20,100!",
            "#d0e8ec",
            3,
            0.5,
            14,
            COBALT,
        )
    return f.soak(0.34, (160, 900, 560, 400))


def _plate(c: Canvas, cracked: bool) -> None:
    c.glow(0, 26, 110, SUMI, 0.7, True)
    c.form(disc(0, 0, 92, 0.62), "#e6e6da", 3.4, 0.65, 16, COLD)
    c.stroke(disc(0, 0, 76, 0.6), 12, COBALT, 0.9, 0.5)
    c.stroke(disc(0, 4, 48, 0.58), 3, COBALT, 0.9, 0.3)
    c.stroke("-30,16 -6,4 8,-12 28,-14 | -6,4 16,10", 4, COBALT)
    c.splatter(6, -2, 24, 12, 7, COBALT)
    c.glow(-70, 30, 100, "#101820", 0.7, True)
    if cracked:
        c.stroke("60,-42,6 30,-14,4! 36,8,3! 4,52,1", 0, dry=0)
        c.hair("30,-14 0,-10 -60,-14 | 36,8 0,10 -70,10", 6, 5, BLOOD, 0.8, 2, 0.4, True)
