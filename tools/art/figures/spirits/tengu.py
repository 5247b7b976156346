"""The crow goblin."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    GOFUN,
    GOLD,
    IRON,
    LACQUER,
    MIST,
    SHU,
    SLATE,
    SUMI,
)
from tools.art.brush.paths import curves, disc, even
from tools.art.figures.modelling import smudge, stream

PORTRAIT = (12, 37, 220)
CROW, SHEEN, HEMP = "#121318", "#6c8088", "#d8d0b8"


def tengu(size: int) -> Figure:
    """A black V of wings over a monk's white robe, stooping beak first behind the point of a ringed staff."""
    f = Figure(
        "tengu",
        size,
        SHU,
        {"root": (9, 40, 20), "wing": (-22, 0, 0), "far_wing": (24, 0, 0), "arm": (-16, 30, 0), "head": (-8, 6, 0)},
    )
    c = f.part("far_wing", (580, 450), sway=4)
    c.wash("300,200 640,120 860,240 820,620 560,780 240,640", MIST, 0.3, 44)
    _wing(c, "590,470 690,350 740,230 730,150", "470,380 490,230 560,90 700,14", 13)
    stream(c, "730,240,30 800,150,44 850,30,3 | 720,280,30 830,200,40 930,90,3", (CROW,), 1, 0.3)
    c = f.part("body", (520, 520), sway=5)
    c.stroke("380,936,3 560,930,22 720,932,16 860,934,2", 0, alpha=0.6, dry=0.75)
    for x, y, turn in ((200, 520, 60), (250, 690, 20)):
        with c.at(x, y, turn):
            c.stroke("30,-40,34 0,10,22 -10,70,18", 0, "#8c7c54", dry=0.2)
            c.stroke(
                "-10,70,14 -50,100,10 -56,140,1 | -10,70,14 -10,120,10 10,150,1 | -10,70,13 30,96,9 52,126,1 | -8,60,11 -44,56,8 -66,74,1",
                0,
                CROW,
                dry=0.1,
            )
    c.form(
        "500,450! 380,410 270,440 220,480! 250,530! 330,530! 280,600 262,650! 310,680! 420,660 540,600!",
        "#6c6250",
        6,
        0.9,
        30,
        SUMI,
    )
    c.stroke("480,470 360,456 250,500 | 470,540 350,580 290,650 | 480,580 400,630 320,664", 22, alpha=0.8, dry=0.6)
    c.form("470,420! 580,420 670,490! 650,600! 560,640 440,610! 430,510", HEMP, 7, 0.7, 30)
    c.stroke("450,430,24 434,520,30 446,612,22", 0, LACQUER, dry=0.3)
    stream(c, "440,600,20 350,720,34 220,790,26 90,780,3 | 444,604,16 400,740,24 300,850,3", (LACQUER,), 1, 0.4)
    c.stroke("600,470 520,500 470,560 | 620,560 540,590 470,596", 24, SLATE, 0.5, 0.5, 0.8, True)
    c = f.part("wing", (540, 460), sway=5)
    _wing(c, "560,480 490,340 400,220 310,170", "400,480 210,400 60,270 40,50", 17)
    c = f.part("arm", (590, 520))
    c.stroke("380,620,11 700,770,13 880,856,12", 0, "#2c2014", dry=0.15)
    with c.at(880, 856, 26):
        c.stroke(
            "-10,0,12 60,0,9 104,0,1 | 0,0,6 24,-34,7 60,-30,7 72,0,4 | 0,0,6 24,34,7 60,30,7 72,0,4", 0, GOLD, dry=0.2
        )
        c.stroke(disc(14, 48, 16), 5, GOLD)
        c.stroke(disc(44, 52, 16), 5, GOLD)
    c.stroke("620,640,44 660,720,30 690,756,36", 0, "#8c7c54", dry=0.15)
    c.stroke(
        "680,740,13 674,770,11 656,786,1 | 696,744,13 694,778,11 676,798,1 | 706,752,12 714,784,10 698,808,1",
        0,
        CROW,
        dry=0,
    )
    c.form("560,480! 620,510 650,590 664,670! 600,700 500,760 400,770! 450,680 500,570", HEMP, 0, 0.6, 30)
    c.stroke("630,530 652,600 664,670! 600,700 490,762 | 540,500 496,580 440,700", 8, dry=0.45)
    c.stroke("590,540 560,640 460,740 | 630,600 590,670 530,724", 26, SLATE, 0.55, 0.55, 0.8, True)
    c.stroke("600,490,16 640,580,18 630,660,12", 0, "#2c3440", dry=0.2)
    for x, y in ((622, 590), (618, 650)):
        c.glow(x, y, 30, SHU, 2)
        c.splatter(x, y, 20, 40, 4, SHU)
    c = f.part("head", (650, 530), sway=2)
    with c.at(716, 530, 24, 1.12):
        c.hair(
            "0,-60 -70,-70 -130,-110 -200,-90 | -20,0 -90,0 -150,-20 -200,0 | 0,60 -40,70 -90,60 -130,80",
            200,
            4,
            CROW,
            stray=12,
            short=0.4,
        )
        c.fill("20,10! 150,20! 130,66! 30,50", "#3a0808")
        c.form("10,36! 70,44 150,70! 90,72 20,66!", "#8c7840", 4, 0.9, 8, SUMI)
        c.form("-56,-30 -10,-62 44,-50 66,-16 40,30 10,64 -44,50", "#a03424", 4, 0.95, 20, "#1c0606")
        c.form("52,-34! 110,-24 166,6 190,52! 150,28 90,22 14,34! 36,4", "#ccb068", 5, 0.8, 13, "#20160a")
        c.stroke("70,-12,6 90,-6,2 | 14,34,6 -4,46,2", 0, dry=0)
        c.stroke("70,-26 130,-10 170,22", 5, GOFUN, 0.7, 0.5)
        smudge(c, "-16,-24,26 24,-12,28", SUMI, 1.2)
        c.fill("2,-22! 22,-17 36,-7! 16,-8", "#ffe49c")
        c.stroke("21,-15,5 21,-11,5", 0, dry=0)
        c.fur("40,-24 10,-36 -16,-40", (-34, -14), 50, 3, HEMP)
        c.fur("-30,-50 -54,0 -30,50 10,66", (-40, 10), 130, 4, CROW)
        c.fur("-40,-30 -50,20", (-56, 0), 26, 2, SHEEN)
        c.form("-14,-60! -8,-96! 18,-108! 44,-90! 40,-52!", IRON, 4, 0.6)
        c.stroke("18,-104 16,-60 | 40,-88 36,-56", 4, SHEEN)
        c.stroke("-8,-58 -30,0 -14,60", 4, HEMP, 0.9)
    return f.soak(0.4, (240, 860, 620, 460))


def _wing(c: Canvas, arm: str, tips: str, count: int) -> None:
    """One stroke to a feather, from the wing's bones out to a line of tips."""
    roots, ends = even(curves(arm)[0], count), even(curves(tips)[0], count)
    for root, end in zip(roots, ends, strict=True):
        reach = (end - root) * c.rng.uniform(0.86, 1.04)
        t = np.linspace(0, 1, 20)[:, None]
        quill = root + reach * t + reach[::-1] * (-1, 1) * t * (t - 1) * 0.2
        c.stroke(np.c_[quill, np.interp(t, (0, 0.6, 0.85, 1), (40, 48, 30, 2))], 0, CROW, dry=0.3)
        c.stroke(quill[5:] + 7, 11, SHEEN, c.rng.uniform(0.5, 0.95), 0.6, 0.6)
    c.stroke(roots, 70, CROW, dry=0.25)
    c.hair([roots, roots * 0.7 + ends * 0.3], 70, 6, CROW, stray=12)
    c.fur(arm, tuple((ends - roots).mean(0) * 0.3), 50, 3, SHEEN, 0.8)
