"""The cast-off sandal."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BLOOD,
    LACQUER,
    SUMI,
)
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.torn import torn
from tools.art.modelling.shading import smudge
from tools.art.modelling.strands import flanks
from tools.art.modelling.vapour import stream

PORTRAIT = (46, 68, 190)
STRAW, MUD, DUN = "#d4c294", "#16100a", "#7c6840"


def bakezori(size: int) -> Figure:
    """A rotten sole pitched forward at a dead run, unravelling behind, glaring through the hole that a foot wore."""
    f = Figure(
        "bakezori",
        size,
        STRAW,
        {"root": (8, 40, -20), "leg": (-44, 0, 0), "far_leg": (18, 0, 0), "arm": (-36, 0, 0), "head": (-8, 0, 0)},
    )
    c = f.part("far_leg", (400, 620), sway=3)
    c.wash("600,200 360,280 120,480 100,700 400,720 640,560", SUMI, 0.7, 30, grade=(400, 440, 40, 660))
    _twine(c, "410,600,40 360,730,22 330,790,28! 230,770,16 160,780,18! 120,840,10", 110)
    c = f.part("far_arm", (480, 360), "head", 6)
    _twine(c, "500,370,28 400,240,17 350,170,22! 260,200,13 190,250,12", 140)
    c = f.part("leg", (470, 620))
    _twine(c, "460,600,44 560,660,24 640,690,30! 600,790,17 570,870,20! 630,890,12", -8)
    c = f.part("arm", (660, 490), "head", 5)
    _twine(c, "650,470,28 700,580,17 740,620,23! 810,580,14 866,560,14", 6)
    c = f.part("head", (450, 610), sway=2)
    with c.at(560, 410, 42):
        for colour, count in ((MUD, 90), (DUN, 110), (STRAW, 70)):
            c.hair(
                "-110,170 -130,290 -210,400 -300,440 | 110,190 60,300 -10,400 -120,520",
                count,
                3,
                colour,
                stray=24,
                short=0.3,
            )
        outline = torn(
            c,
            "120,240! 40,260 -40,236 -124,250!",
            "-124,250 -134,100 -144,-60 -140,-220 -96,-316 0,-346 70,-330! 66,-280! 110,-286! 142,-220 148,-60 134,100 120,240",
            30,
        )
        c.form(outline + np.array([16, 16]), MUD, 6, 0)
        c.form(outline, STRAW, 11, 0.9, 44, MUD)
        for y in range(-334, 260, 15):
            for left, right in ((-150, -66), (-70, 8), (4, 82), (78, 160)):
                lift, middle = c.rng.normal(0, 3), (left + right) / 2
                c.stroke(
                    f"{left},{y + 4} {middle},{y - 3 + lift} {right},{y + 4}",
                    5.5,
                    MUD,
                    c.rng.uniform(0.3, 0.9),
                    0.5,
                    inside=True,
                )
        c.hair("-140,-300 0,-310 140,-300 | -140,240 0,230 140,240", 60, 2.4, "#f0e0b0", 0.6, 4, 0.5, True)
        smudge(c, "-68,-300,14 -70,0,16 -60,250,14 | 6,-330,12 6,250,12 | 80,-280,12 80,0,14 70,240,12", MUD, 0.45)
        smudge(c, "-130,-200,50 -120,60,60 0,220,140 | 0,-130,100 10,-40,130", MUD, 1)
        c.fill(torn(c, "-100,150! -40,96 30,70 110,30!", "110,30 70,110 0,150 -100,150", 12), "#0c0404")
        c.fur("-70,112 -20,84 40,60 100,30", (22, 44), 34, 4, "#e8dab0")
        c.fur("-60,156 0,150 70,110", (-16, -36), 20, 3.4, STRAW)
        c.hair("-60,160 -50,200 -20,250 | 60,120 80,170 100,220", 12, 6, BLOOD, 0.85, 3, 0.3, True)
        with c.at(14, -66, -34):
            c.wash(torn(c, "-90,10! -40,-52 40,-58 100,-10!", "100,-10 60,46 -20,54 -90,10", 14), SUMI, 1, 3)
            c.form("-56,-16! -10,-14 40,-4 70,10! 30,26 -20,16", "#f0e6b8", 0, 0.9, 12, BLOOD)
            c.fill(disc(26, 4, 11), LACQUER)
            c.fill(disc(26, 4, 5))
            smudge(c, "-60,-24,26 0,-28,26 70,-10,22", SUMI, 1.1)
            c.fur("-60,-50 10,-66 80,-44", (-4, 46), 26, 2, STRAW)
            c.fur("-50,54 10,60 70,44", (0, -30), 16, 2, STRAW)
        for strap in ("0,-250,18 -70,-200,26 -140,-90,26 -150,50,16", "0,-250,18 80,-210,26 150,-110,24 148,30,16"):
            c.stroke(strap, 0, MUD, dry=0.1)
            with c.at(3, -4):
                c.stroke(strap, 0, "#a03c28", dry=0.45, side=0.6)
        c.stroke("0,-290,12 0,-246,26", 0, "#6c2418", dry=0.2)
        stream(c, "-148,40,14 -200,100,22 -280,130,16 -350,210,2", (LACQUER,), 1, 0.4)
        for colour in (MUD, DUN, STRAW):
            c.fur("-96,-310 -140,-220 -144,-40 -126,220", (-56, 56), 50, 2.6, colour)
        c.fur("66,-320 70,-280 120,-270 | 146,-60 130,200", (22, 30), 60, 2.4, STRAW)
    c = f.part("dust", sway=6)
    c.stroke("860,934,4 640,936,26 340,930,26 60,930,4", 0, alpha=0.8, dry=0.7)
    c.splatter(240, 880, 80, 40, 7, MUD)
    return f.soak(0.45, (260, 900, 600, 340))


def _twine(c: Canvas, path: str, turn: float) -> None:
    """A limb of loose straw, knotted at the joints, that comes apart into claws."""
    p = even(curves(path)[0], 80)
    c.stroke(p * (1, 1, 1.45), 0, MUD, dry=0.22)
    for start in range(0, 64, 12):
        c.hair(flanks(p[start : start + 28], 0.9), 6, 2.4, STRAW, 0.9, 5, 0.7)
    c.fur(path, (-44, 8), 44, 2, MUD)
    for spread in (-40, -14, 10, 36):
        with c.at(p[-1, 0], p[-1, 1], turn + spread, c.rng.uniform(0.85, 1.2)):
            c.stroke("0,0,15 50,-14,12! 78,0,7 92,26,1", 0, MUD, dry=0.1)
            c.stroke("0,-3,4 50,-17,3! 80,-2,1", 0, STRAW, dry=0.2)
