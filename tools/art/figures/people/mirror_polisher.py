"""The mirror polisher."""

import numpy as np

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, MIST, ONIBI, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import skull_face
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow, tone

PORTRAIT = (24, 109, 240)


SKIN, COAT, BRONZE, GLASS = "#b5a586", "#3e5260", "#c0b070", "#9cc0bc"


def mirror_polisher(size: int) -> Figure:
    """A kneeling back and a bowed black head. His face is in the mirror, and it is watching you, not him."""
    f = Figure(
        "mirror_polisher",
        size,
        ONIBI,
        {"root": (3, 14, 0), "mirror": (13, 14, 0), "head": (12, 0, 0), "rag": (-14, 0, 0)},
    )
    c = f.part("mirror", (480, 540), sway=0)
    c.glow(668, 240, 250, ONIBI, 0.3)
    solid(c, "590,600,44 640,560,38 664,490,26", SKIN)
    cloth(
        c,
        "460,470! 540,520 620,560! 640,660 600,790! 520,720 460,600",
        tone(COAT, -0.2),
        "600,580 600,670 594,760 | 500,520 540,600 560,700",
    )
    pole(c, "670,380,30 672,520,28", BRONZE)
    solid(c, disc(668, 236, 170), BRONZE, line=6, grain=0.14)
    c.splatter(560, 310, 60, 50, 9, "#3f6a5c", 0.8, True)
    c.wash(disc(668, 236, 148), "#101a1e", 1, 1, 0.5)
    c.stroke("560,300,10 556,200,30 630,116,26 720,106,6", 0, GLASS, 0.4, 0.6)
    with c.at(682, 232, -9, 1.12, True):
        skull_face(
            c, "4,-96 -48,-76 -62,-14 -48,46 -16,88 28,110 54,100 64,64 77,24 70,0 73,-28 56,-76", "#d4e6de", 0.95
        )
        dusk(c, (-46, 0, 20, 0), 1, "#101a1e")
        dusk(c, (10, -90, 14, -10), 0.9, "#101a1e")
        c.fill("-10,3! 4,-2 20,3! 5,8 | 49,3! 59,-1 69,2! 60,7", "#c9dcd4")
        c.stroke("1,-1,6 1,5,6 | 56,0,5 56,5,5 | -16,3,1 3,-5,4 22,3,2 | 47,3,1 58,-4,3.5 71,1,1", 0, dry=0)
        c.stroke("8,68,1 24,69,5 44,68,6 58,68,1 | 4,10,4 0,44,3 6,80,1", 0, dry=0)
        c.hair("30,-100 -30,-80 -50,-20 -56,60 | 10,-104 -56,-86 -74,-20 -70,50", 70, 4, stray=5)
    c.stroke("776,136 740,190! 752,230! 716,300! 724,370 | 752,230 800,256", 3, GOFUN, 0.8, 0.3)
    c.stroke(np.c_[disc(668, 236, 158), np.full(90, 19)][::-1], 0, "#8f8450", 0.95, 0.36)
    c.stroke("730,84 800,130 834,220", 9, "#e6dca8", 0.8, 0.5)
    grip(c, 672, 452, -10, 1, SKIN, wrist=(-24, 56))
    c = f.part("body", (400, 700))
    cloth(
        c,
        "260,740! 440,730 600,800 690,880 670,940! 440,946 210,936! 206,830",
        "#3d3a3c",
        "420,780 540,830 640,900 | 300,840 420,880 560,920",
        50,
    )
    solid(c, "280,916,40 210,906,36 166,926,18", tone(SKIN, -0.2))
    fray(c, "270,560,50 210,700,70 120,820,20", COAT)
    with garment(
        c,
        "440,420! 360,424 290,480 250,600 226,820! 340,830 480,800! 490,660 520,540 500,456",
        COAT,
        "320,480 284,600 270,790 | 470,600 440,690 430,790 | 350,670 340,740 340,810",
        46,
    ):
        c.stroke(disc(374, 570, 54), 13, WASHI, 0.85, 0.4)
        c.stroke("374,536 404,570! 374,604! 344,570! 374,536", 11, WASHI, 0.85, 0.4)
    c.stroke("232,736,30 350,756,36 486,730,26", 0, "#8a7c5c", dry=0.4)
    c.fade((450, 890, 450, 990))
    c = f.part("head", (430, 440))
    solid(c, "416,456,74 446,390,62", tone(SKIN, -0.2), hollow="416,450,12 436,390,12", line=0)
    with c.at(452, 352, 14, 0.9):
        solid(c, "20,-50 62,-30 70,10 64,44 44,76 10,66", tone(SKIN, -0.55))
        solid(c, "0,-88 -56,-66 -76,-10 -58,44 -14,62 20,30 40,-10 62,-40 44,-74", "#34343c")
        c.hair("-56,44 -72,-10 -44,-60 | -14,60 -20,0 -30,-60 | 56,-36 10,-50 -24,-66", 44, 1.8, MIST, 0.6, 2, 0.8)
        solid(c, "26,0 38,-8 44,10 34,34 24,24", SKIN, hollow="34,2,8 32,22,6", line=2)
        solid(c, "-40,-66,22 -46,-96,22 -12,-106,19 24,-94,12", "#44444c", line=2)
        c.stroke("-50,-62,9 -28,-84,9", 0, GOFUN, dry=0.2)
        c.hair("50,-50 76,0 70,70 76,130 | 30,-50 52,10 50,70 54,120", 26, 3, stray=7)
    c.stroke("360,432,14 420,456,30 486,444,14", 0, tone(COAT, -0.6), dry=0.25)
    c.stroke("370,424,4 422,440,9 476,432,4", 0, WASHI, 0.9, 0.4)
    c = f.part("rag", (460, 520), sway=3)
    solid(c, "520,700,42 590,720,38 660,740,24", SKIN)
    cloth(
        c,
        "470,470! 440,540 450,680 480,810! 540,770 570,684! 530,640 520,530",
        COAT,
        "476,520 480,620 520,690 | 546,700 516,760 490,790",
        32,
    )
    with garment(c, "680,730! 716,730! 750,810 756,920! 700,900 676,820", "#cfcab8", "696,750 704,820 716,890", 18):
        shadow(c, "670,830 760,800 770,930 690,930", 0.8, 16, BLOOD)
    grip(c, 696, 748, 14, 0.92, SKIN)
    return f.soak(0.4, (200, 860, 560, 400), ("mirror",))
