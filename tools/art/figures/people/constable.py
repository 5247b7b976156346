"""The constable."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, SHU
from tools.art.modelling.fabric import fray, garment
from tools.art.modelling.faces import skull_ear, skull_face, stare
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (26, 92, 270)

SKIN, COAT, CHECK, GAITER, HEMP = "#dcc4a2", "#b8b4a4", "#242c3c", "#4c5668", "#d0b880"


def constable(size: int) -> Figure:
    """One long lunge in a checked coat, the iron truncheon out in front and a hooked rope whirling overhead."""
    strike = {"root": (5, 56, 0), "arm": (28, 16, 0), "rope": (34, 0, 0), "head": (-8, 0, 0)}
    f = Figure("constable", size, SHU, strike)
    c = f.part("rope", (480, 420), sway=3)
    cord(c, "330,210 390,130 500,84 610,92 | 326,220 230,300 170,440 210,570 340,620", 11, HEMP)
    pole(c, "604,90,15 690,116,14 716,160,12 686,186,9 660,164,2 | 680,112,13 730,96,11 744,62,2", "#d0d6d4")
    solid(c, "400,390,60 310,350,46 | 310,350,46 306,290,44 322,236,28", SKIN, "304,320,22 308,280,20")
    grip(c, 328, 212, -64, 0.92, SKIN, wrist=(-30, -12))
    with garment(c, "520,370! 440,350 366,340! 346,420 370,490! 480,490", COAT, "480,390 420,400 380,470", 26):
        c.stroke(
            "400,330,24 390,500,24 | 460,330,24 450,500,24 | 340,380,24 520,400,24 | 340,440,24 520,460,24",
            0,
            CHECK,
            0.6,
            0.2,
        )
    c = f.part("body", (500, 880), sway=2)
    haze(c, "60,910,40 480,890,130 900,916,30", alpha=0.45)
    c.stroke("80,926,6 440,920,30 820,926,6", 0, dry=0.6)
    solid(c, "430,660,130 350,740,100 290,790,62", tone(GAITER, 0.1), "400,690,50 330,750,40")
    solid(c, "490,660,130 590,680,108 676,714,66", tone(GAITER, 0.25), "530,660,50 630,680,44")
    for shin, ties in (
        ("290,788,66 226,818,70 140,872,38", "250,770 286,826 | 150,842 176,880"),
        ("678,716,68 664,790,72 652,886,38", "636,748 712,754 | 628,858 680,862"),
    ):
        with mass(c, shin, GAITER):
            c.stroke(ties, 9, GOFUN, 0.9, 0.2)
    solid(c, "134,866,38 128,904,32! 190,914,18 | 646,892,40 690,906,32 744,914,16", "#d8d2c0")
    fray(c, "420,560,90 320,640,110 170,690,50", CHECK)
    with garment(
        c,
        "590,366! 490,360 420,440 380,570 320,700! 440,730 500,700! 580,700! 570,600 640,520 656,430",
        COAT,
        "480,420 430,540 370,690 | 570,500 520,600 500,690",
        34,
    ):
        c.stroke(
            " | ".join(f"{x + 110},340,26 {x + 20},520,26 {x - 40},740,26" for x in range(350, 660, 62)),
            0,
            CHECK,
            0.6,
            0.2,
        )
        c.stroke(
            " | ".join(f"310,{y - 30},26 490,{y + 16},26 670,{y + 20},26" for y in range(400, 740, 62)),
            0,
            CHECK,
            0.6,
            0.2,
        )
    c.stroke("560,376,22 604,480,26 550,600,18", 0, dry=0.15)
    c.stroke("372,580,36 470,614,42 572,610,32", 0, BLOOD, 0.9, 0.45)
    c = f.part("head", (600, 400))
    with c.at(626, 320, 9, 1.0):
        solid(c, "-16,60,70 -30,120,74", tone(SKIN, -0.3))
        skull_face(c, "0,-80 -56,-60 -68,-10 -52,54 -22,94 28,110 56,100 64,64 76,24 70,0 72,-28 58,-66", SKIN, 0.7)
        dusk(c, (10, -30, 16, 26), 0.8)
        stare(c, GOFUN)
        c.stroke("-18,-20,3 4,-15,9 26,-5,4 | 46,-6,4 60,-14,8 73,-19,2 | 12,78,1 28,68,5 46,68,5 58,74,1", 0, dry=0.1)
        skull_ear(c, SKIN)
        thatch(c, "-20,-76 -60,-66 -90,-30 | -30,-30 -40,0 -34,44", "#242226", 70)
        pole(c, "-74,-56,26 -56,-88,24 4,-92,18", "#3a383e")
        solid(c, "-72,-28,20 0,-46,26 74,-42,22", GOFUN, line=2)
        stream(c, "-72,-28,18 -130,-66,28 -210,-66,4 | -72,-24,16 -124,-16,22 -180,-30,4", ("#8c8a80", GOFUN), 1, 0.3)
    c = f.part("arm", (560, 470), sway=1)
    solid(c, "610,510,66 690,548,48 | 690,548,48 746,540,48 812,516,30", SKIN, "700,540,22 756,530,18")
    pole(c, "812,560,24 936,270,17 | 852,466,13 890,478,13 916,420,9", "#e0e6e4")
    stream(c, "810,564,10 806,630,32 770,720,6", (BLOOD, SHU), 1, 0.3)
    grip(c, 834, 508, 20, 0.92, SKIN, wrist=(-30, 18))
    with garment(c, "540,420! 510,490 546,570 600,620! 640,560 656,490! 610,446", COAT, "550,450 580,510 630,540", 26):
        c.stroke(
            "560,400,24 500,520,24 | 610,430,24 550,590,24 | 660,470,24 600,630,24 | 520,450,24 670,520,24 | 500,510,24 650,590,24",
            0,
            CHECK,
            0.6,
            0.2,
        )
    return f.soak(0.38, (200, 860, 600, 420))
