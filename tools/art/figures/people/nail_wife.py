"""The wife who goes to the shrine at the hour of the ox."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, EMBER, GOFUN, IRON, LACQUER, MIST, SHU, SUMI
from tools.art.brush.paths import curves
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import shadow, tone
from tools.art.modelling.strands import flanks
from tools.art.modelling.vapour import stream

PORTRAIT = (30, 126, 290)

SHROUD, SKIN, STRAW = "#d9d4c4", "#e6e0d0", "#b39a5c"


def nail_wife(size: int) -> Figure:
    """A white figure stealing forward under three flames, the doll held out ahead and the mallet trailing behind."""
    strike = {"root": (5, 30, 0), "arm": (-84, 0, 0), "doll": (8, 0, 0), "head": (7, 0, 0), "hair": (8, 0, 0)}
    f = Figure("nail_wife", size, EMBER, strike)
    c = f.part("hair", (550, 220), "head", sway=14)
    c.stroke("570,200,70 480,290,110 370,400,130 210,470,90 | 510,310,80 400,490,120 250,630,90", 0, dry=0.56)
    c.hair(
        "570,170 450,220 300,300 80,310 | 540,260 420,380 280,470 70,520 | 540,330 440,500 300,640 110,730",
        260,
        4,
        stray=16,
    )
    c.hair("540,190 440,250 300,330 120,350 | 500,290 400,390 270,480 110,540", 26, 2, MIST, 0.55, 14)
    c = f.part("doll", (590, 390), sway=2)
    solid(c, "660,500,36 720,476,27 770,440,21", SKIN, line=2)
    cloth(
        c,
        "570,346! 630,390 704,456! 712,560 680,690! 620,640 560,500",
        tone(SHROUD, -0.25),
        "610,400 660,500 670,650 | 590,440 620,540 640,630",
    )
    c.stroke("704,458,7 712,550,10 688,660,2", 0, LACQUER, dry=0.3)
    with c.at(800, 380, 14, 1.1):
        for bundle in (
            "-4,-10,22 -14,50,24 -30,116,34",
            "6,-10,22 16,50,24 26,120,34",
            "0,-42,24 -30,-36,22 -66,-18,30",
            "0,-42,24 34,-40,22 70,-26,30",
            "0,20,40 0,-56,24 0,-100,34",
        ):
            c.stroke(bundle, 0, tone(STRAW, -0.7), dry=0.3)
            c.hair(flanks(curves(bundle)[0]), 44, 2.4, STRAW, 1, 2, 0.95)
        c.stroke("-15,-64 15,-64 | -48,-42 -38,-16 | 50,-48 44,-22 | -36,80 -8,86 | 6,86 36,82", 7, LACQUER, dry=0)
        c.stroke("0,-32,14 3,0,8 2,24,2", 0, BLOOD, dry=0.1)
        c.stroke("2,-32,4 -56,-78,8 | -64,-68,6 -50,-88,6", 0, IRON, dry=0)
    grip(c, 788, 428, -10, 0.66, SKIN, wrist=(-44, 16))
    c = f.part("body", (520, 700), sway=3)
    fray(c, "460,640,80 350,810,150 130,920,30", tone(SHROUD, -0.2))
    with garment(
        c,
        "560,312! 490,350 452,450 440,570 380,740 250,920! 440,944 620,930! 636,760 600,620 606,500 630,400 612,340",
        SHROUD,
        "490,590 440,760 330,910 | 530,600 520,760 460,930 | 570,600 606,750 570,920 | 520,370 490,450 490,520",
        40,
    ):
        c.splatter(560, 800, 110, 26, 7, BLOOD, 0.7)
        shadow(c, "540,320 630,340 620,430 560,420", 0.6, 14)
    c.stroke("552,326,8 580,410,11 600,490,6 | 618,350,7 596,420,7", 0, LACQUER, dry=0.2)
    solid(c, "444,526! 520,540 604,526! 604,580! 520,594 436,576!", "#6e1c18", hollow="450,552,6 600,556,6")
    stream(c, "450,556,34 370,620,44 290,640,30 190,720,4", ("#3a0e0c", LACQUER))
    c.fade((460, 800, 440, 980))
    c = f.part("arm", (510, 380), sway=2)
    pole(c, "416,590,14 300,770,16")
    with c.at(296, 772, 33), mass(c, "-62,-30! 62,-32! 66,0 62,32! -62,30! -66,0", "#6c5234", grain=0.18):
        c.stroke("-44,-32,8 -44,32,8 | 44,-32,8 44,32,8", 0, IRON, dry=0.2)
    solid(c, "440,530,36 408,584,26 394,612,22", SKIN, line=2)
    grip(c, 388, 632, 34, 0.66, SKIN, wrist=(-14, -40))
    cloth(
        c,
        "530,346! 470,364 420,450 384,540! 440,566 480,680! 530,590 548,450",
        SHROUD,
        "500,380 450,460 420,540 | 520,420 496,530 484,640",
    )
    c.stroke("386,540,6 440,568,9 476,670,2", 0, LACQUER, dry=0.3)
    c = f.part("head", (580, 330))
    solid(c, "590,280,44 584,350,40", tone(SKIN, -0.35), line=0)
    with c.at(604, 252, 14, 0.8):
        c.wash("0,-104 -66,-78 -88,0 -70,110 40,100 82,20 76,-62", SUMI, 1, 1.5, 0)
        with mass(c, "6,-80 -40,-56 -48,10 -24,70 16,102 38,106 58,78 70,30 70,-10 58,-60", SKIN, line=0, grain=0.03):
            shadow(c, "-44,-20 70,-30 60,60 30,100 -20,60", 0.6, 8, SKIN)
            shadow(c, "-22,-8 4,-14 28,-2 20,20 -8,20 | 46,-4 72,-12 68,18 50,16", 0.85, 5, "#2a1418")
            shadow(c, "32,6,5 36,34,9 44,48,12", 0.45, 3)
            c.stroke("44,8,1 54,40,2 44,48,3 34,46,2", 0, "#2a1418", dry=0)
            c.fill("-14,1! 2,1 20,7! 2,12", GOFUN)
            c.stroke("7,2,9 7,7,8 | -20,-2,2 2,0,5 23,7,2", 0, dry=0)
            c.fill("20,74! 34,65 40,67 46,65 55,72! 40,81", LACQUER)
            c.stroke("16,76,1 36,72,4 56,73,1", 0, dry=0)
            c.stroke("0,14,4 -2,44,4 2,74,1", 0, LACQUER, 0.85, 0.2)
            c.glow(10, -40, 60, EMBER, 0.2)
        c.hair("24,-90 -30,-50 -44,60 -50,260 | 0,-100 -74,-56 -84,60 -110,220", 150, 4, short=0.7)
        c.hair("14,-92 36,-40 44,40 36,230 | 30,-96 80,-50 84,50 64,260", 110, 3.4, short=0.6)
        c.hair("22,-84 20,-20 28,60 | 26,-84 40,-20 44,80", 8, 1.8)
        c.stroke("-74,-62,9 0,-58,13 76,-70,9", 0, "#5c5650", dry=0.2)
        for x, top in ((-78, -170), (4, -196), (84, -176)):
            pole(c, f"{x * 0.8},-62,9 {x},-100,8 {x},-124,8", "#5c5650")
            solid(c, f"{x},-120,16 {x},{top},13", GOFUN, line=1)
    c = f.part("fire", (610, 150), "head", sway=6)
    with c.at(604, 252, 14, 0.8):
        for x, top in ((-78, -176), (4, -202), (84, -182)):
            c.glow(x, top - 14, 80, EMBER, 0.4)
            stream(
                c,
                f"{x},{top + 4},10 {x - 5},{top - 18},26 {x - 24},{top - 44},12 {x - 36},{top - 72},2",
                (SHU, EMBER, "#fff0c4"),
                1,
                0.1,
            )
    return f.soak(0.45, (200, 900, 540, 460))
