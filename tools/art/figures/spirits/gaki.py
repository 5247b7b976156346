"""The hungry ghost."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, EMBER, LACQUER, SHU, SUMI
from tools.art.brush.paths import curves, even
from tools.art.modelling.limbs import limbs
from tools.art.scenery.lights import flame

PORTRAIT = (19, 102, 230)

SKIN, SHADE, LIT = "#70726a", "#100e0c", "#d8caa4"


def gaki(size: int) -> Figure:
    """A drum of a belly squats between stick knees; at the end of a needle neck, what it tries to eat turns to fire."""
    f = Figure("gaki", size, EMBER, {"root": (6, 20, 0), "head": (16, 0, 0), "arm": (24, 0, 0), "fire": (12, 0, 0)})
    c = f.part("arm", (470, 490))
    _limb(c, "460,490 690,610 770,510", 0.85)
    c.form("720,450! 790,460 860,442! 836,490 796,508 748,494", "#3c1a12", 4, 0.9, 12, SUMI)
    c.stroke("720,450 790,462 860,442", 6, EMBER, 0.8)
    limbs(
        c,
        "770,514,13 810,512,10! 840,476,2 | 770,510,12 794,494,10! 804,468,2 | 766,510,12 750,490,9! 752,466,2",
        "#a09c88",
        2.2,
        0.8,
        SHADE,
    )
    c = f.part("body", (420, 860))
    c.wash("120,900! 170,620 300,400 520,420 680,640 800,900!", SUMI, 0.55, 28, grade=(450, 900, 450, 380))
    c.stroke("880,928,6 480,934,36 80,930,8", 0, dry=0.66)
    _limb(c, "500,820 750,680 700,900", 1.05)
    c.stroke("690,900,28 740,914,20 810,926,2 | 730,906,10 780,902,8 816,914,1", 0, SHADE, dry=0.2)
    c.form("460,420! 370,396 306,446 268,560 270,740! 520,660! 520,540 496,470", SKIN, 0, 1, 44, SHADE)
    c.stroke("430,404,10 350,404,26 290,480,36 262,600,40 280,780,30", 0, SHADE, dry=0.45)
    for x, y in even(curves("410,398 346,406 290,470 262,570 260,660")[0], 11):
        c.stroke(f"{x + 8},{y + 4},16 {x - 8},{y - 6},7", 0, LIT, 0.6, 0.4)
    for i in range(5):
        y = 470 + i * 29
        rib = f"{506 + i * 3},{y + 22} {420 - i * 6},{y + 26} {330 - i * 9},{y - 16}"
        c.stroke(rib, 20, SHADE, 0.95, 0.4, inside=True)
        with c.at(0, -13):
            c.stroke(rib, 10, LIT, 0.75, 0.58, inside=True)
    c.form("450,620 550,616 632,690 646,790 576,872 440,890 320,846 290,750 350,664", "#9a9884", 0, 1, 80, SHADE)
    c.glow(560, 690, 150, "#ecdcb0", 0.95, True)
    c.stroke("400,630,10 310,720,60 330,830,70 470,880,50 600,850,10", 0, SHADE, 0.9, 0.55, inside=True)
    c.hair(
        "580,780 500,720 440,630 | 580,780 470,780 350,740 | 580,780 520,830 420,860",
        26,
        2.4,
        "#303c48",
        0.6,
        16,
        0.5,
        True,
    )
    c.stroke("582,772,6 590,782,13 584,794,4 | 540,614,2 630,686,7 646,790,8 580,872,3", 0, SHADE, dry=0.3)
    c.splatter(460, 780, 150, 150, 5, SHADE, 0.55, True)
    c.hair("300,810 290,870 260,930 | 470,876 470,910 450,940", 90, 7, SHADE, stray=6, short=0.5)
    _limb(c, "340,840 130,600 190,896", 1.25)
    c.stroke("180,896,30 230,916,22 310,930,2 | 220,908,11 276,906,8 318,918,1", 0, SHADE, dry=0.2)
    _limb(c, "376,450 230,630 410,720", 0.9)
    c.stroke(
        "404,712,15 460,706,11! 506,736,1 | 404,720,15 460,736,11! 490,780,1 | 402,726,14 438,764,10! 446,806,1",
        0,
        SHADE,
        dry=0.12,
    )
    c.stroke("504,738 520,770 520,810 | 490,780 496,810 492,840", 4, BLOOD)
    c = f.part("head", (450, 440))
    c.stroke("440,446,54 476,392,20 520,346,13 600,316,26", 0, SHADE, dry=0.15)
    c.stroke("456,440,16 484,390,7 526,346,5 596,320,9", 0, LIT, 0.8, 0.4)
    with c.at(646, 256, -12, 1.26):
        c.hair(
            "30,-96 -50,-116 -130,-70 -220,-90 -300,-50 | -50,-20 -100,30 -130,90 -200,120",
            150,
            2.8,
            stray=16,
            short=0.3,
        )
        c.form(
            "0,-98 -60,-80 -80,-20 -60,30 -36,50 -26,110 10,150 40,136 42,104! 62,56! 64,40! 84,30! 68,-8! 76,-30 58,-80",
            "#8e8c7c",
            0,
            1,
            30,
            SHADE,
        )
        c.glow(60, 30, 100, "#f0d8a0", 0.85, True)
        c.glow(10, -8, 52, "#060404", 1.5, True)
        c.glow(70, -12, 26, "#060404", 1.4, True)
        c.stroke("-30,30,8 -8,56,34 -12,110,10", 0, SHADE, 0.9, 0.35, inside=True)
        c.fill("-6,0! 10,-9 28,-9! 16,1 | 62,-12! 73,-10! 68,-4", "#fff0c0")
        c.stroke("19,-9,5 19,-4,4 | -20,2,1 8,-12,5 34,-14,3 44,-34,1 | 56,36,5 68,36,3", 0, dry=0)
        c.stroke("-44,14 -12,26 24,20 | -26,-24 6,-34 36,-44 | 50,-14 56,10 74,26", 8, LIT, 0.7, 0.55)
        c.stroke(
            "-20,-50 20,-60 60,-54 | -14,-68 20,-76 50,-70 | 48,28 18,46 2,92 | -8,8 12,14 32,4", 3.4, SHADE, dry=0.45
        )
        c.fill("8,92! 22,62 64,54! 46,80 44,112! 24,124", "#0c0604")
        c.glow(36, 90, 26, SHU, 0.9)
        c.stroke(
            "30,60,5 32,74,3 | 44,56,6 46,76,3 | 56,54,5 58,66,3 | 26,120,5 28,106,3 | 38,114,5 40,102,3",
            0,
            BONE,
            dry=0,
        )
        c.hair("20,-96 -30,-60 -44,20 -50,140 | -30,-94 -76,-50 -84,30 -100,130", 46, 2.4, stray=9, short=0.4)
        c.splatter(0, -50, 70, 40, 3, SHADE, 0.6, True)
    c = f.part("fire", (716, 356), "head", 14)
    c.glow(820, 330, 170, EMBER, 0.4)
    c.hair(
        "712,354 780,340 790,260 830,190 800,70 | 712,364 800,430 890,360 890,260 950,150",
        120,
        7,
        LACQUER,
        0.9,
        24,
        0.3,
    )
    for x, y, zoom, turn in ((850, 380, 0.8, 18), (796, 420, 1.1, 8)):
        flame(c, x, y, zoom, "#e88a34", turn)
    c.hair("712,356 770,356 806,300 826,220 | 712,362 780,400 850,360 876,270", 40, 4, EMBER, 0.9, 14, 0.3)
    c.splatter(860, 170, 80, 24, 4, EMBER)
    return f.soak(0.3, (160, 900, 600, 400))


def _limb(c: Canvas, joints: str, weight: float) -> None:
    """Skin over two long bones, swollen only at the joint."""
    a, b, d = (np.array([float(v) for v in joint.split(",")]) for joint in joints.split())
    t = np.linspace(0, 1, 20)[:, None]
    for start, end, widths in ((a, b, (54, 40, 26, 26, 42)), (b, d, (40, 34, 24, 15, 22))):
        line = start + (end - start) * t + np.sin(t * np.pi) * (end - start)[::-1] * (0.04, -0.04)
        spine = np.c_[line, np.interp(t[:, 0], (0, 0.2, 0.5, 0.82, 1), widths) * weight]
        c.stroke(spine, 0, SHADE, dry=0.2)
        c.stroke(spine * (1, 1, 0.6) + (4, -3, 0), 0, "#a8a48c", 0.85, 0.5, 0.5)
