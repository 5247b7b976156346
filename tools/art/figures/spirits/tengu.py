"""The mountain goblin."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BLOOD,
    BONE,
    GOFUN,
    SHU,
    SLATE,
)
from tools.art.brush.paths import curves, even
from tools.art.modelling.fabric import cloth, fray
from tools.art.modelling.faces import beast_eye
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (4, 56, 225)

FACE, ROBE, CROW = "#d8482c", "#f2eddc", "#94a2b0"


def _wing(c: Canvas, arm: str, tips: str, colour: str) -> None:
    """Long quills from the bone to the line of their tips, under a thatch of coverts."""
    roots, ends = even(curves(arm)[0], 13), even(curves(tips)[0], 13)
    for root, end in zip(roots, ends + c.rng.normal(0, 13, (13, 2)), strict=True):
        x, y = (root + end) / 2 + (8, -16)
        quill = curves(f"{root[0]},{root[1]},40 {x},{y},50 {end[0]},{end[1]},5")[0]
        c.stroke(quill * (1, 1, 1.12), 0, dry=0.28)
        c.stroke(quill * (1, 1, 0.8) + (2, -4, 0), 0, tone(colour, -0.15), 0.95, 0.3)
        c.stroke(quill * (1, 1, 0.34) + (3, -12, 0), 0, tone(colour, 0.7), 0.9, 0.42)
        c.stroke(quill * (1, 1, 0.08), 0, alpha=0.7, dry=0.3)
        for bar in (20, 26):
            c.glow(*quill[bar, :2], 24, SLATE, 0.6, True)
    thatch(
        c,
        " | ".join(
            f"{a[0]},{a[1]} {b[0]},{b[1]}" for a, b in zip(roots[::3], (roots * 0.55 + ends * 0.45)[::3], strict=True)
        ),
        colour,
        130,
        7,
        4,
    )
    c.stroke(arm, 20, dry=0.25)
    c.stroke(roots + np.array([8, -6]), 11, GOFUN, 0.9, 0.4)


def tengu(size: int) -> Figure:
    """Two barred grey wings flung up over a falling white robe; a red face, all brow and nose, comes down behind a sword."""
    strike = {"root": (10, 50, 30), "wing": (-20, 0, 0), "far_wing": (16, 0, 0), "arm": (-34, 0, 0), "head": (-8, 0, 0)}
    f = Figure("tengu", size, SHU, strike)
    c = f.part("far_wing", (590, 470), sway=4)
    haze(c, "120,420,80 460,340,380 880,260,120", alpha=0.25)
    _wing(c, "590,480 690,350 760,220 740,150", "480,380 470,220 520,90 600,30", tone(CROW, -0.2))
    c = f.part("body", (520, 560), sway=6)
    fray(c, "440,640,110 300,700,130 120,700,60", tone(ROBE, -0.3))
    solid(c, "470,780,50 410,840,28 350,860,20 | 330,780,46 260,830,24 200,830,18", "#988460", line=2)
    claw(c, 356, 860, 10, 0.85, "#bca470", True)
    claw(c, 206, 830, 20, 0.8, "#bca470", True)
    cloth(
        c,
        "440,580! 540,660 560,760 500,820! 400,790 300,830! 220,720! 330,640",
        "#b4b0a8",
        "460,650 520,740 490,800 | 420,650 370,740 310,810 | 390,630 310,690 240,720",
    )
    cloth(
        c,
        "620,450! 520,460 440,530 390,620! 470,680 560,690! 650,620 690,530",
        ROBE,
        "560,490 480,560 430,630 | 620,560 560,620 520,680",
    )
    stream(c, "530,690,26 420,630,36 290,600,40 180,630,24 70,580,3", (BLOOD, SHU))
    c = f.part("wing", (520, 500), sway=5)
    _wing(c, "530,510 470,370 410,230 320,160", "330,560 150,470 60,290 60,80", CROW)
    c = f.part("head", (640, 500))
    with c.at(690, 478, 17, 1.08):
        thatch(
            c,
            "30,-80 -50,-120 -130,-110 -230,-150 | -30,0 -100,0 -170,-20 -250,-10 | 20,90 -50,110 -120,90 -190,100",
            "#e2e0d4",
            130,
            4,
            14,
        )
        with mass(
            c,
            "4,-84 -50,-60 -62,0 -46,60 -6,100 40,108 64,84 68,40 70,0 80,-24 58,-68",
            FACE,
            "-24,-34,18 10,-24,26 34,-12,18 | -24,28,18 4,30,24",
            "-10,-58,5 30,-50,8 56,-54,4",
        ):
            shadow(c, "-26,-16 6,-14 34,0 20,18 -12,14 | 50,-4 76,-18 70,10", 0.97, 3)
            shadow(c, "-44,40 -10,48 -6,90 -30,80", 0.4, 5)
            c.fill("0,84! 14,64 44,60 66,66! 62,74 36,72")
            c.stroke("20,72,7 22,52,1 | 54,70,6 56,54,1", 0, BONE, dry=0)
            c.stroke("26,36 4,52 -6,84", 4)
        with mass(c, "38,-6! 70,4 120,16 164,44 180,74! 130,56 74,52 36,50 26,36", FACE, line=3, grain=0.14):
            dusk(c, (190, 70, 90, 20), 0.3)
        c.stroke("34,44,7 50,46,3 | -20,-44,2 14,-36,4 36,-20,2 | -16,22,1 4,26,3 22,20,1", 0, dry=0)
        shadow(c, "-60,-70,40 -50,0,44 -34,80,30 | -10,-2,20 26,4,20", 0.45, 9)
        beast_eye(c, 6, 2, 30, "#f8d870", 14, 7)
        c.hair("50,-76 0,-90 -70,-70 -130,-80 | 10,-56 -30,-50 -60,-10 -110,10", 60, 3, "#d0cec2")
        c.hair("34,-6 0,-22 -50,-60 | 30,-14 0,-34 -36,-74", 34, 3, GOFUN)
        thatch(c, "-40,60 -50,110 -100,150 | 56,96 30,160 -40,210", "#e2e0d4", 60, 3)
        solid(c, "14,-78! 24,-116! 56,-118! 76,-96! 62,-62!", "#2a282c")
    c = f.part("arm", (560, 550), sway=3)
    with mass(c, "668,738! 800,810 950,846! 808,846 656,764!", "#f0f6f4", line=1.5):
        c.stroke("664,744,6 800,820,7 940,848,2", 0, SLATE)
    pole(c, "580,700,19 664,752,19 | 674,728,10 650,776,10", "#5a4a30")
    solid(c, "580,660,38 610,706,26", FACE, line=2)
    grip(c, 628, 728, 120, 0.74, FACE, True, (30, 30))
    cloth(
        c,
        "580,510! 520,520 440,600 330,690! 470,720 560,712! 624,660! 610,580",
        ROBE,
        "560,550 520,630 400,686 | 590,590 570,660 510,706",
    )
    return f.soak(0.14, (160, 800, 600, 440))
