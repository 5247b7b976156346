"""The cast-off sandal."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BLOOD,
    SHU,
    SUMI,
)
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.torn import torn
from tools.art.figures.modelling import smudge

PORTRAIT = (37, 82, 190)
STRAW, MUD, CORD = "#c4ac74", "#1c140c", "#8e3020"


def bakezori(size: int) -> Figure:
    """A worn-out sole pelting along on limbs of its own unravelled straw, glaring through the hole a toe wore."""
    f = Figure(
        "bakezori",
        size,
        STRAW,
        {"root": (10, 40, -20), "leg": (-44, 0, 0), "far_leg": (18, 0, 0), "arm": (-36, 0, 0), "head": (-6, 0, 0)},
    )
    c = f.part("far_leg", (430, 650), sway=3)
    _twine(c, "440,640,34 370,760,22 330,800,26! 220,750,16 150,740,16! 110,810,10", (-26, 50))
    c = f.part("far_arm", (430, 400), "head", 6)
    _twine(c, "450,410,26 330,330,17 270,310,20! 210,390,13 170,450,12", (-30, 60))
    c = f.part("leg", (480, 650))
    _twine(c, "470,640,38 590,690,24 670,710,28! 660,810,17 660,900,18! 730,918,12", (64, 8))
    c = f.part("head", (460, 640), sway=2)
    with c.at(536, 410, 22):
        c.hair("-70,220 -110,310 -200,380 | 70,240 30,330 -70,420", 110, 3.6, "#8c7444", stray=16, short=0.3)
        c.form(
            "10,-340 -90,-306 -140,-190 -136,-40 -112,90 -118,200 -70,270! -20,246! 20,280! 96,230 120,100 148,-50 156,-200 108,-308",
            STRAW,
            8,
            0.9,
            44,
            MUD,
        )
        for y in range(-318, 270, 23):
            for left, right in ((-150, -66), (-70, 8), (4, 82), (78, 160)):
                lift, middle = c.rng.normal(0, 3), (left + right) / 2
                c.stroke(f"{left},{y + 5} {middle},{y - 4 + lift} {right},{y + 5}", 7, MUD, 0.75, 0.45, inside=True)
                c.stroke(
                    f"{left + 10},{y + 14} {middle},{y + 7 + lift} {right - 10},{y + 14}",
                    6,
                    "#f0e0b0",
                    0.5,
                    0.6,
                    inside=True,
                )
        smudge(c, "-68,-300,16 -70,0,18 -56,250,16 | 6,-330,14 6,250,14 | 80,-300,14 80,0,16 64,240,14", MUD, 0.45)
        smudge(c, "-120,-180,60 -100,60,70 -20,230,130 | -50,-140,60 24,-150,110 100,-140,60", MUD, 0.9)
        c.wash(torn(c, "-76,-130! -20,-192 60,-196 126,-150!", "126,-150 80,-94 0,-88 -76,-130", 12), SUMI, 1, 2)
        c.form("-46,-134! 0,-160 60,-166 106,-150! 72,-112 10,-106", "#e8dcb4", 0, 0.8, 14, BLOOD)
        c.hair("-44,-134 -10,-134 24,-144 | 16,-106 30,-124 44,-134", 20, 1.6, BLOOD, stray=6)
        c.form(disc(56, -146, 21), "#8c4c24", 4, 0.9, 8, SUMI)
        c.fill(disc(58, -146, 7))
        c.stroke("124,-160,4 50,-172,24 -10,-164,20 -66,-130,3", 0, dry=0.3)
        c.fur("-50,-180 20,-196 100,-184", (-6, 40), 36, 2.4, STRAW)
        c.wash(torn(c, "-70,90! -20,30 50,16 124,40!", "124,40 90,110 20,140 -70,90", 12), "#100404", 1, 2)
        c.fur("-50,52 0,20 60,12 116,32", (0, 56), 36, 4.5, "#e4d4a0")
        c.fur("-40,116 20,142 90,114", (4, -44), 22, 4, STRAW)
        for strap in (
            "24,-270,20 -60,-230,28 -124,-110,26 -130,20,18",
            "24,-270,20 110,-240,26 164,-130,24 150,-60,18 190,0,12 180,70,2",
        ):
            c.stroke(strap, 0, MUD, dry=0.1)
            for x, y, width in even(curves(strap)[0], 17)[:-1]:
                c.stroke(f"{x - 9},{y - 9} {x + 9},{y + 9}", width * 0.7, SHU, c.rng.uniform(0.6, 1), 0.3)
        c.fur("-90,-300 -140,-190 -134,-40 -116,200", (-64, 6), 110, 3, "#8c7444")
        c.fur("-80,-310 10,-340 100,-312", (-36, -44), 70, 3, STRAW)
        c.fur("-80,-310 10,-340 | -140,-190 -116,200", (-60, -16), 50, 2.4, MUD)
    c = f.part("arm", (640, 480), "head", 5)
    _twine(c, "626,470,26 720,560,17 760,580,21! 830,510,14 870,460,14", (56, -30))
    c = f.part("dust", sway=6)
    c.stroke("860,934,4 640,936,26 340,930,26 60,930,4", 0, alpha=0.8, dry=0.7)
    c.splatter(180, 880, 110, 50, 8, MUD)
    return f.soak(0.45, (260, 900, 600, 340))


def _twine(c: Canvas, path: str, splay: tuple[float, float]) -> None:
    """A limb of twisted straw that comes apart into fingers."""
    p = curves(path)[0]
    c.stroke(p, 0, MUD, dry=0.2)
    for x, y, width in even(p, 30):
        c.stroke(
            f"{x - width * 0.4},{y + width * 0.3} {x + width * 0.4},{y - width * 0.3}", width * 0.4, STRAW, 0.9, 0.3
        )
    c.fur(path, (-26, -8), 36, 2, "#8c7444")
    for turn in (-44, -12, 16, 50):
        with c.at(p[-1, 0], p[-1, 1], np.degrees(np.arctan2(splay[1], splay[0])) + turn, c.rng.uniform(0.8, 1.2)):
            c.stroke("0,0,11 44,-8,8! 80,14,1", 0, MUD, dry=0.1)
            c.stroke("0,-2,5 44,-10,4! 76,10,1", 0, STRAW, dry=0.2)
