"""The mountain goblin."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import (
    BONE,
    GOFUN,
    GOLD,
    IRON,
    LACQUER,
    MIST,
    RUST,
    SHU,
    SLATE,
    SUMI,
)
from tools.art.brush.paths import curves, disc, even
from tools.art.modelling.shading import smudge
from tools.art.modelling.vapour import stream

PORTRAIT = (7, 48, 230)
CROW, SHEEN, HEMP, RUDDY = "#1a1d24", "#a0b0b4", "#d8d0b8", "#9c4030"


def tengu(size: int) -> Figure:
    """A black V of wings over a monk's white robe, stooping nose first behind the point of a ringed staff."""
    f = Figure(
        "tengu",
        size,
        SHU,
        {"root": (9, 30, 10), "wing": (-20, 0, 0), "far_wing": (20, 0, 0), "arm": (-18, 16, 0), "head": (-8, 6, 0)},
    )
    c = f.part("far_wing", (560, 440), sway=4)
    c.wash("300,200 640,120 860,240 820,620 560,780 240,640", MIST, 0.22, 44)
    _wing(c, "560,460 630,350 690,260 740,210", "470,330 520,130 700,30 950,60", 14)
    c = f.part("body", (520, 520), sway=5)
    c.stroke("300,936,3 520,930,22 700,932,16 860,934,2", 0, alpha=0.6, dry=0.75)
    stream(c, "420,560,20 300,640,110 170,690,80 30,680,4", (CROW,), 1, 0.45)
    c.stroke("330,730,44 270,770,30 230,810,20", 0, "#2c2620", dry=0.15)
    c.form("480,560! 400,540 330,600 310,690 300,740! 350,770! 420,720 500,660!", "#5c5648", 6, 0.9, 30, SUMI)
    c.form("420,600! 520,600 570,680 560,740 470,806! 430,766! 470,710! 400,680", "#8c8470", 6, 0.9, 26, SUMI)
    c.stroke("420,570 350,640 324,740 | 450,630 520,690 450,780 | 500,630 550,710 480,790", 20, alpha=0.85, dry=0.6)
    c.stroke("456,780,40 410,816,24 386,846,20", 0, "#2c2620", dry=0.15)
    for x, y, turn in ((236, 800, 30), (390, 838, -6)):
        with c.at(x, y, turn, 0.9):
            c.stroke(
                "0,0,18 -44,16,12! -62,52,8 -52,86,1 | 0,0,18 4,46,12! 24,72,8 54,80,1 | 0,0,16 44,14,11! 72,34,7 80,62,1",
                0,
                CROW,
                dry=0.1,
            )
    c.form("470,420! 580,400 660,470! 640,570! 560,630 440,630! 410,560", HEMP, 5, 0.8, 34)
    c.stroke("416,560,26 470,620,32 560,634,22", 0, LACQUER, dry=0.3)
    stream(c, "420,570,16 320,560,34 200,590,26 70,550,3", (LACQUER,), 1, 0.45)
    c = f.part("wing", (520, 450), sway=5)
    _wing(c, "540,470 480,340 400,220 310,170", "380,490 200,410 60,270 40,50", 17)
    c = f.part("arm", (580, 500))
    c.stroke("540,660,11 720,752,13 870,830,12", 0, "#1c140e", dry=0.15)
    with c.at(866, 828, 27):
        head = "-10,0,12 60,0,9 120,0,1 | 0,0,6 24,-32,8 56,-28,8 72,0,4 | 0,0,6 24,32,8 56,28,8 72,0,4"
        with c.at(-3, 4):
            c.stroke(head, 0, dry=0.1)
        c.stroke(head, 0, GOLD, dry=0.3)
        c.stroke(disc(18, 46, 15), 5, RUST)
        c.stroke(disc(46, 50, 15), 5, RUST)
    c.form("610,640! 660,620! 690,690 730,724 730,766 690,760 660,710", RUDDY, 5, 0.95, 16, "#1c0606")
    c.stroke(
        "690,730,10 680,760,8 664,770,1 | 708,736,10 700,770,8 682,782,1 | 724,744,9 720,778,8 702,792,1",
        0,
        CROW,
        dry=0,
    )
    c.form("550,460! 620,490 650,570 676,636! 610,680 500,700 380,670! 460,610 500,530", HEMP, 0, 0.6, 30)
    c.stroke("630,510 652,574 676,636! 610,680 490,700 | 530,480 496,540 420,650", 8, dry=0.5)
    c.stroke("580,520 540,610 430,670 | 630,580 590,646 500,688", 30, SLATE, 0.6, 0.55, 0.8, True)
    c.hair("500,600 440,650 340,660 | 560,690 470,704 360,700", 40, 3, HEMP, 0.8, 8)
    c.stroke("566,466,18 596,550,22 580,650,14", 0, "#2c3440", dry=0.25)
    for x, y in ((594, 556), (586, 620)):
        c.form(disc(x, y, 17), LACQUER, 0, 0.9, 8, SUMI)
        c.splatter(x, y, 20, 40, 3, SHU)
    c = f.part("head", (640, 510), sway=3)
    with c.at(706, 484, 17, 1.1):
        c.wash(disc(-20, 0, 84, 1.1), SUMI, 1, 6)
        c.hair(
            "10,-80 -60,-84 -120,-110 -200,-100 | -30,-20 -80,-20 -130,-40 -190,-20 | 0,70 -40,70 -80,50 -130,60",
            190,
            2.8,
            HEMP,
            stray=14,
            short=0.35,
        )
        c.form(
            "0,-76 -40,-50 -48,10 -28,64 10,98 46,96 56,60 66,20 64,-16! 72,-30! 50,-66", RUDDY, 3, 0.95, 22, "#1c0606"
        )
        smudge(c, "-24,-22,24 10,-12,30 | 58,-14,16 62,-14,16 | -26,36,22 -6,60,16", SUMI, 1.2)
        smudge(c, "10,-56,16 44,-48,14 | -6,16,12 12,18,10", "#f0a878", 0.7)
        c.fill("-6,-19! 12,-16 26,-7! 8,-8 | 56,-10! 66,-18! 65,-10!", "#ffe49c")
        c.stroke("13,-13,4 13,-10,4", 0, dry=0)
        c.fill("-4,78! 16,54 40,50 60,54! 50,66 24,68", "#140303")
        c.stroke("12,72,7 10,58,5 14,42,1 | 48,66,6 51,46,1", 0, BONE, dry=0)
        c.form("38,-18! 78,-16! 130,4 186,46! 126,30 70,30 40,38! 26,22", RUDDY, 0, 0.95, 12, "#1c0606")
        smudge(c, "120,16,40 180,42,50", SUMI, 0.9)
        c.stroke(
            "50,-18,1 80,-16,4 132,4,4 186,46,1 | 186,46,1 126,29,5 66,31,7 40,37,8 28,18,1 | 26,20,2 2,42,5 -12,74,1 | 30,-44,1 36,-16,4 | -16,-50,1 8,-44,3 26,-34,1 | -20,4,1 0,8,3 20,2,1 | 52,-12,1 56,6,3 | 64,-12,1 68,4,2",
            0,
            dry=0.2,
        )
        c.stroke("76,-8 124,8 170,36", 6, "#e8b890", 0.7, 0.6)
        smudge(c, "-20,-40,34 -30,20,34 0,80,26 | 40,40,14 120,28,10", SUMI, 0.6)
        c.splatter(40, 0, 90, 70, 2, SUMI, 0.5, True)
        c.hair("30,-18 0,-36 -60,-60 | 24,-20 -10,-28 -70,-36", 22, 2, GOFUN, stray=4)
        c.hair("-30,56 -50,90 -100,110 | 46,90 20,130 -50,156", 90, 2.4, HEMP, stray=8, short=0.4)
        c.hair("0,-80 -40,-50 -60,0 -90,60 | 10,-84 -60,-70 -100,-30 -150,0", 50, 2, HEMP, 0.9, 10, 0.4)
        c.form("-4,-68! 4,-100! 28,-108! 50,-92! 50,-58!", IRON, 4, 0.6)
        c.stroke("28,-104 24,-66 | 46,-90 44,-62", 4, SHEEN)
    return f.soak(0.4, (240, 860, 620, 460))


def _wing(c: Canvas, arm: str, tips: str, count: int) -> None:
    """One stroke to a feather, from the wing's bones out to a line of tips."""
    roots, ends = even(curves(arm)[0], count), even(curves(tips)[0], count)
    for root, end in zip(roots, ends, strict=True):
        reach = (end - root) * c.rng.uniform(0.82, 1.04)
        t = np.linspace(0, 1, 20)[:, None]
        quill = root + reach * t + reach[::-1] * (-1, 1) * t * (t - 1) * 0.2
        c.stroke(np.c_[quill, np.interp(t, (0, 0.6, 0.85, 1), (40, 48, 30, 2))], 0, CROW, dry=0.34)
        c.stroke(quill[5:] + 7, 13, SHEEN, c.rng.uniform(0.6, 1), 0.6, 0.6)
    c.stroke(roots, 70, CROW, dry=0.25)
    c.hair([roots, roots * 0.7 + ends * 0.3], 70, 6, CROW, stray=12)
    c.fur(arm, tuple((ends - roots).mean(0) * 0.3), 50, 3, SHEEN, 0.8)
    c.stroke(roots + np.array([18, -18]), 14, SHEEN, 0.7, 0.7, inside=True)
