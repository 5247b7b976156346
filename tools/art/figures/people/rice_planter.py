"""The rice planter."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, EMBER, MIST, PALLOR, SUMI, WASHI
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint, skull_face, stare
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (14, 65, 260)


SKIN, INDIGO, SEDGE, SHOOT, MUD = "#c2bba4", "#384656", "#b09c68", "#8a9e5c", "#2a1f14"


def rice_planter(size: int) -> Figure:
    """An arch of a woman on a scarecrow's stake, bent so long that a crow has settled on her."""
    f = Figure(
        "rice_planter",
        size,
        SHOOT,
        {"root": (2, 10, 0), "arm": (-52, 0, 0), "head": (-16, 0, 0), "crow": (14, 40, -50)},
    )
    c = f.part("body", (400, 500), sway=2)
    pole(c, "380,170,16 350,560,19 336,930,18 | 200,290,12 380,250,15 560,226,11", "#9a8c62")
    fray(c, "230,284,20 210,370,30 160,470,6 | 280,272,14 270,340,22 240,400,4", "#a7a796")
    cord(c, "360,236 394,266 | 394,234 360,270", 7, WASHI)
    solid(c, "400,540,84 452,690,46 | 452,690,44 434,770,48 430,910,26", tone(SKIN, -0.2))
    solid(c, "300,520,92 304,690,48 | 304,690,44 268,766,48 240,910,26", SKIN)
    dusk(c, (350, 760, 350, 600), 0.9, MUD)
    c.stroke("310,680 290,770 256,890 | 464,690 452,780 442,890", 9, "#9a8a6c", 0.7, 0.65, inside=True)
    solid(c, "590,440,46 560,560,32 | 560,560,32 580,620,30 590,690,20", tone(SKIN, -0.3))
    thatch(c, "586,740 560,680 510,630 | 596,740 620,670 650,620", SHOOT, 24)
    c.hair("586,730 580,780 560,810 | 596,730 606,780 610,816", 20, 3, WASHI, 0.7)
    grip(c, 592, 722, 70, 0.74, tone(SKIN, -0.25))
    with garment(
        c,
        "640,380! 560,310 440,290 320,330 250,420 236,540 250,640! 360,620 470,630! 460,520 520,490 620,490!",
        INDIGO,
        "560,330 520,400 530,470 | 340,360 290,460 290,610 | 380,440 370,530 390,610",
        44,
    ):
        for x, y in c.rng.uniform((250, 310), (620, 610), (46, 2)):
            c.stroke(f"{x - 8},{y} {x + 8},{y} | {x - 8},{y + 6} {x + 8},{y + 6}", 4, MIST, 0.6, 0.5)
    c.stroke("410,296,40 426,400,46 462,506,30", 0, BLOOD, dry=0.45)
    for root in ("380,300 300,340 256,420", "470,292 400,296 340,320"):
        c.fur(root, (-60, 84), 90, 6, tone(SEDGE, -0.7))
        c.fur(root, (-56, 76), 80, 3.4, tone(SEDGE, -0.1))
    thatch(c, "250,590 236,640 214,700 | 460,590 470,640 480,690", SEDGE, 26, 3)
    c.fade((400, 860, 400, 950))
    haze(c, "130,920,20 420,916,70 860,926,30", "#6a8088", 0.55)
    c.stroke("190,906 240,918 300,906 | 380,908 430,920 490,908 | 640,930 720,940 820,928", 4, PALLOR, 0.6, 0.5)
    for x, y in ((170, 930), (540, 940), (630, 920), (820, 930)):
        c.fur(f"{x - 4},{y} {x + 4},{y}", (4, -76), 12, 4, SHOOT, 0.85)
    c = f.part("arm", (590, 410))
    solid(c, "600,460,48 650,600,32 | 650,600,33 680,660,32 716,780,19", SKIN)
    cloth(c, "590,370! 550,420 566,520 590,580! 660,530! 640,430", INDIGO, "590,400 594,480 610,550", 26)
    thatch(c, "744,880 760,800 800,720 | 750,880 790,820 850,770", SHOOT, 20)
    claw(c, 714, 772, 58, 0.92, SKIN)
    shadow(c, "670,730 750,730 800,900 690,900", 0.55, 14, MUD)
    c = f.part("head", (620, 410), sway=3)
    c.hair("620,430 610,520 630,600 616,720 | 690,470 680,540 676,600 660,680", 110, 3.6, stray=9)
    with c.at(674, 450, 24, 0.72):
        skull_face(c, "0,-80 -50,-50 -54,20 -28,72 16,102 42,104 58,76 73,28 70,-10 60,-60", SKIN, 0.75)
        c.stroke("20,72,2 36,70,12 52,70,2", 0, dry=0)
        dusk(c, (20, -30, 20, 24))
        stare(c)
        c.stroke("2,10,5 -2,50,4 4,96,2 | 40,76,6 42,110,3 38,150,2", 0, MUD, dry=0.2)
        c.hair("-30,-30 -30,60 10,130 40,200 | -60,-20 -56,70 -20,140 10,220", 50, 4)
    with c.at(696, 396, 30):
        with mass(c, "-170,24! -80,-26 0,-84! 80,-26 170,24! 0,26", SEDGE):
            c.hair("0,-84 -90,-26 -170,24 | 0,-84 0,-30 0,26 | 0,-84 90,-26 170,24", 100, 2.2, MUD, 0.8, 1, 0.9)
            dusk(c, (-150, 20, 20, -20), 0.6)
        c.fur("-166,24 0,26 166,24", (8, 20), 70, 2.6, SEDGE)
    c = f.part("crow", (480, 232))
    c.stroke("470,190,5 474,234,4 | 490,190,5 496,232,4", 0, dry=0)
    c.hair("470,150 400,170 330,216 | 480,186 420,196 350,232", 40, 8, "#1c1e26", stray=4)
    with mass(
        c,
        "390,180! 430,126 480,104 524,112 556,116 578,138! 612,178! 562,164! 530,168 494,198 440,196!",
        "#343a46",
        line=3,
        grain=0.2,
    ):
        c.hair("510,120 450,140 360,186 | 510,160 460,186 380,190", 26, 3, SUMI)
        c.stroke("500,110 450,126 400,170 | 576,142 606,174 | 500,140 460,160 420,184", 5, MIST, 0.8, 0.5)
    c.fur("440,122 490,104 540,114", (-22, -12), 30, 4, "#1c1e26")
    glint(c, [(556, 138)], EMBER, 0.6)
    return f.soak(0.4, (200, 800, 600, 400))
