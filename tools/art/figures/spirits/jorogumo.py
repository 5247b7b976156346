"""The spider bride."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BLOOD,
    GOFUN,
    LACQUER,
    MIST,
    RUST,
    SHU,
)
from tools.art.brush.paths import disc, even
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint
from tools.art.modelling.hands import claw
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (16, 98, 270)

SKIN, SHELL, BAND = "#e4e0d4", "#332e36", "#d2a63c"


def _legs(c: Canvas, legs: tuple[tuple[int, ...], ...], band: str) -> None:
    """Each is the hip, the knee, the ankle and the point."""
    for leg in legs:
        hip, knee, ankle, point = np.reshape(leg, (4, 2))
        for a, b, wide, thin in ((hip, knee, 30, 20), (knee, ankle, 22, 13), (ankle, point, 14, 2)):
            spine = even(np.array([[*a, wide], [*b, thin]]), 20)
            c.stroke(spine, 0, dry=0.1)
            c.stroke(spine * (1, 1, 0.22) + (4, -4, 0), 0, MIST, 0.7, 0.5)
            c.stroke(spine[13:18] * (1, 1, 0.8), 0, band, 0.95, 0.3)


def jorogumo(size: int) -> Figure:
    """A courtesan leaning out of a tall cage of legs, six more eyes on her brow and a thread already on you."""
    strike = {"root": (5, 40, 0), "forelegs": (-20, 0, 0), "arm": (-24, 0, 0), "head": (-10, 0, 0)}
    f = Figure("jorogumo", size, BAND, strike)
    c = f.part("legs", (460, 600))
    haze(c, "60,700,100 480,560,520 940,640,120", alpha=0.24)
    _legs(
        c,
        (
            (430, 600, 330, 110, 110, 260, 40, 640),
            (500, 600, 660, 90, 880, 220, 960, 560),
            (440, 640, 330, 620, 260, 760, 290, 900),
        ),
        tone(BAND, -0.3),
    )
    with mass(c, "430,620 410,470 310,350 190,320 130,400 170,540 290,640", SHELL):
        c.stroke(
            "150,480,14 200,400,34 260,336,14 | 200,570,14 270,470,38 340,384,14 | 290,630,12 350,540,32 404,470,12",
            0,
            BAND,
            0.95,
            0.4,
        )
        c.stroke("130,400,30 160,350,44 200,320,20", 0, SHU, dry=0.4)
        dusk(c, (200, 640, 300, 420), 0.8)
    _legs(c, ((440, 650, 200, 560, 100, 720, 110, 930), (480, 670, 420, 700, 400, 820, 450, 940)), BAND)
    c = f.part("forelegs", (520, 640))
    _legs(c, ((540, 620, 800, 330, 910, 600, 890, 900), (520, 660, 730, 680, 790, 800, 760, 940)), BAND)
    c = f.part("body", (500, 660), sway=3)
    fray(c, "490,640,120 480,780,170 380,900,130 | 580,660,80 580,790,110 540,910,80", BLOOD)
    c.hair("620,300 520,360 440,480 400,640 | 620,400 540,460 500,560 470,700", 120, 3.4, stray=12)
    with garment(
        c,
        "600,410! 510,440 460,540 420,660! 480,790! 600,780! 630,640 690,560 680,470",
        "#8a2219",
        "530,470 490,570 470,680 | 560,660 550,720 530,780",
        36,
    ):
        c.stroke(
            "440,560 640,700 | 520,440 560,780 | 680,520 440,700 | 500,560 540,540 590,570 590,640 530,670 490,620 500,560",
            3,
            BAND,
            0.8,
        )
    solid(c, "560,432! 604,400 620,350! 660,370! 656,430 676,470! 640,530! 600,470", SKIN, line=0, grain=0.02)
    c.stroke("556,430,12 600,480,20 640,540,14 | 680,470,12 640,540,14", 0, dry=0.15)
    c = f.part("head", (630, 410))
    with c.at(650, 340, 16, 0.86):
        c.stroke(
            "-120,-150,7 40,-70,6 | 130,-150,7 0,-70,6 | -146,-90,7 0,-60,6 | 150,-86,7 0,-60,6", 0, BAND, dry=0.05
        )
        solid(
            c,
            "0,-112 -70,-90 -104,-10 -70,50 50,40 98,-10 76,-86 | -20,-100 -60,-140 -10,-176 44,-140 24,-100",
            "#1e1c22",
            line=0,
        )
        with mass(c, "14,-58! -26,-62 -48,-10 -30,62 12,98 34,102 56,76 70,26 68,-20 50,-60", SKIN, line=0, grain=0.02):
            shadow(c, "-34,-40 66,-40 60,60 30,96 -20,56", 0.65, 8, SKIN)
            shadow(c, "-26,-6,16 0,4,26 22,10,14 | 46,10,12 70,-2,22", 0.65, 5, LACQUER)
            dusk(c, (-50, -50, 10, 20), 0.6)
            c.fill("-24,-6! 2,-1 22,12! -4,12 | 44,12! 56,0 70,-5! 62,11")
            c.stroke("34,14,1 44,44,2 36,50,3 28,48,2", 0, RUST, dry=0)
            c.fill("18,73! 29,65 34,68 39,65 48,72! 34,82", LACQUER)
            c.stroke("4,77,1 18,73,3 34,73,4 54,75,1 | 24,74,4 25,94,1 | 42,74,4 41,92,1", 0, dry=0)
            for x, y, radius in (
                (4, -22, 6),
                (46, -20, 5),
                (-12, -34, 4.5),
                (56, -34, 4),
                (16, -40, 3.6),
                (36, -40, 3.4),
            ):
                c.fill(disc(x, y, radius), "#2a0808")
        glint(c, [(4, 6), (57, 6)], BAND, 0.6)
        c.hair("56,-56 76,20 70,170 | 70,-40 90,30 96,130", 26, 2.6)
        c.hair("-30,-60 -52,20 -40,190 | -50,-50 -74,30 -70,150", 40, 3)
    c = f.part("arm", (540, 480), sway=2)
    c.stroke("800,640 850,760 840,930 | 806,616 900,700 970,720 | 790,646 770,780 690,920", 2.2, GOFUN, 0.8, 0.1)
    solid(c, "620,610,30 680,612,22 716,602,18", SKIN, line=1.5)
    claw(c, 712, 602, -4, 0.86, SKIN)
    cloth(
        c,
        "540,456! 500,520 520,660 560,810! 630,720 650,590! 590,550",
        "#9c2a1c",
        "536,500 560,580 630,610 | 530,600 566,700 566,790",
        30,
    )
    c.stroke("650,590,7 632,716,12 566,804,3", 0, BAND, dry=0.3)
    return f.soak(0.35, (200, 860, 600, 420))
