"""The thunder beast."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BONE,
    EMBER,
    GOFUN,
    SUMI,
)
from tools.art.brush.paths import curves, even
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb, thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (16, 36, 190)

PELT, BOLT = "#b4c2d2", "#ffd970"


def _bolts(c: Canvas, paths: str, width: float) -> None:
    for path in curves(paths):
        p = even(path, int(len(path) / 3))
        p += c.rng.normal(0, 8, p.shape)
        spine = np.c_[p, np.linspace(width, 1.5, len(p))]
        for x, y in p[::2]:
            c.glow(x, y, width * 4, BOLT, 0.16)
        c.stroke(spine, 0, BOLT, dry=0.05)
        c.stroke(spine * (1, 1, 0.45), 0, "#fffbe8", dry=0)


def raiju(size: int) -> Figure:
    """A bristling arch that pours head first out of a thundercloud, with the lightning showing through its ribs."""
    strike = {"root": (6, 60, 10), "paw": (-40, 0, 0), "head": (-14, 8, 0), "tail": (14, 0, 0)}
    f = Figure("raiju", size, BOLT, strike)
    c = f.part("tail", (280, 420), sway=12)
    haze(c, "150,620,160 400,420,440 800,380,200 | 200,740,80 520,640,260 860,560,80", "#0e1016", 0.95)
    stream(
        c,
        "290,440,80 170,370,100 130,240,90 220,130,60 200,40,4 | 280,460,60 150,500,70 70,420,50 40,320,4",
        (SUMI, "#4a566a", "#b5c2d0"),
        1,
        0.62,
    )
    c.fur("200,380 130,260 200,140 | 150,500 70,420", (-30, -40), 90, 3, "#9aa8b8")
    c = f.part("body", (460, 700))
    solid(
        c,
        "620,520,90 700,680,44 730,790,30 790,850,26 | 350,480,110 400,610,54 330,700,30 360,800,22",
        tone(PELT, -0.55),
        line=0,
    )
    stream(
        c,
        "620,400,70 600,270,60 540,160,4 | 540,340,80 490,210,60 400,110,4 | 440,320,80 370,220,50 290,170,4 | 680,480,60 700,360,50 670,260,4",
        (SUMI, "#56647a", "#c8d4dc"),
        1,
    )
    with mass(
        c,
        "300,470,150 370,340,110 490,330,150 600,440,200 660,540,130 | 296,470,150 280,590,76 190,660,36 | 192,656,36 180,760,26 216,810,28",
        PELT,
        "590,420,90 570,520,70 | 300,450,80 290,540,60",
        line=0,
    ):
        dusk(c, (420, 620, 500, 300), 0.85)
    comb(
        c,
        "680,540 560,330 420,260 280,360 | 310,450 280,590 180,680 190,800 | 630,540 730,800",
        3600,
        46,
        3.2,
        vary=0.28,
    )
    c.fur("670,400 560,280 440,256 320,300 240,420", (-36, -64), 130, 4, "#c2ccd6")
    for x, y in ((216, 812), (360, 804), (796, 852)):
        c.stroke(
            " | ".join(f"{x},{y + k},9 {x + 30 - k},{y + k + 4},6 {x + 44 - k * 2},{y + k + 26},1" for k in (-9, 0, 9)),
            0,
            BONE,
            dry=0,
        )
    _bolts(c, "500,290 466,350 480,410 | 546,320 506,390 520,460 | 444,280 420,330 426,380", 9)
    c = f.part("paw", (570, 480))
    solid(c, "580,460,120 530,600,64 520,660,44 | 520,656,44 560,780,32 600,860,36", tone(PELT, -0.1), line=0)
    comb(c, "580,440 516,650 600,860", 1100, 36, 3, vary=0.28)
    c.fur("510,580 504,680 540,780", (-46, -14), 50, 3.4, "#c2ccd6")
    c.stroke(
        "604,850,13 654,856,9 680,896,1 | 600,864,13 636,880,9 648,920,1 | 590,870,12 604,900,8 600,930,1",
        0,
        GOFUN,
        dry=0,
    )
    c = f.part("head", (660, 540))
    with c.at(724, 590, 16, 1.4):
        c.glow(-20, 10, 150, SUMI, 0.9)
        thatch(c, "10,-40 -60,-90 -150,-130 | -20,0 -90,-10 -170,-30 | 0,60 -60,84 -140,80", "#c8d2da", 110, 4, 10)
        c.fill("-20,10! 84,10! 56,44 62,84! 0,64", "#140808")
        c.glow(14, 38, 26, EMBER, 0.9)
        solid(c, "-44,40,40 0,68,28 44,90,18 74,94,11", PELT, line=2)
        with mass(
            c,
            "-60,-24! -96,-96! -24,-54 20,-46 50,-24 104,-10 112,6! 90,20 40,16 0,26! -20,52 -60,36",
            "#c8d2da",
            "-10,-34,20 36,-22,16",
            line=0,
        ):
            shadow(c, "-60,-56,14 -20,-26,20 24,-14,34 60,-6,12 | 100,-4,20 112,2,16", 0.97, 3)
            c.stroke("56,-20 62,-4 | 68,-16 74,0 | 80,-14 84,2", 3)
        comb(c, "100,0 0,-20 -80,-30 | 60,80 -60,40", 500, 15, 2)
        c.stroke("-10,34,2 8,22,6 44,17,5 92,20,4", 0, dry=0)
        c.stroke(
            "84,18,10 84,40,7 76,62,1 | 62,86,8 66,70,6 62,54,1 | 56,17,6 53,34,1 | 38,18,6 35,32,1 | 40,78,6 42,64,1",
            0,
            GOFUN,
            dry=0,
        )
        c.glow(22, -14, 50, SUMI, 1)
        c.fill("8,-22! 24,-18 38,-9! 20,-10", "#fff6d0")
        c.glow(22, -15, 20, BOLT, 0.5)
    c = f.part("fire", (500, 400), sway=6)
    _bolts(
        c,
        "600,290 700,230! 720,160! 830,120! 900,40 | 720,160 690,100! 720,40 | 330,260 290,190! 330,130! 290,50 | 830,680 900,740! 870,820! 940,930",
        13,
    )
    return f.soak(0.3, (200, 860, 600, 440))
