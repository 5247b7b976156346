"""The woodcutter."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOLD
from tools.art.modelling.fabric import cloth, fray
from tools.art.modelling.faces import ear, eye
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import UMBER, dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (30, 126, 300)

SKIN, COAT, WOOD = "#dcbc94", "#62789a", "#a08458"


def woodcutter(size: int) -> Figure:
    """A young man bowed under a load taller than he is, stopped on the path by a sound, his axe coming up."""
    strike = {"root": (5, 36, 0), "axe": (-48, 0, 0), "head": (-7, 0, 0), "load": (-4, 0, 0)}
    f = Figure("woodcutter", size, GOLD, strike)
    c = f.part("load", (450, 400), sway=2)
    c.stroke("440,170,150 350,380,200 270,600,170", 0, dry=0.35)
    for _ in range(46):
        x, rise, bend = c.rng.uniform(-90, 90), c.rng.uniform(0, 130), c.rng.normal(0, 12)
        stick = f"{266 + x + bend},{580 + x * 0.4 + rise * 0.4},12 {360 + x * 0.85},{370 + x * 0.4},13 {462 + x * 1.2 + bend},{196 + x * 0.4 - rise},4"
        pole(c, stick, tone(WOOD, c.rng.uniform(-0.5, 0.35)))
    cord(c, "310,230 400,290 500,310 | 216,440 300,500 410,520", 11, "#c2b080")
    dusk(c, (230, 600, 440, 300), 0.6)
    c = f.part("body", (500, 880), sway=2)
    haze(c, "120,910,30 480,890,130 860,920,30", alpha=0.3)
    cloth(c, "410,600! 520,640! 470,760 400,810! 340,770! 370,690", "#3a3c42", "440,650 400,730 366,780", 28)
    solid(
        c,
        "380,780,56 340,840,48 310,900,30 | 304,912,30 376,928,16",
        "#77725f",
        hollow="340,810,5 376,830,5 | 316,846,5 350,866,5",
    )
    solid(
        c,
        "600,770,60 592,836,52 584,900,32 | 580,914,34 668,926,16",
        "#99927a",
        hollow="566,820,5 620,830,5 | 562,860,5 612,870,5",
    )
    cloth(c, "470,610! 570,590 630,690 646,790! 560,804! 520,720", "#4a4c52", "530,640 590,710 600,790", 28)
    c.fade((460, 850, 458, 1000))
    fray(c, "440,540,70 360,650,100 240,710,60", COAT)
    cloth(
        c,
        "540,310! 460,350 420,460 400,580 360,690! 480,700 600,670! 600,560 640,450 626,350",
        COAT,
        "480,400 450,500 446,560 | 450,600 420,680 | 530,600 540,690 | 580,450 560,520 540,560",
    )
    solid(c, "550,320! 616,336! 600,440!", tone(SKIN, -0.25), line=0)
    c.stroke("540,314,14 590,430,18 570,550,10 | 624,340,12 598,440,14", 0, "#1a2230", dry=0.2)
    cord(c, "402,560 500,584 600,566", 13, "#c2b080")
    cord(c, "470,316 520,340 530,410 430,500", 12, "#c2b080")
    thatch(c, "520,310 440,350 390,450 350,580 | 540,350 490,400 460,480 430,600", "#9a8656", 70)
    c = f.part("head", (580, 320))
    with c.at(596, 252, 8, 0.8):
        thatch(c, "30,-90 -40,-110 -120,-90 -170,-110 | -50,50 -90,40 -120,60 -150,50", "#242226", 100)
        _face(c)
        thatch(c, "60,-70 10,-104 -60,-96 -110,-60 | 20,-50 -30,-40 -44,0 -40,40", "#242226", 70)
        solid(c, "-70,-26,20 0,-48,26 74,-46,20", "#d2ccb8", hollow="-60,-28,4 70,-46,4", line=2)
        stream(c, "-68,-26,16 -120,0,26 -190,-6,4", ("#77725f", "#d2ccb8"), 1, 0.2)
        c.hair("20,-70 30,-30 22,10 | 60,-66 76,-30 78,0", 14, 2.6)
    c = f.part("axe", (510, 400), sway=1)
    pole(c, "500,520,19 640,630,18 820,760,20", "#a48658")
    with c.at(796, 744, 36), mass(c, "-28,-36! 28,-36! 30,24 64,112! 0,126 -60,108! -28,24", "#5c646c", grain=0.12):
        c.stroke("-58,102,12 0,118,20 62,106,12", 0, "#dfe4e0", dry=0.25)
    solid(c, "490,490,52 540,546,42 594,586,28", SKIN, "500,490,20 550,546,16")
    grip(c, 612, 606, 112, 0.8, SKIN, wrist=(-24, 22))
    cloth(
        c,
        "510,356! 456,390 430,470 436,560! 490,520 540,486! 548,410",
        tone(COAT, 0.06),
        "500,390 470,460 450,530 | 526,410 510,490",
        24,
    )
    return f.soak(0.38, (200, 860, 580, 380))


def _face(c: Canvas) -> None:
    """Round and beardless, the lips parted, the eyes slid back towards the sound."""
    with mass(c, "0,-84 -56,-60 -66,-10 -54,46 -18,82 28,96 58,80 76,40 72,0 72,-28 58,-66", SKIN, line=3):
        shadow(c, "-20,50,44 26,76,44 56,56,30", 0.8, 7, tone(SKIN, -0.15))
        shadow(c, "-20,-4,26 24,0,24 | 48,0,20 74,-4,20", 0.6, 5, UMBER)
        for x, width, flip in ((4, 32, False), (58, 22, True)):
            eye(c, x, 4, width, 0, 0.9, "#b9b3a0", flip)
            c.stroke(f"{x - width * 0.22},1,8 {x - width * 0.22},5,8", 0, dry=0)
        shadow(c, "34,8,6 34,30,12 44,42,12", 0.45, 3, UMBER)
        c.stroke(
            "44,14,1 56,34,2.6 46,41,3 | 30,36,1 38,40,4 | -16,-14,2 6,-17,5 24,-18,3 | 48,-18,3 70,-15,2",
            0,
            UMBER,
            dry=0,
        )
        c.stroke("24,64,2 38,62,10 52,63,2 | 32,76,1 46,75,2.4", 0, UMBER, dry=0)
        dusk(c, (-60, -20, 0, 10), 0.45)
    ear(c, -54, 14, 1.05, SKIN)
