"""The rice planter."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import PALLOR, SHU, SUMI
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (30, 74, 260)

SKIN, INDIGO, SEDGE, MUD = "#e0dcc8", "#86a0bc", "#d8c07c", "#4a3a26"


def rice_planter(size: int) -> Figure:
    """A scarecrow of a woman: sleeves hung on a crooked pole, head dropped below her shoulders, legs sunk in the mud."""
    strike = {"root": (7, 30, 0), "yoke": (12, 0, 0), "head": (-18, 0, 0), "arm": (-36, 0, 0)}
    f = Figure("rice_planter", size, "#8fae5a", strike)
    c = f.part("body", (460, 900), sway=2)
    haze(c, "100,910,40 480,900,110 900,910,30", "#8fa6b0", 0.5)
    with mass(c, "410,620,76 426,740,46 396,810,44 392,910,28 | 490,620,76 530,730,46 504,800,42 500,916,28", SKIN):
        dusk(c, (450, 790, 450, 650), 0.96, MUD)
    with garment(
        c,
        "540,240! 430,270 360,400 340,540 330,690! 450,670 560,680! 570,520 620,380",
        INDIGO,
        "450,320 400,440 390,520 | 400,570 380,680 | 490,560 500,670",
    ):
        c.splatter(440, 660, 130, 60, 10, MUD)
    fray(c, "380,600,70 350,700,80 290,790,40 | 500,620,70 490,700,70 450,770,30", INDIGO)
    c.stroke("344,510,26 450,544,32 566,524,22 | 350,516,20 300,600,26 230,650,4", 0, SHU, dry=0.4)
    c.fade((460, 850, 460, 960))
    c.stroke("330,914 400,926 470,916 | 450,926 520,934 600,920", 4, PALLOR, 0.7)
    for x in (190, 280, 640, 730, 820):
        c.fur(f"{x},{900 + x % 40} {x + 4},{902 + x % 40}", (-6, -70), 12, 3, "#7f9a52")
    c = f.part("yoke", (500, 290), sway=3)
    pole(c, "90,200,14 500,270,20 900,370,13", "#c8b478")
    with garment(
        c,
        "500,240! 350,220 200,200! 190,340 160,520! 250,470 300,540! 380,420 480,380",
        INDIGO,
        "240,230 230,360 190,490 | 330,250 316,390 296,510 | 440,270 390,340 350,440",
    ):
        c.splatter(300, 380, 130, 50, 9, MUD, 0.7)
    cloth(
        c,
        "520,250! 660,290 790,324! 790,440 770,570! 700,510 560,420",
        tone(INDIGO, -0.15),
        "750,340 756,450 760,550 | 670,320 690,420 700,500",
    )
    c.fur("200,206 500,262 780,326", (-20, 60), 110, 3, SEDGE)
    claw(c, 190, 216, -62, 0.95, SKIN, True)
    cord(c, "196,196 184,244 | 790,320 780,366", 9, SEDGE)
    c = f.part("arm", (790, 350), "yoke")
    solid(c, "790,346,30 816,440,24 822,520,19", SKIN, line=2)
    c.hair("820,560 850,500 900,440 | 820,560 810,490 770,430", 40, 4, "#6f8448")
    thatch(c, "812,560 806,620 800,720 | 832,560 840,620 836,700", "#5a4630", 30, 3)
    grip(c, 824, 548, 30, 0.7, SKIN, wrist=(-26, -36))
    c = f.part("head", (560, 320), "yoke", sway=3)
    with c.at(606, 390, 30, 0.86):
        with mass(c, "-200,0! -110,-96 0,-156! 110,-96 200,0! 110,56 0,70 -110,56", SEDGE, grain=0.12):
            c.hair("0,-156 -110,-90 -200,0 | 0,-156 0,-90 0,-30 | 0,-156 110,-90 200,0", 90, 3, "#241a10", 0.8, 1, 0.9)
            c.wash("-190,4! -100,-40 0,-54 100,-40 190,4! 100,52 0,66 -100,52", "#14100c", 0.97, 1.5, 0)
        with c.at(-6, 22):
            skull_face(c, "6,-56 -44,-40 -52,10 -32,70 10,104 36,108 58,86 66,50 74,22 70,0 64,-40", "#dcdccc", 0.55)
            c.wash(
                "-16,-2 6,-10 26,2 14,18 -8,16 | 50,-4 68,-10 69,10 56,16 | 26,70 38,64 50,70 46,90 32,90",
                SUMI,
                1,
                1.2,
                0,
            )
            c.stroke("4,14,8 16,44,6 34,70,2 | 58,14,6 70,40,2", 0, MUD, 0.9)
            glint(c, [(8, 4), (60, 3)], "#cfe0a0", 0.6)
    c.hair("556,366 530,460 536,620 524,860 | 584,372 560,460 580,600 570,820", 150, 3.6, short=0.7)
    c.hair("660,396 668,480 650,600 656,700 | 690,416 690,500 676,600 680,680", 50, 3)
    return f.soak(0.24, (200, 860, 580, 400))
