"""The shell that is left behind."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, SUMI
from tools.art.brush.torn import torn
from tools.art.modelling.fabric import lames
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import claw
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord
from tools.art.modelling.shading import shadow, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (32, 54, 185)
SHELL, HOLLOW, LACE = "#c4a872", "#100a06", "#4a341e"


def husk(size: int) -> Figure:
    """A kneeling suit of armour burst open like a seed pod, its head hanging by a cord. Something is inside."""
    strike = {"root": (4, 20, 0), "back": (-11, 0, 0), "breast": (9, 0, 0), "head": (-18, 0, 0)}
    f = Figure("husk", size, EMBER, strike)
    c = f.part("inside")
    haze(c, "100,920,30 480,900,80 900,926,30", "#77746a", 0.6)
    haze(c, "450,420,90 430,260,90 470,110,20", BONE, 0.3)
    with mass(
        c,
        torn(c, "280,400 370,430 450,410 540,420 610,380", "610,380 610,600 560,740 370,740 300,600 280,400", 14),
        "#4a341e",
        line=3,
    ):
        c.stroke("300,460 450,490 600,450 | 300,510 450,540 600,500", 7, SHELL, 0.4, 0.5)
        shadow(c, "450,500,130 460,700,200", 1, 20)
    glint(c, [(440, 570), (478, 574)], EMBER, 1.3)
    c.hair("300,330 440,420 620,320 | 350,470 460,510 570,450", 12, 2.4, BONE, 0.8, 10, 0.95)
    c = f.part("back", (430, 740))
    edge = torn(c, "300,250 340,400 386,540 430,650 470,740", "470,740 330,744 250,620 206,460 226,320 300,250", 12)
    with mass(c, edge, SHELL, grain=0.16):
        c.stroke(
            "210,400 270,370 340,366 | 210,470 290,440 360,440 | 226,540 310,510 386,510 | 250,610 340,580 410,580 | 290,680 370,650 440,650",
            14,
            HOLLOW,
            dry=0.3,
        )
        c.stroke("256,320 256,480 350,730 | 290,330 304,490 396,730", 9, "#7a3a26", dry=0.55)
        c.stroke("300,250 340,400 386,540 470,740", 30, BONE, 0.8, 0.3)
    with mass(c, "170,540,76 140,680,60! 128,790,50", tone(SHELL, -0.15), grain=0.16):
        c.stroke("100,660 180,680 | 100,720 170,730 | 146,690 134,790", 8, LACE)
    claw(c, 128, 786, 96, 1.1, SHELL)
    lames(c, "150,350 256,330", "84,580 226,600", 6, SHELL, LACE, BONE)
    c = f.part("breast", (490, 740))
    edge = torn(c, "460,740 504,640 536,520 570,390 600,270", "600,270 680,330 716,460 680,620 600,744 460,740", 12)
    with mass(c, edge, SHELL, grain=0.16):
        c.stroke(
            "560,400 640,400 710,430 | 540,470 630,470 714,500 | 524,540 610,540 700,570 | 500,610 590,610 670,640 | 480,680 560,676 640,700",
            14,
            HOLLOW,
            dry=0.3,
        )
        c.stroke("620,330 604,520 530,730 | 660,350 654,530 576,730", 9, "#7a3a26", dry=0.55)
        c.stroke("600,270 536,520 460,740", 30, BONE, 0.8, 0.3)
    c = f.part("skirt")
    lames(c, "570,740 626,716", "690,916 820,860", 5, tone(SHELL, -0.2), LACE, BONE)
    lames(c, "316,716 390,744", "170,870 330,926", 5, SHELL, LACE, BONE)
    lames(c, "400,746 556,746", "364,930 650,926", 5, SHELL, LACE, BONE)
    cord(c, "310,716 470,750 630,716 | 480,750 500,820 470,890", 16, "#7a3a26")
    c = f.part("head", (630, 300), "breast")
    cord(c, "610,290 700,284 770,320 810,370", 12, "#7a3a26")
    with c.at(770, 480, 30, 1.12):
        lames(c, "-70,-50 70,-50", "-128,56 110,40", 4, tone(SHELL, -0.25), LACE, BONE)
        skull_face(c, "0,-70 -44,-56 -54,-10 -46,52 -14,94 32,112 60,98 70,58 78,24 71,0 74,-24 56,-60", "#ddd0ac")
        c.fill("-16,0! 2,-8 24,4! 4,12 | 46,4! 60,-6 73,-2! 62,10 | 16,78! 24,64 42,62 58,72! 40,82", HOLLOW)
        c.stroke("4,10,4! -4,40,3! 8,60,3! 0,96,1", 0, dry=0)
        with mass(c, "-76,-30! -68,-90 0,-126 66,-98 84,-48! 104,-22! 20,-28", SHELL, grain=0.16):
            c.stroke("0,-126 -40,-90 -48,-40 | 0,-126 -4,-44 | 4,-126 44,-90 52,-46 | -76,-42 20,-44 90,-44", 5, LACE)
        solid(c, "24,-54,20 -16,-110,22 -26,-170,15 -4,-216,2 | 44,-54,20 76,-92,20 82,-116,18", BONE, line=3)
        c.stroke("72,-120 94,-114", 8, SUMI)
    return f.soak(0.4, (180, 900, 600, 440))
