"""The river snake."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOFUN, MIST, RUST, SUMI
from tools.art.brush.paths import curves, disc, even, normals, run_lengths, tube
from tools.art.modelling.shading import shade
from tools.art.modelling.strands import comb

PORTRAIT = (15, 122, 270)


def river_snake(size: int) -> Figure:
    """A rat snake reared out of her own coil, over a clutch of eggs among the reeds."""
    f = Figure(
        "river_snake",
        size,
        "#7fae9a",
        {"neck": (20, 0, 0), "head": (-8, 0, 0), "tongue": (0, 16, 0), "tail": (-14, 0, 0)},
    )
    c = f.part("reeds", (500, 930), sway=8)
    c.wash("60,900 200,820 760,810 950,880 800,950 240,956", "#1d2a2e", 0.7, 14)
    c.stroke(
        "170,880,9 160,500,7 200,150,3 | 240,860,8 250,560,6 310,320,3 | 110,890,7 80,640,5 90,400,2 | 830,880,8 850,640,6 900,440,2",
        0,
        "#1a1d17",
        dry=0.3,
    )
    c.stroke(
        "162,560,3 220,430,20 340,400,2 | 170,380,3 110,270,17 40,250,2 | 166,700,3 110,580,19 30,570,2 | 184,260,3 250,170,16 350,170,2 | 846,680,3 900,600,17 970,610,2 | 836,780,3 790,640,17 720,590,2",
        0,
        "#1b1f1a",
        dry=0.4,
    )
    c.hair("198,170 220,70 300,40 | 198,170 250,110 320,116", 40, 3, "#bfb190", 0.8)
    c.hair("896,450 910,380 960,340 | 896,450 930,410 976,410", 24, 3, "#bfb190", 0.8)
    c.stroke("60,930 240,944 420,942 | 600,950 800,940 950,914", 5, MIST, 0.7, 0.6)
    c.hair("120,900 100,700 40,520 | 260,880 270,660 330,470", 30, 5, "#1b1f1a", 0.7, 16)
    c = f.part("tail", (260, 850), sway=8)
    _scaled(c, "300,860,70 180,860,56 100,810,38 110,730,22 70,670,5")
    c = f.part("neck", (380, 790))
    _scaled(c, "380,810,100 440,710,104 530,600,100 510,490,92 410,390,84 400,260,74 490,180,64 610,190,58")
    c = f.part("coil")
    _scaled(c, "380,780,96 560,738,86 720,744,84 812,806,72")
    c.wash("340,790 560,770 760,790 740,870 380,880", SUMI, 1, 4)
    for x, y, turn in ((560, 760, -30), (660, 764, 24), (476, 790, 16), (596, 806, -6), (704, 802, -34)):
        with c.at(x, y, turn):
            c.form("-52,0 -34,-31 10,-35 48,-18 50,16 12,34 -34,29", GOFUN, 3, 0.6, 16)
            c.splatter(0, 0, 30, 10, 2, RUST, 0.5, True)
    c.stroke("584,776! 596,792! 588,802! 606,814 | 596,792 614,786", 2.6)
    _scaled(c, "250,800,50 230,846,90 320,894,96 520,912,92 740,900,90 850,860,76 846,820,40")
    _scaled(c, "420,770,50 346,766,80 316,812,96 420,858,92 600,872,80 760,850,80 816,800,66 800,770,20")
    c = f.part("tongue", (780, 272), "head", 22)
    c.stroke("780,274,6 836,306,6 866,308,4 900,296,1 | 860,309,4 880,322,3 892,344,1", 0, "#4e1412", dry=0)
    c = f.part("head", (590, 186), "neck")
    with c.at(676, 222, 22, 1.26):
        c.form(
            "-90,-22 -46,-40 10,-44 60,-32 104,-14 116,4 104,20 50,34 -10,44 -56,36 -90,26", "#6d7462", 0, 0.6, 14, SUMI
        )
        c.wash("-96,18 -40,14 30,8 120,2! 110,40 -20,60 -96,40", "#cbc4a4", 0.95, 1.5, inside=True)
        shade(c, "-70,-34,24 0,-44,20 90,-22,14 | -60,44,14 60,38,10", SUMI, 0.6)
        c.stroke("30,-12,12 -16,-4,16 -70,10,3", 0, dry=0.25)
        comb(c, "110,0 -90,0", 300, 10, 4, vary=0.2)
        shade(c, "-90,-16,30 -60,-20,24", SUMI, 0.6)
        c.stroke("114,6,2 70,14,4 10,18,4.5 -30,24,4 -48,34,1", 0, dry=0)
        c.stroke(
            "90,-2 88,10 | 70,-2 68,14 | 48,2 46,16 | 26,4 24,18 | 2,6 0,20 | -20,8 -22,22 | 76,-24 72,-8! 104,-4 | 54,-32 60,-12 | 0,-42 6,-28! -40,-24 -56,-34 | 60,18 56,30 | 30,20 26,36",
            2,
            alpha=0.75,
        )
        c.stroke("-90,-24 -46,-41 10,-45 60,-33 112,-8 | 108,18 50,35 -10,45 -70,34", 4.5, dry=0.3)
        c.fill(disc(38, -13, 13))
        c.fill(disc(38, -13, 10), "#b5a260")
        c.fill(disc(39, -13, 6))
        c.stroke("14,-22,3 38,-21,11 62,-13,2 | 96,-6,5 99,-5,4", 0, dry=0)
        c.stroke("14,-30 40,-32 80,-19", 4, "#c5d2b8", 0.7)
        c.fill(disc(43, -15, 1.8), GOFUN)
    return f.soak(0.4, (200, 940, 600, 400))


def _scaled(c: Canvas, spine: str) -> None:
    """A length of her body: dark back, banded belly and rows of small scales."""
    p = even(curves(spine)[0], 200)
    across, half = normals(p), p[:, 2:] / 2

    def lane(v: float, width: float) -> np.ndarray:
        return np.c_[p[:, :2] + across * half * v, half * width]

    c.form(tube(p), "#6d7462", 0, 0.6, 22, SUMI)
    c.stroke(lane(0.7, 0.56), 0, "#bdb696", dry=0.1, side=-0.3)
    c.stroke(lane(-0.6, 0.8), 0, "#10150f", 0.85, 0.3, 0.7)
    c.stroke(lane(0.22, 0.22), 0, "#10150f", 0.7, 0.3)
    for x, y, width in p[6 : 196 : int(17000 / run_lengths(p)[-1])]:
        c.splatter(x, y, width * 0.24, 9, 17, "#10130f", 0.6, True)
    count = int(run_lengths(p)[-1] / 17)
    for row, i in enumerate(np.linspace(2, 196, count).astype(int)):
        with c.at(p[i, 0], p[i, 1], np.degrees(np.arctan2(-across[i, 0], across[i, 1])), half[i, 0] / 50):
            c.stroke("0,22 -3,36 0,50", 2.6, alpha=0.6)
            for y in range(-38 + row % 2 * 7, 16, 14):
                c.fill(
                    f"-8,{y}! 0,{y - 4.5}! 8,{y}! 0,{y + 4.5}!",
                    "#b9c8a4",
                    c.rng.uniform(0.05, 0.5) * (1 - abs(y + 6) / 46),
                )
    c.stroke(lane(1, 0.13), 0, dry=0.35)
    c.stroke(lane(-0.92, 0.42), 0, dry=0.6)
