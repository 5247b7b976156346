"""The corpse bird."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, GOFUN, SHU, SUMI
from tools.art.brush.paths import curves, even, tube
from tools.art.modelling.faces import glint, skull_ear, skull_face
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (2, 82, 230)
PLUME, FLESH, FACE = "#5c626c", "#b8a898", "#dcdcc8"


def onmoraki(size: int) -> Figure:
    """A moulting crane on a coffin tub under two great ragged wings, a dead monk's face slung from its bare neck."""
    strike = {"body": (6, 6, 0), "neck": (12, 0, 0), "head": (-24, 0, 0), "wing": (-20, 0, 0), "far_wing": (-14, 0, 0)}
    f = Figure("onmoraki", size, EMBER, strike | {"fire": (-8, 10, 0)})
    c = f.part("tub")
    haze(c, "120,930,40 440,910,110 800,936,30", alpha=0.45)
    with mass(c, "310,820! 440,800 580,820! 560,960! 330,960!", "#a8926a", grain=0.16):
        c.stroke("356,830 366,960 | 408,836 412,960 | 468,836 466,960 | 526,830 516,960", 4, dry=0.5)
        c.fill("322,820! 440,806 568,820! 440,838")
    cord(c, "316,868 440,888 574,868", 12, "#b8a474")
    c.fade((440, 890, 440, 975))
    c = f.part("far_wing", (470, 520), "body", 4)
    _wing(
        c,
        "480,520,60 510,380,46! 450,240,34! 520,130,16",
        "380,480 300,300 330,140 470,66 650,66",
        15,
        tone(PLUME, -0.2),
    )
    c = f.part("body", (440, 810))
    stream(c, "380,600,80 270,690,110 130,800,50", ("#20242c", PLUME), 1, 0.4)
    pole(c, "420,650,30 384,734,17! 420,820,13 | 480,650,30 560,716,17! 520,816,13", "#c4b08c")
    pole(
        c,
        "420,818,12 452,832,9 456,866,2 | 420,818,12 392,832,9 390,862,2 | 520,816,12 560,820,9 574,854,2 | 520,816,12 512,840,9 504,868,2",
        "#c4b08c",
    )
    with mass(c, "570,500 470,470 360,520 310,620 400,676 510,664 590,590", PLUME, line=0):
        shadow(c, "560,520,90 530,600,110", 1, 8, FLESH)
        dusk(c, (400, 690, 460, 570), 0.7)
    comb(c, "500,490 400,540 310,640", 900, 54, 6, "290,440! 490,440! 460,700! 290,700!")
    c.stroke(
        "490,560 496,610 520,650 | 518,550 526,596 548,630 | 546,544 554,580 572,604", 9, dry=0.4, side=0.6, inside=True
    )
    c.glow(600, 600, 90, EMBER, 0.55, True)
    c = f.part("wing", (440, 540), "body", 5)
    _wing(c, "450,550,76 370,450,58! 230,370,40! 200,230,16", "340,680 170,660 70,520 56,310 130,100", 21, PLUME)
    c = f.part("neck", (540, 530), "body")
    with mass(c, "530,540,90 590,470,56 572,370,44 580,270,44 650,220,48 720,270,60", FLESH, line=3):
        for x, y in even(curves("590,470 572,370 580,270 620,230")[0], 12):
            c.stroke(f"{x - 26},{y - 4} {x},{y + 6} {x + 26},{y}", 3.4, alpha=0.6)
    c.fur("556,380 556,280 610,206 670,196", (-36, -22), 46, 3.4, "#20242c")
    c.fur("500,500 560,520 610,490", (-18, 56), 90, 6, tone(PLUME, -0.45))
    c = f.part("head", (700, 250), "neck")
    with c.at(730, 346, 12, 1.28):
        skull_face(c, "0,-92 -54,-70 -68,-14 -54,46 -24,94 22,128 50,116 62,66 76,24 70,0 74,-30 56,-74", FACE, 1.15)
        dusk(c, (-66, 20, -6, 10), 0.6)
        skull_ear(c, FACE)
        c.fill("-16,2! 2,-8 24,2! 8,14 | 48,2! 60,-7 71,-2! 62,12")
        glint(c, [(6, 3), (60, 2)], EMBER, 1)
        c.fill("4,84! 20,66 42,64 56,72! 46,104 24,110")
        c.glow(34, 92, 26, EMBER, 0.9)
        solid(c, "34,0! 62,14 92,44 100,84! 76,60 50,54! 26,46! 34,26", "#a89878", line=2.4)
        c.stroke("44,36,5 56,40,2", 0, dry=0)
        c.stroke("-66,-34,9 0,-44,10 72,-40,8", 0, GOFUN, dry=0.2)
        solid(c, "-4,-42! 34,-104! 64,-40!", GOFUN, line=2.4)
    c = f.part("fire", (750, 470), "head", 12)
    c.glow(810, 590, 190, EMBER, 0.42)
    stream(
        c,
        "748,466,16 770,550,50 830,620,84 900,610,56 930,490,6 | 750,470,14 750,590,40 810,700,50 900,730,4",
        (SHU, EMBER, "#fff0c8"),
        0.9,
        0.58,
    )
    c.splatter(850, 680, 90, 26, 4, EMBER)
    return f.soak(0.32, (160, 820, 600, 420))


def _wing(c: Canvas, arm: str, tips: str, count: int, colour: str) -> None:
    """Long quills from a bony arm, a few of them moulted to the shaft."""
    bone, t = curves(arm)[0], np.linspace(0, 1, 16)[:, None]
    for i, (root, tip) in enumerate(zip(even(bone, count)[:, :2], even(curves(tips)[0], count), strict=True)):
        quill = root + (tip + c.rng.normal(0, 14, 2) - root) * t + np.sin(t * np.pi) * (-8, 18)
        if i % 5 != 3:
            vane = tube(np.c_[quill, np.interp(t, (0, 0.6, 0.88, 1), (30, 50, 32, 3))])
            with mass(c, vane, tone(colour, c.rng.uniform(-0.25, 0.15)), line=3, grain=0.14):
                c.stroke(quill[:8:-1], 44, BONE, c.rng.uniform(0.1, 0.6), 0.66)
        c.stroke(quill, 3, BONE, 0.8, 0.3)
    c.fur(arm, (-84, 14), 150, 11, SUMI)
    c.fur(arm, (-60, 10), 120, 7, colour)
    solid(c, tube(bone * (1, 1, 0.6)), tone(FLESH, -0.4), line=3)
    c.fur(arm, (-46, 16), 90, 6, tone(colour, -0.5))
