"""The night patrolman."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, EMBER, GOFUN, GOLD, LACQUER, MIST, RUST, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import eye
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import UMBER, dusk, shadow
from tools.art.modelling.vapour import haze
from tools.art.modelling.writing import script

PORTRAIT = (44, 122, 280)


SKIN, CLOAK, STEEL = "#e0c49c", "#71869c", "#ccd4d6"


def night_patrol(size: int) -> Figure:
    """A tall slant of cloak, leaning in behind a lantern to see who you are, with a forked pole for when he knows."""
    f = Figure(
        "night_patrol",
        size,
        EMBER,
        {"root": (5, 30, 0), "arm": (-62, 20, 0), "fork": (142, 0, 0), "fire": (-16, 0, 0), "head": (6, 0, 0)},
    )
    c = f.part("body", (490, 340), sway=5)
    solid(c, "540,660,80 590,770,50 | 590,770,48 580,830,48 584,920,26", "#8c8e90")
    c.stroke("560,800 586,808 612,800 | 562,866 584,872 604,866", 7, WASHI, 0.8, inside=True)
    solid(c, "660,400,38 704,350,32 730,296,22", SKIN)
    with garment(c, "550,310! 620,360 700,366! 700,480 650,620! 560,520", CLOAK, "670,390 664,490 646,590"):
        c.glow(720, 440, 120, EMBER, 0.7)
    with garment(
        c,
        "470,290! 570,310! 604,430 596,580 630,760! 400,770! 420,500",
        "#948468",
        "570,420 560,560 590,740 | 520,600 520,680 530,750",
        40,
    ):
        c.glow(640, 470, 140, EMBER, 0.55)
    c.stroke("566,320,16 566,440,22 540,570,18", 0, dry=0.2)
    script(c, "568,380 564,450 548,540", 17, GOFUN)
    c.stroke("440,574,24 520,586,26 600,572,20", 0, "#8a7c5c", dry=0.35)
    pole(c, "540,620,9 640,520,9 | 598,562,6 616,574,6 640,548,5", STEEL)
    fray(c, "380,440,60 270,660,130 120,850,50", CLOAK)
    with garment(
        c,
        "530,290! 440,286 370,370 320,560 210,900! 360,930 480,900! 500,700 516,480",
        CLOAK,
        "430,330 370,540 280,880 | 480,400 440,640 390,900",
        56,
    ):
        for x in range(0, 200, 24):
            c.stroke(f"{400 + x * 0.6},290 {330 + x},560 {210 + x * 1.4},920", 5, MIST, 0.4, 0.6)
    c.fade((480, 800, 480, 980))
    haze(c, "160,920,20 450,910,80 780,930,20")
    c = f.part("fire", (742, 276), sway=2)
    c.glow(776, 420, 220, EMBER, 0.45)
    pole(c, "730,270,8 764,282,7 778,326,6", "#6a5040")
    with mass(
        c, "744,326! 812,326! 842,368 848,436 836,494 810,524! 746,524! 720,494 708,436 714,368", "#e0a860", line=2
    ):
        c.glow(778, 440, 104, "#fff0c4", 1.1)
        for y in range(340, 520, 13):
            c.stroke(f"704,{y} 778,{y + 6} 850,{y}", 1.6, RUST, 0.55)
        c.stroke("706,354,14 778,362,16 848,354,14", 0, LACQUER, 0.9, 0.35)
        c.stroke(disc(778, 440, 42), 9, dry=0.3)
        c.stroke("746,426,13 810,426,13 | 746,454,13 810,454,13", 0, dry=0.2)
        c.splatter(806, 490, 34, 16, 6, BLOOD)
    c.stroke("740,324,16 816,324,16 | 742,526,16 814,526,16", 0, dry=0.1)
    grip(c, 738, 276, -62, 0.8, SKIN, wrist=(-36, 0))
    c = f.part("head", (530, 310))
    with c.at(552, 246, 11, 0.74):
        _face(c)
        cloth(
            c, "-70,-30! -40,-20 -44,56 -20,114 20,146! 0,166 -40,150! -84,90", "#565a68", "-54,10 -52,80 -10,146", 20
        )
    with c.at(540, 204, 9, 0.9):
        with mass(c, "-176,22! -84,-20 0,-78! 84,-20 176,22! 90,26 0,22 -90,26", "#807a84", grain=0.12):
            c.stroke("6,-70 80,-18 160,18", 12, MIST, 0.7, 0.55)
            c.stroke(disc(26, -14, 15), 6, GOLD)
        c.stroke("0,22,2 90,26,6 178,22,3", 0, "#d08a44", 0.9, 0.4)
    c = f.part("arm", (440, 370), sway=2)
    solid(c, "400,490,40 366,500,32 326,494,25", SKIN)
    cloth(c, "450,326! 396,360 366,450 364,540 400,630! 450,540 470,420", CLOAK, "420,370 402,470 404,590", 34)
    c = f.part("fork", (322, 494), "arm")
    pole(c, "346,930,15 324,540,17 300,200,17", "#b89460")
    pole(
        c,
        "300,200,18 250,164,17 236,100,13 214,46,3 | 300,200,18 348,156,17 356,92,13 370,36,3 | 300,196,22 310,340,20",
        STEEL,
    )
    for y in range(222, 340, 24):
        x, lean = 300 + (y - 200) * 0.07, c.rng.normal(12, 6)
        c.stroke(f"{x},{y},8 {x - 26},{y + lean},1 | {x},{y + 10},8 {x + 26},{y + 10 + lean},1", 0, STEEL, dry=0.05)
    c.stroke("310,346,10 260,380,18 210,384,12 160,430,2", 0, BLOOD, dry=0.5)
    grip(c, 320, 492, 4, 0.9, SKIN, True, (-24, 6))
    return f.soak(0.26, (200, 860, 600, 420))


def _face(c: Canvas) -> None:
    """Long as a horse's and lit from below, with sleepless eyes and a hanging moustache."""
    with mass(c, "0,-70 -52,-54 -60,0 -46,70 -10,124 32,146 60,130 68,76 74,24 70,-30 56,-60", SKIN, line=3):
        c.glow(20, 110, 70, SKIN, 0.8)
        c.glow(66, 90, 80, EMBER, 0.55)
        shadow(c, "-30,40 0,50 -2,104 -34,90", 0.55, 6, UMBER)
        dusk(c, (10, -16, 14, 36), 0.88)
        eye(c, 4, 6, 28, -10, 0.9)
        eye(c, 58, 6, 20, 10, 0.9, flip=True)
        c.stroke("-14,20 4,30 20,20 | -16,32 2,42 18,34 | 52,22 62,27 72,18", 3, UMBER, 0.85)
        shadow(c, "32,6,8 32,44,14 44,68,14", 0.55, 3, UMBER)
        c.stroke("44,8,1 52,40,2.4 62,64,3 48,70,4 | 28,58,1 26,66,3 38,69,5 | 28,112,1 42,110,3 54,112,1", 0, dry=0)
        c.stroke("22,97,1 40,93,5 58,96,1", 0, dry=0)
    c.hair("44,76 14,84 0,150 | 44,84 22,94 12,156", 30, 3.4, stray=3, short=0.8)
    c.hair("50,76 72,84 74,146 | 50,84 64,92 66,150", 20, 3, stray=3, short=0.8)
