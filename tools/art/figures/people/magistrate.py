"""The magistrate."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, GOFUN, GOLD, LACQUER, SHU, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, drape
from tools.art.modelling.faces import glint, skull_ear, skull_face
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.vapour import haze
from tools.art.modelling.writing import script

PORTRAIT = (58, 133, 280)


SKIN, HEMP, UNDER = "#c6bca4", "#68727a", "#34303a"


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
    solid(c, "488,280,52 488,230,56", tone(SKIN, -0.45), line=0)
    with c.at(488, 196, 7, 0.74):
        pole(c, "-60,-70,22 -56,-116,22 -10,-124,20 26,-108,12", "#4a4c54")
        skull_face(c, "0,-102 -58,-82 -78,-14 -62,56 -30,98 24,116 56,106 70,72 74,24 70,0 73,-28 58,-78", SKIN, 0.75)
        c.hair("-22,-40 -50,-62 -76,-70 | -36,24 -70,10 -90,-50", 110, 5, stray=3, short=0.9)
        c.hair("-26,-36 -54,-50 -76,-60 | -38,14 -66,0 -84,-44", 12, 1.6, GOFUN, 0.7, 2)
        skull_ear(c, SKIN)
        dusk(c, (-30, 10, 44, 0), 0.85)
        shadow(c, "-20,-8 28,-10 74,-12 72,12 26,16 -12,18", 0.8, 5)
        glint(c, [(9, 3), (59, 3)], BONE, 0.7)
        c.stroke(
            "14,72,1 26,68,4 44,68,5 60,71,1 | 34,-34,1 34,-14,3 | 44,-34,1 42,-16,2.6 | 0,-52,1 30,-56,2 60,-50,1 | 10,72,2 4,92,3 14,106,1 | -6,-66,1 26,-70,2 54,-64,1",
            0,
            dry=0,
        )
        c.hair("26,-12 0,-24 -30,-14 | 24,-8 0,-16 -26,-4", 16, 2.4, GOFUN, 0.8, 3)
        c.hair("50,-12 66,-22 86,-16 | 50,-8 66,-16 82,-6", 10, 2.2, GOFUN, 0.8, 3)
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
    return f.soak(0.42, (200, 860, 560, 340))
