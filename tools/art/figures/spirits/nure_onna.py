"""The wet woman."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BLOOD,
    GOFUN,
    ONIBI,
    SHU,
    SUMI,
)
from tools.art.brush.paths import curves, even, run_lengths, tube
from tools.art.modelling.shading import smudge
from tools.art.modelling.strands import flanks

PORTRAIT = (5, 96, 230)
SCALE, DEPTH, BELLY = "#566c6c", "#081014", "#c8c8a8"


def nure_onna(size: int) -> Figure:
    """A heap of wet coils and one long question mark of neck, from which a woman's head hangs by its hair."""
    f = Figure(
        "nure_onna", size, ONIBI, {"neck": (15, 10, 0), "head": (-24, 0, 0), "tongue": (-24, 0, 0), "tail": (-16, 0, 0)}
    )
    c = f.part("tail", (220, 800), sway=14)
    _length(c, "280,830,80 150,780,66 90,670,48 130,560,30 100,460,16 50,420,2")
    c = f.part("far_coils")
    c.wash("60,900 300,850 700,850 930,904 660,954 260,950", DEPTH, 0.8, 14)
    _length(c, "220,820,90 300,720,104 480,690,110 680,720,108 780,810,96")
    c = f.part("neck", (520, 740), sway=3)
    _length(c, "470,800,120 540,690,122 490,560,116 370,440,106 330,290,96 410,160,86 550,126,78 680,190,72")
    smudge(c, "500,760,130 540,680,80", DEPTH, 0.8)
    c.stroke("560,104 420,130 330,210 300,320 | 330,440 420,540 470,600", 12, GOFUN, 0.6, 0.7, inside=True)
    c = f.part("coils")
    _length(c, "250,720,40 300,760,92 440,790,112 600,770,106 690,700,50")
    _length(c, "200,790,50 210,850,96 360,884,112 580,884,116 760,860,104 800,790,60")
    smudge(c, "220,810,50 400,836,30 600,826,30 790,770,50 | 220,920,50 500,940,44 800,890,50", DEPTH, 0.8)
    c.hair("330,740 320,800 330,900 | 380,750 380,820 370,930", 14, 4, DEPTH, 0.9, 8)
    c.stroke("90,920 260,950 520,956 | 600,958 800,940 920,910", 7, "#a9c4c8", 0.7, 0.6)
    c = f.part("tongue", (748, 374), "head", 16)
    c.stroke("744,370,12 790,410,12 850,410,9 890,440,7 950,436,1 | 886,438,6 906,466,4 930,490,1", 0, SHU, dry=0.05)
    c = f.part("head", (670, 190), "neck", 4)
    c.hair("660,150 610,260 620,440 590,720 | 780,170 810,300 780,460 790,660", 300, 4.4, stray=9, short=0.5)
    with c.at(728, 276, -6, 1.2):
        c.wash("0,-116 -66,-92 -84,-10 -60,70 50,70 72,0 56,-90", SUMI, 1, 2, 0.2)
        c.form("4,-80 -42,-58 -54,0 -44,52 -10,106 16,120 40,88 58,22 54,-50", "#dfe6de", 0, 0.5, 18, "#24444c")
        smudge(
            c,
            "-44,-10,20 -18,-2,24 0,4,10 | 32,4,11 50,-6,18 | -46,46,18 -24,84,16 | -40,-72,34 50,-72,30",
            "#0c1c22",
            1,
        )
        c.fill("-38,-10! -20,-7 -4,4! -22,2 | 30,4! 42,-6 55,-10! 45,2", "#e8d878")
        c.stroke(
            "-46,-16,1 -20,-8,5 0,6,1 | 27,6,1 42,-6,4 58,-14,1 | -18,-7,3 -18,2,3 | 43,-6,2.6 43,2,2.6 | 8,38,1 13,42,3 | 23,42,3 27,38,1",
            0,
            dry=0,
        )
        c.fill("-26,80! -6,62 16,60 34,60 44,72! 30,84 18,98 -2,88", "#1c060a")
        c.stroke("-2,62,6 0,76,4 5,92,1 | 32,60,5 31,72,4 27,86,1", 0, GOFUN, dry=0)
        c.stroke("-44,62,1 -26,78,3 -8,63,3 16,59,3 44,70,3 50,58,1", 0, BLOOD, dry=0)
        smudge(c, "-30,-4,22 -28,40,10 | 4,10,8 6,38,8", "#0c1c22", 0.6)
        c.stroke("18,84,9 36,98,10 52,112,10", 0, SHU, dry=0)
        c.hair("10,-96 -30,-60 -52,20 -50,190 | 0,-118 -70,-80 -86,20 -90,230", 170, 3, stray=6)
        c.hair("6,-96 46,-60 60,10 62,90 | 10,-118 64,-80 76,0 72,100", 90, 3, stray=4)
        c.hair("8,-96 24,-40 32,20 40,60 | 14,-96 54,-40 60,20 54,130", 70, 2.6, stray=4, short=0.7)
        c.hair("4,-96 -16,-40 -40,30 -30,150 | 6,-96 0,-40 -8,40 -20,130", 9, 1.8, stray=5, short=0.8)
        c.hair("8,-90 -4,-30 4,30 -14,110 | 8,-90 -30,-10 -26,80", 8, 1.8, stray=7)
        c.hair("0,-108 -50,-76 -68,20 -68,200 | 0,-114 -64,-86 -82,20 -84,260", 14, 1.3, "#9cc0c8", 0.7)
    c.stroke("640,640,1 640,690,6 640,698,2 | 780,660,1 781,720,6 781,728,2 | 720,600,1 720,640,5", 0, "#a9c4c8", dry=0)
    return f.soak(0.4, (220, 940, 600, 400))


def _length(c: Canvas, path: str) -> None:
    """A stretch of snake: dark bands and wet scales down its back, pale plates along its belly."""
    p = even(curves(path)[0], 120)
    back, belly = flanks(p)
    c.stroke(p * (1, 1, 1.14), 0, DEPTH, dry=0.25)
    c.form(tube(p), SCALE, 0, 0.9, 26, DEPTH)
    c.stroke(np.c_[belly * 0.84 + back * 0.16, p[:, 2] * 0.28], 0, BELLY, 0.85, 0.35, -0.4)
    gap = max(2, int(2600 / run_lengths(p)[-1]))
    for i in range(3, 116, gap):
        across = belly[i] - back[i]
        c.stroke(np.array([belly[i], belly[i] - across * 0.32]), 4, DEPTH, 0.9)
        if i // gap % 4 == 0:
            c.stroke(np.array([back[i], back[i] + across * 0.66]), p[i, 2] * 0.45, DEPTH, 0.8, 0.45, inside=True)
        for k in np.array([0.12, 0.3, 0.48]) + 0.09 * (i // gap % 2):
            x, y = back[i] + across * k
            with c.at(x, y, np.degrees(np.arctan2(across[1], across[0])), p[i, 2] / 100):
                c.stroke("-8,0 0,7 8,0", 4, "#a9c4c0", c.rng.uniform(0.2, 0.9), 0.1)
