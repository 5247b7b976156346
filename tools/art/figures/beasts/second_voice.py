"""What answers the night thrush."""

from itertools import pairwise

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, LACQUER, MIST, PALLOR, SUMI
from tools.art.brush.paths import curves, even
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze

PORTRAIT = (18, -2, 225)
PLUME, BREAST, HORN = "#7c7466", "#d6d0bc", "#94886a"


def _quills(c: Canvas, quills: str, colour: str) -> None:
    """A ragged fan of flight feathers that fills the space between some spines."""
    spines = [even(spine, 20) for spine in curves(quills)]
    for near, far in pairwise(spines):
        for share in (1, 0.66, 0.33):
            quill = (near + (far - near) * share)[: c.rng.integers(16, 21)]
            c.stroke(quill[:, :2], 56, SUMI, dry=0.25)
            c.stroke(quill[:, :2], 34, colour, dry=0.4)
            c.stroke(quill[:, :2], 5, BREAST, 0.7, 0.45)


def second_voice(size: int) -> Figure:
    """An eyeless bird hanging head down from a dead bough. Its beak gapes round a row of human teeth."""
    strike = {"body": (-15, 0, 0), "wing": (18, 0, 0), "far_wing": (-14, 0, 0), "head": (-14, 0, 0)}
    f = Figure("second_voice", size, PALLOR, strike)
    c = f.part("bough")
    haze(c, "380,300,120 460,520,240 620,740,150", MIST, 0.25)
    pole(c, "70,170,44 260,120,36! 480,140,30 700,96,20! 900,130,4 | 640,108,14 720,190,8! 800,210,2", "#6a6052")
    c.hair("130,160 126,280 140,420 | 200,140 196,240 206,330", 30, 3, "#8a927c", 0.7)
    c = f.part("far_wing", (520, 480), "body", 4)
    _quills(
        c,
        "640,400,40 760,370,44 880,390,3 | 630,410,40 750,430,46 860,490,3 | 610,430,40 700,480,46 790,560,3",
        tone(PLUME, -0.35),
    )
    solid(c, "500,500,90 580,440,90 650,396,54", tone(PLUME, -0.3), line=0)
    comb(c, "500,480 680,410", 400, 40, 5, "480,420 660,350 680,450 520,560")
    c = f.part("body", (480, 140))
    _quills(c, "420,340,40 330,250,44 250,190,4 | 420,350,40 310,290,44 200,260,4", PLUME)
    solid(c, "450,340,26 420,240,15! 456,140,14 | 500,350,26 530,250,15! 504,140,14", HORN, line=2)
    c.stroke(
        "456,156,12 436,128,10 452,108,2 | 456,156,12 474,130,9 466,110,2 | 504,156,12 522,126,10 508,106,2",
        0,
        HORN,
        dry=0,
    )
    with mass(c, "400,310 480,296 556,370 586,490 556,610 500,690 430,640 376,520 366,400", BREAST, line=0):
        shadow(c, "390,320,70 380,480,80 440,640,60", 0.9, 12, "#2a2826")
    solid(c, "480,580,130 490,690,100 550,750,96", BREAST, line=0)
    comb(c, "540,750 480,660 480,480 440,300", 1800, 34, 4, "350,300 560,280 620,500 600,820 420,760 340,500", 0.1)
    c.fur("470,340 520,440 500,600 | 520,370 560,480 530,600 | 440,420 460,560", (0, -34), 80, 8, "#2a2420", 0.85)
    c = f.part("wing", (420, 500), "body", 5)
    _quills(
        c,
        "270,480,44 150,590,50 90,760,3 | 280,490,44 196,650,54 170,880,3 | 300,500,44 256,680,54 260,920,3 | 330,510,44 316,670,54 340,850,3 | 380,520,44 374,640,50 400,760,3",
        PLUME,
    )
    solid(c, "430,490 370,440 270,440 226,500 260,570 340,600 410,570", PLUME, line=0)
    comb(c, "360,430 340,620 | 270,440 220,560", 800, 50, 6, "440,490 370,430 260,430 216,500 260,580 410,600")
    dusk(c, (200, 920, 260, 660), 0.6)
    c = f.part("head", (520, 720), "body")
    with c.at(610, 742, -10, 1.32):
        with mass(c, "-84,-20 -50,-70 14,-84 64,-58 80,0 60,60 0,78 -60,48", BREAST, line=0):
            shadow(c, "-80,-10,40 -40,-66,40 20,-84,20", 0.7, 8, "#2a2826")
            shadow(c, "-20,-38,26 14,-34,34", 0.7, 6, "#2a2826")
        comb(c, "70,0 -90,0 | 50,-60 -70,-50 | 50,60 -60,50", 800, 20, 2.6, vary=0.1)
        c.fill("-16,12! 50,-36 130,-56! 104,14 122,84! 46,60", "#1c0708")
        c.stroke("-12,10,6 46,-22,16 104,-34,10 | -10,14,6 44,46,16 98,60,10", 0, BLOOD, dry=0)
        for x, top, low in ((18, -2, 28), (35, -12, 37), (53, -19, 44), (72, -24, 49), (91, -27, 52)):
            solid(
                c,
                f"{x},{top - 3},14 {x + 3},{top + 5 + x / 8},16 | {x + 3},{low + 2},13 {x + 5},{low - 3 - x / 10},14",
                BREAST,
                line=1.5,
            )
        solid(c, "-22,12! 40,-52 110,-72 206,-72! 120,-42 50,-26", HORN, line=3)
        solid(c, "-22,12! 44,50 110,68 186,112! 100,90 30,68", HORN, line=3)
        shadow(c, "-34,-30,18 -12,-36,34 10,-46,14", 1, 4)
        c.stroke("-22,-26,7 -34,0,4 -36,30,1", 0, BLOOD, dry=0.1)
        c.stroke("100,88,5 98,120,2 100,140,4", 0, LACQUER, dry=0)
    haze(c, "780,736,16 870,716,44 940,690,30", PALLOR, 0.3)
    return f.soak(0.35, (180, 300, 620, 700))
