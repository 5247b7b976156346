"""The magistrate."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, GOFUN, GOLD, LACQUER, SHU, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, drape
from tools.art.modelling.faces import ear, eye, glint
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import UMBER, dusk, shadow, tone
from tools.art.modelling.vapour import haze
from tools.art.modelling.writing import script

PORTRAIT = (58, 133, 280)


SKIN, HEMP, UNDER = "#e4dcc6", "#8c989e", "#4c4456"


def magistrate(size: int) -> Figure:
    """An hourglass of starched hemp on a camp stool. He does not need to read the warrant that he holds out."""
    f = Figure(
        "magistrate",
        size,
        SHU,
        {"root": (3, 10, 0), "arm": (-20, 0, 0), "warrant": (-16, 0, 0), "head": (8, 0, 0), "fan": (-34, 0, 0)},
    )
    c = f.part("arm", (590, 350))
    solid(c, "630,400,44 690,350,34 742,306,24", SKIN)
    cloth(c, "560,310! 620,350 676,340! 700,460 670,590! 560,520", UNDER, "660,370 666,460 660,560")
    c = f.part("body", (480, 600))
    pole(c, "380,700,18 590,930,18 | 590,700,18 380,930,18 | 350,932,14 620,932,14", LACQUER)
    solid(c, "690,880,34 704,916,32 764,928,14 | 280,880,34 268,916,32 220,930,14", "#c9c6bc")
    cloth(
        c,
        "470,540! 570,540! 700,610 756,690 770,900! 620,904! 590,760 470,720",
        HEMP,
        "560,580 680,660 720,880 | 530,620 630,720 660,890",
        44,
    )
    cloth(
        c,
        "396,540! 510,546! 500,720 390,760 360,906! 196,900! 214,700 280,610",
        HEMP,
        "410,570 280,680 240,880 | 450,590 330,710 300,890 | 490,600 440,690 370,760",
        44,
    )
    solid(c, "380,380! 400,560! 330,560! 300,400!", tone(UNDER, -0.4))
    solid(c, "440,266! 530,266! 600,330 566,556! 400,556! 360,330", UNDER)
    c.stroke("450,262,14 474,330,16 506,380,8 | 530,262,11 520,326,14 492,390,8", 0, GOFUN, dry=0.15)
    for wing, pleats in (
        (
            "446,268! 330,270 196,250! 250,330 370,410 424,556! 480,556! 466,400",
            "250,276 380,370 438,550 | 340,280 416,380 454,550",
        ),
        (
            "534,268! 630,266 738,244! 690,320 590,410 552,556! 500,556! 524,400",
            "690,272 580,370 536,550 | 610,278 552,380 518,550",
        ),
    ):
        with mass(c, wing, HEMP, grain=0.1):
            c.splatter(470, 340, 320, 700, 2, GOFUN, 0.4)
            drape(c, pleats, HEMP, 24)
    c.stroke("444,268 330,270 196,250 | 536,268 630,266 738,244", 6, GOFUN, 0.8, 0.45)
    for x in (396, 584):
        c.wash(disc(x, 330, 19), GOFUN, 0.9, 1)
        c.stroke(
            f"{x - 11},322,5 {x + 11},322,5 | {x - 14},332,5 {x + 14},332,5 | {x - 8},342,4 {x + 8},342,4", 0, dry=0
        )
    pole(c, "530,560,20 640,496,19", WASHI)
    c.stroke("560,520,9 580,556,9", 0, GOLD, dry=0.1)
    c.stroke("398,552,22 484,564,26 570,550,20 | 486,540,14 486,600,16", 0, tone(HEMP, 0.4), dry=0.35)
    dusk(c, (480, 960, 480, 600), 0.6)
    haze(c, "140,930,20 480,930,50 840,934,20")
    c = f.part("fan", (330, 370))
    cloth(
        c,
        "290,350! 370,400! 340,480 370,560! 320,640 250,660! 224,560 240,440",
        UNDER,
        "290,390 270,490 320,570 | 250,520 256,590 260,640",
        36,
    )
    pole(c, "396,566,10 470,690,24", BONE)
    grip(c, 404, 586, 14, 0.86, SKIN)
    c = f.part("head", (490, 270))
    with c.at(492, 204, 8, 0.8):
        _head(c)
    c = f.part("warrant", (770, 300), "arm", 7)
    with mass(c, "704,320! 852,316! 846,480 862,640 836,760! 780,740! 730,770! 722,620 706,470", "#e0d8c0", line=2):
        script(c, "828,350 824,480 836,640 | 794,350 792,480 800,600 | 760,350 760,480 770,590 | 728,350 730,500", 25)
        c.stroke(
            "744,640,8 796,636,8 | 796,636,8 800,696,8 | 800,696,8 748,700,8 | 748,700,8 744,640,8", 0, SHU, dry=0.3
        )
        script(c, "772,668 772,669", 38, SHU)
        c.stroke("836,350 780,450 730,560", 15, SHU, 0.85, 0.5)
    pole(c, "692,318,13 864,314,13", LACQUER)
    grip(c, 752, 306, -84, 0.82, SKIN, wrist=(-4, -4))
    return f.soak(0.32, (200, 860, 560, 340))


def _head(c: Canvas) -> None:
    """A powdered toad's: narrow at the crown, with jowls over the collar and a very small mouth."""
    pole(c, "-30,-84,20 -22,-120,20 14,-116,14", "#6a6c78")
    solid(c, "-60,84,40 10,112,52 70,88,36", tone(SKIN, -0.12), line=2.5)
    with mass(
        c,
        "8,-100 -42,-82 -62,-20 -80,40 -66,88 -20,102 24,108 66,98 90,66 82,20 68,-24 54,-76",
        SKIN,
        "-44,40,44 -36,70,44 | 68,40,30 66,70,30 | 14,92,22 36,92,22",
        line=3,
    ):
        shadow(c, "-40,64,50 20,84,44 70,64,40", 0.7, 8, tone(SKIN, -0.12))
        shadow(c, "-40,-12,22 -14,-4,30 12,-2,20 | 38,-2,20 68,-10,24", 0.9, 4, "#241418")
        eye(c, -14, -3, 34, 9, 0.6)
        eye(c, 52, -3, 26, -9, 0.6, flip=True)
        glint(c, [(-6, -1), (56, -2)], BONE, 0.6)
        c.stroke("-34,8 -16,20 4,10 | -36,20 -16,31 0,23 | 42,10 56,18 68,8 | -20,-58 14,-63 46,-57", 2.6, UMBER, 0.8)
        c.stroke("6,36,1 -12,64,4 -14,98,1 | 46,36,1 58,62,3.4 56,96,1 | 6,86,1 24,81,3 42,86,1", 0, UMBER, dry=0.1)
        c.stroke("-42,-32,1 -16,-27,7 12,-14,4 | 36,-14,4 54,-28,6 68,-34,1 | 22,-40,1 23,-16,3", 0, dry=0.2)
        shadow(c, "16,-4,6 12,22,12 10,38,16 36,44,10", 0.5, 3, UMBER)
        c.stroke("30,0,1 36,22,2 44,36,3 30,42,3 | 12,30,1 8,38,3 20,41,5", 0, UMBER, dry=0)
        c.stroke("10,68,3 24,66,12 40,68,3", 0, "#7c3c38", dry=0)
        c.stroke("0,75,1 12,66,4 26,64,3 38,66,4 47,73,1", 0, dry=0)
        c.fill(disc(-42, 46, 4), UMBER)
        dusk(c, (-84, 20, -20, 10), 0.5)
    c.hair("-40,-50 -46,-72 -30,-92 | -58,14 -80,-20 -60,-76", 100, 5, "#34343c", stray=3, short=0.9)
    ear(c, -72, 12, 1.1, SKIN)
