"""The corpse bird."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, EMBER, MIST, SHU, SUMI
from tools.art.brush.paths import curves, disc, even
from tools.art.modelling.limbs import flesh
from tools.art.modelling.shading import overcast, shade

PORTRAIT = (6, 94, 250)
HIDE = "#4a4644"


def onmoraki(size: int) -> Figure:
    """A half-plucked black crane on a coffin tub, wings up like broken fans, a dead man's face on its crooked neck."""
    f = Figure(
        "onmoraki",
        size,
        EMBER,
        {"body": (6, 6, 0), "neck": (14, 0, 0), "head": (-22, 0, 0), "wings": (-24, 0, 0), "fire": (-8, 10, 0)},
    )
    c = f.part("tub")
    c.wash("130,220 400,120 560,360 620,620 420,760 150,640", MIST, 0.26, 30)
    c.form("320,812! 440,798 566,812! 550,950! 336,950!", "#7d7058", 5, 0.9, 28, SUMI)
    c.stroke("360,824 368,950 | 410,830 412,950 | 466,830 464,950 | 520,824 512,950", 4, dry=0.5)
    c.stroke("312,812,12 440,830,16 574,812,10 | 322,880,10 440,898,12 560,880,9", 0, dry=0.35)
    c.fade((440, 880, 440, 970))
    c = f.part("wings", (420, 520), "body", 5)
    _wing(c, "480,510 520,380 450,280 430,200", "360,480 270,320 270,140 420,30", 13)
    _wing(c, "430,540 350,430 250,390 190,300", "300,680 110,620 40,420 90,110", 19)
    c = f.part("body", (440, 800))
    c.stroke(
        "430,620,44 400,704,15! 436,808,11 | 470,620,44 540,680,15! 580,740,10 | 436,806,10 490,808,8 504,832,2 | 436,806,10 450,822,8 448,850,2 | 436,806,9 396,812,7 386,832,2 | 580,738,9 612,756,7 606,786,1 | 580,738,8 580,772,6 566,788,1",
        0,
        "#1d1b1e",
        dry=0.1,
    )
    c.stroke("406,708 438,800 | 540,676 580,732", 4, BONE, 0.7, 0.5)
    c.hair("360,560 260,620 150,730 | 400,630 320,700 260,810", 90, 7, stray=14)
    c.form("540,490 450,476 360,530 316,610 390,650 490,636 566,570", HIDE, 6, 0.9, 26, SUMI)
    shade(c, "480,560,50 530,550,40", "#a39a8c", 0.7)
    c.stroke("450,530 440,580 456,626 | 480,524 474,576 490,620 | 510,520 506,566 518,604", 9, dry=0.4, side=0.6)
    c.splatter(440, 570, 80, 120, 3, SUMI, 0.8, True)
    c.fur("520,490 440,482 350,540", (-70, 10), 80, 6)
    c.stroke("520,486,14 420,490,44 330,560,50 220,680,20", 0, dry=0.55)
    c = f.part("neck", (530, 530), "body")
    flesh(c, "520,540,76 596,490,52 590,400,40 556,300,36 586,214,36 650,216,40 686,270,48", "#6b645e", 6, SUMI, 0.85)
    for x, y in even(curves("600,480 590,400 556,300 586,214")[0], 13):
        c.stroke(f"{x - 18},{y} {x},{y + 5} {x + 18},{y - 2}", 3, alpha=0.7, inside=True)
    c.fur("570,400 540,300 570,206 640,196", (-40, -16), 44, 3)
    c.fur("540,510 590,520", (-16, 60), 50, 5)
    c = f.part("head", (680, 260), "neck")
    with c.at(706, 322, 13, 1.02):
        c.hair("-10,-96 -70,-70 -96,20 -90,150 | -40,-40 -60,20 -50,90 -40,190", 110, 3.4, stray=10)
        c.form(
            "-10,-100 -56,-80 -68,-25 -56,30 -36,74 -6,112 24,128 44,112 52,66 68,26 62,2 70,-20 62,-64 36,-92",
            "#d2d0bc",
            3,
            0.55,
            18,
            "#2a3030",
        )
        shade(c, "-10,-96,30 30,-88,26", BLOOD, 0.8)
        shade(c, "-34,36,16 -12,56,20 -4,90,12 | -46,-34,14 -44,0,14", "#151a1c", 0.75)
        shade(c, "-16,0,26 8,0,24 | 50,-2,17 58,-2,16", SUMI, 0.97)
        overcast(c, (-60, -30, 20, 30), 0.7)
        c.stroke("-34,8,2 -8,-5,14 22,-6,5 | 40,-6,4 56,-5,11 68,4,2 | -26,12,1 -4,16,4 16,10,1", 0, dry=0.2)
        for x in (0, 54):
            c.glow(x, 2, 10, EMBER, 0.6)
            c.fill(disc(x, 2, 3.4, 0.55), "#fff0c8")
        shade(c, "24,10,9 26,40,10 | 30,58,9 54,58,8", SUMI, 0.6)
        c.form("34,-8! 52,12 70,36 70,58! 52,50 36,48! 38,20", "#d2d0bc", 0, 0.4, 7, "#2a3030")
        c.stroke("36,-8,1 53,12,3 71,36,3.6 70,58,3! 52,50,3 36,50,4 24,46,3 28,36,1", 0, dry=0.1)
        c.fill("2,92! 14,70 32,65 48,72! 42,102 24,110")
        c.glow(30, 92, 26, EMBER, 0.8)
        c.stroke("20,68,5 21,78,4 | 30,66,5 30,75,4 | 40,68,5 39,79,3", 0, BONE, dry=0)
        c.stroke(
            "-30,-28 -4,-30 22,-22 | 28,-36 30,-14 | -26,-42 14,-52 56,-44 | 20,44 0,68 -2,100 | -26,22 -4,26 14,20",
            2.8,
            alpha=0.85,
        )
        c.hair("-30,-86 -56,-30 -52,60 | -46,-84 -72,-30 -70,80", 30, 2.4)
    c = f.part("fire", (716, 420), "head", 12)
    c.glow(810, 500, 150, EMBER, 0.4)
    c.hair("716,416 780,470 880,470 960,400 | 712,424 750,520 840,600 940,600", 70, 7, SHU, 0.8, 20, 0.45)
    c.hair("716,418 780,482 860,496 930,460 | 714,424 760,506 830,560 900,560", 50, 5, EMBER, 0.9, 14, 0.4)
    c.hair("716,420 770,484 840,510 | 714,424 760,496 820,536", 16, 3, "#fff0c8", 0.9)
    c.splatter(880, 520, 70, 24, 3.4, EMBER)
    return f.soak(0.35, (200, 820, 640, 380))


def _wing(c: Canvas, arm: str, tips: str, count: int) -> None:
    """A bare wing bone and what quills are left on it."""
    bone = even(curves(arm)[0], count)
    for i, (root, tip) in enumerate(zip(bone, even(curves(tips)[0], count), strict=True)):
        t = np.linspace(0, 1, 16)[:, None]
        quill = root + (tip + c.rng.normal(0, 12, 2) - root) * t + np.sin(t * np.pi) * (0, -16)
        if i % 6 != 3:
            c.stroke(np.c_[quill, np.interp(t, (0, 0.5, 0.85, 1), (34, 44, 24, 2))], 0, dry=0.42)
        c.stroke(quill, 3.4, "#a9a79a", 0.75, 0.35)
    c.stroke(np.c_[curves(arm)[0], np.linspace(44, 7, len(curves(arm)[0]))], 0, "#1d1b1e", dry=0.15)
    c.fur(arm, (-50, 10), 110, 6)
    c.stroke(curves(arm)[0] + (5, -3), 11, "#9c9488", 0.85, 0.5)
