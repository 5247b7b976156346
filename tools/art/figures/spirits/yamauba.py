"""The mountain hag."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, EMBER, GOLD, RUST, SHU, SUMI
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (20, 76, 250)
SKIN, ROBE, HOAR, STRAW = "#cfc0a0", "#84603e", "#e6e2d4", "#c2a666"


def yamauba(size: int) -> Figure:
    """A hag in one long stride under an avalanche of hair. She holds out a child's sandal, and the cleaver behind."""
    strike = {"root": (6, 26, 0), "cleaver": (64, 40, 0), "head": (-8, 10, 0), "lure": (22, 0, 0), "mane": (7, 0, 0)}
    f = Figure("yamauba", size, BLOOD, strike)
    c = f.part("body", sway=3)
    haze(c, "80,910,40 460,890,120 880,920,30", "#8d8678", 0.5)
    c.stroke("110,930,4 420,924,34 800,930,4", 0, alpha=0.85, dry=0.6)
    solid(c, "380,720,70 310,800,42 220,850,40 160,866,24! 150,910,24! 190,920,14", tone(SKIN, -0.25))
    solid(c, "540,680,80 630,740,48! 610,820,42 596,896,24! 640,912,26 696,920,10", SKIN, "630,742,26 632,760,20")
    fray(c, "380,560,90 280,680,120 110,760,60", ROBE)
    with garment(
        c,
        "580,400! 470,380 370,450 310,600 240,790! 330,770! 370,830! 450,770! 520,800! 570,740! 630,710! 560,620 620,500",
        ROBE,
        "420,480 360,620 300,770 | 480,600 440,700 400,800 | 520,630 560,690 600,720",
        42,
    ):
        for x, y in ((330, 700), (420, 730), (500, 700), (400, 560), (480, 520), (550, 730)):
            c.fur(f"{x},{y} {x + 2},{y + 2}", (-20, -34), 7, 8, GOLD, 0.8)
    with mass(c, "560,440! 630,470! 590,570 540,620! 530,520", tone(SKIN, -0.15), line=2):
        c.stroke("536,520 570,536 606,526 | 536,548 562,564 594,556 | 538,578 570,590", 7, dry=0.4)
    cord(c, "322,600 440,640 560,622 | 490,640 480,710 496,780", 13, STRAW)
    c = f.part("cleaver", (480, 420))
    solid(
        c,
        "480,420,56 400,310,38 | 400,310,38 420,230,36 460,160,22",
        SKIN,
        "400,306,22 402,296,20",
        "440,370,6 412,326,6",
    )
    with c.at(470, 140, -12):
        pole(c, "-70,0,26 70,0,28", "#8a6c48")
        with mass(
            c,
            "56,-22! 190,-30 310,-24! 322,36 300,96! 256,94! 246,78! 232,94! 150,88 72,74! 68,20!",
            "#7c8488",
            grain=0.12,
        ):
            c.stroke("76,62,22 200,76,32 310,76,36", 0, "#eef0e8", 0.95, 0.3, -0.8)
            c.splatter(150, 10, 80, 60, 7, RUST, 0.8)
            c.hair("210,100 220,60 216,10 | 320,100 324,40 314,-30", 44, 9, BLOOD, 0.95, 4, 0.3)
    grip(c, 468, 138, -100, 0.92, SKIN, wrist=(-40, -14))
    c = f.part("mane", (620, 350), "head", 14)
    guides = "660,310 540,270 400,330 230,320 60,390 | 620,360 490,370 350,430 200,450 40,560 | 590,430 490,440 390,510 260,560 120,680"
    c.hair(guides, 220, 9, "#30302e", 1, 22, 0.65)
    c.hair(guides, 200, 5, "#94928a", 0.9, 24, 0.55)
    c.hair(guides, 340, 3.2, HOAR, 0.95, 28, 0.4)
    c.hair(guides, 46, 3, SUMI, 0.75, 20, 0.4)
    c = f.part("lure", (550, 500), sway=2)
    solid(
        c,
        "560,520,52 640,620,34 | 640,620,34 720,630,32 810,604,20",
        SKIN,
        "650,618,20 720,622,14",
        "680,636,5 790,616,4",
    )
    cloth(c, "520,450! 490,520 520,610 560,700! 580,630! 620,600! 590,510", ROBE, "530,480 540,570 560,670", 28)
    cord(c, "846,610 852,690", 5, SHU)
    with c.at(854, 760, -8), mass(c, "0,-64 28,-44 28,10 22,56 0,66 -22,56 -28,10 -28,-44", STRAW, line=3):
        c.stroke(" | ".join(f"-28,{y} 28,{y}" for y in range(-50, 64, 11)), 2.4, RUST, 0.8)
        c.stroke("-28,16,9 -14,-20,11 0,-42,9 | 28,16,9 14,-20,11 0,-42,9", 0, SHU, dry=0.1)
    grip(c, 842, 596, -8, 0.82, SKIN, wrist=(-42, 4))
    c = f.part("head", (600, 440), sway=2)
    with c.at(660, 400, 13, 1.16):
        c.wash("0,-104 -70,-80 -92,20 -60,90 40,60 84,-10 66,-80", SUMI, 1, 5, 0.3)
        skull_face(c, "0,-88 -52,-64 -64,-10 -52,46 -20,92 30,122 60,120 62,70 77,26 70,0 72,-28 56,-70", SKIN, 1.25)
        shadow(c, "-20,-4,22 22,2,20 | 50,0,18 70,-2,18", 0.9, 3)
        glint(c, [(8, 3), (59, 2)], EMBER, 0.8)
        c.stroke(
            "-30,-36 4,-40 30,-30 62,-38 | -24,-50 14,-54 56,-52 | -22,12 -36,22 | -16,22 -26,36 | 22,92 20,106 | 46,94 48,108",
            2.4,
            alpha=0.7,
        )
        c.fill("-42,42! -12,60 26,67 64,62! 54,82 26,88 -10,76", "#1c0404")
        c.stroke(
            "-12,61,5 -11,71,1 | 6,65,6 7,77,2 | 34,67,6 34,76,4 | 52,65,6 51,86,1 | 20,88,6 19,72,1", 0, BONE, dry=0
        )
        c.stroke("36,88,7 38,116,3 37,146,4", 0, BLOOD, dry=0.1)
        dusk(c, (-64, 10, 0, 16), 0.6)
        c.hair("24,-92 -30,-64 -56,20 -60,190 | 20,-110 -70,-96 -104,10 -130,150", 190, 2.8, HOAR, stray=10, short=0.45)
        c.hair("20,-92 62,-64 82,10 86,130 | 14,-110 80,-90 104,-10 118,90", 90, 2.6, HOAR, stray=10, short=0.4)
    return f.soak(0.38, (220, 920, 560, 440))
