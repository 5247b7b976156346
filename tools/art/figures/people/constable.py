"""The constable."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, SHU
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import skull_ear, skull_face, stare
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (14, 90, 270)

SKIN, COAT, HEMP = "#dcc4a2", "#808890", "#b8a474"


def constable(size: int) -> Figure:
    """A wedge of striped coat crouched behind an iron truncheon, eyes sunk under a headband, the rope held ready."""
    strike = {"root": (5, 56, 0), "arm": (34, 16, 0), "rope": (26, 0, 0), "head": (-8, 0, 0)}
    f = Figure("constable", size, SHU, strike)
    c = f.part("body", (500, 880), sway=2)
    haze(c, "60,900,40 480,880,150 900,910,30", alpha=0.36)
    solid(c, "430,650,150 350,800,96 300,880,66 | 300,884,66 190,866,54 120,856,34 | 116,850,36 104,910,28", "#3a4252")
    solid(
        c,
        "470,640,150 610,660,112 690,690,78 | 690,690,76 664,780,68 636,880,38 | 630,896,40 720,914,22",
        "#465064",
        "520,640,40 660,664,30",
    )
    cloth(
        c,
        "420,640! 560,610 680,640 726,700! 690,790! 620,770 560,740 440,760 350,890! 270,860! 330,740",
        "#3c4456",
        "500,660 610,680 680,750 | 420,700 360,790 310,860",
    )
    c.fade((460, 840, 458, 990))
    c.stroke("632,810 690,826 | 624,846 670,860 | 210,836 200,896 | 170,832 162,886", 8, HEMP, inside=True)
    fray(c, "420,520,100 280,640,130 110,690,90", COAT)
    with garment(
        c,
        "580,330! 470,350 390,440 330,580 250,720! 420,740 540,720! 590,600 650,500 660,400",
        COAT,
        "480,400 400,540 320,700 | 560,480 500,600 470,720",
        40,
    ):
        c.stroke(" | ".join(f"{x + 130},330 {x + 20},500 {x - 70},740" for x in range(320, 640, 32)), 5, "#b4b4a8", 0.6)
    c.stroke("570,360,16 610,470,22 560,590,14", 0, dry=0.2)
    c.stroke("340,570,30 450,616,38 580,610,28", 0, dry=0.3)
    c = f.part("rope", (470, 410), sway=3)
    cord(
        c,
        "290,490 220,560 200,680 260,720 300,620 290,490 | 290,490 190,530 140,640 190,690 270,600 290,490 | 290,490 200,420 110,450 80,560",
        9,
        HEMP,
    )
    c.stroke("80,556,11 76,620,11 104,642,8 124,606,2", 0, "#a9b0b0", dry=0.05)
    solid(c, "370,400,48 326,440,36 302,476,26", SKIN)
    grip(c, 288, 494, 124, 0.8, SKIN, wrist=(-30, 0))
    cloth(
        c,
        "510,364! 420,350 350,374! 360,450 400,540! 470,490 510,440",
        COAT,
        "480,390 420,410 390,480 | 490,430 440,470 410,520",
        26,
    )
    c = f.part("head", (610, 400))
    with c.at(650, 338, 12, 0.92):
        skull_face(c, "0,-80 -56,-60 -68,-10 -52,54 -22,94 28,110 56,100 64,64 76,24 70,0 72,-28 58,-66", SKIN, 0.9)
        dusk(c, (10, -36, 16, 16), 0.7)
        stare(c, GOFUN)
        c.stroke("12,76,1 30,68,5 46,68,5 58,73,1", 0, dry=0)
        skull_ear(c, SKIN)
        thatch(c, "-10,-76 -60,-66 -96,-40 | -30,-30 -40,0 -34,44", "#242226", 70)
        pole(c, "-74,-56,26 -52,-82,24 0,-88,18", "#242226")
        solid(c, "-72,-24,18 0,-40,24 76,-36,20", "#bdb7a4", hollow="-60,-24,4 70,-36,4", line=2)
        stream(c, "-72,-24,18 -130,-56,26 -220,-50,4 | -72,-20,16 -130,-6,20 -190,10,4", ("#5c5a52", "#bdb7a4"), 1, 0.3)
        c.fur("-24,80 20,106 54,96", (-2, 9), 60, 1.6)
    c = f.part("arm", (560, 470), sway=1)
    solid(c, "640,570,56 720,556,42 782,520,28", SKIN, "660,556,22 720,546,16")
    pole(c, "786,560,20 866,250,14 | 812,462,11 850,466,11 868,408,8", "#c4cccc")
    stream(c, "784,564,8 786,620,24 766,700,6", (BLOOD, SHU), 1, 0.3)
    grip(c, 798, 510, 12, 0.84, SKIN, wrist=(-36, 22))
    cloth(
        c,
        "540,420! 510,500 540,600 590,690! 660,630 676,530! 620,470",
        COAT,
        "550,460 580,540 650,570 | 536,530 580,610 594,670",
        30,
    )
    return f.soak(0.38, (200, 860, 600, 420))
