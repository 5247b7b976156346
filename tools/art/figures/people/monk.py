"""The pilgrim."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOFUN, GOLD, LACQUER, RUST, SUMI
from tools.art.brush.paths import curves, disc, even
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import UMBER, dusk, shadow, tone
from tools.art.modelling.vapour import haze
from tools.art.modelling.writing import script

PORTRAIT = (42, 92, 186)

SKIN, ROBE, STOLE = "#dcc4a0", "#e6e2d2", "#bc8c40"


def monk(size: int) -> Figure:
    """The player's king: a white wedge leaning into the wind under a wide hat, dressed for his own burial."""
    f = Figure("monk", size, GOLD, {"root": (6, 40, 0), "staff": (20, 10, -20), "head": (5, 0, 0)})
    c = f.part("body", (500, 330), sway=6)
    haze(c, "110,910,30 470,900,110 830,920,30", alpha=0.4)
    c.stroke("420,340,30 330,480,80 250,670,100 110,810,50", 0, dry=0.6)
    solid(c, "420,780,64 370,850,48 334,892,30 | 326,890,30 344,920,24 386,926,12", tone(ROBE, -0.25), line=3)
    with mass(c, "560,740,70 586,820,58 592,900,32 | 586,906,34 630,920,26 672,926,12", ROBE, line=3):
        c.stroke("550,830 620,822 | 570,884 614,878 | 612,900 630,934", 7)
    fray(c, "400,520,70 300,700,130 130,820,60 | 420,660,80 340,800,110 220,900,50", ROBE)
    cloth(
        c,
        "570,300! 470,296 396,356 350,520 300,700 210,860! 380,880 520,846 630,820! 612,620 620,420",
        ROBE,
        "420,380 370,600 270,840 | 470,620 430,750 370,870 | 560,660 540,760 520,846",
        36,
    )
    with garment(
        c,
        "420,330! 470,304! 520,410 612,480! 604,600 590,700! 470,750! 340,700! 376,500",
        STOLE,
        "440,350 486,470 600,540 | 420,400 450,560 570,670 | 400,480 400,620 440,736",
        24,
    ):
        c.stroke("340,670,26 470,720,28 596,670,26 | 470,320,20 516,420,22 612,490,22", 0, LACQUER, 0.7, 0.45)
    c.stroke("484,296,20 524,366,24 586,426,12 | 590,306,16 582,360,18 560,400,10", 0, dry=0.15)
    c.stroke(disc(456, 400, 15), 8, GOFUN, dry=0.1)
    c = f.part("staff", (600, 400), sway=1)
    pole(c, "770,190,16 750,560,17 730,940,14", "#c8a468")
    rings = "772,196 726,140 742,84 778,52! 810,90 818,144 772,196 | 776,40 772,200 | 730,150 704,180 716,210 738,186 730,150 | 814,152 838,184 824,212 804,186 814,152"
    c.glow(774, 130, 120, GOLD, 0.3)
    c.stroke(rings, 17, dry=0.3)
    c.stroke(rings, 10, tone(GOLD, 0.3), dry=0.15)
    solid(c, "680,470,44 730,460,32", SKIN, line=2)
    cloth(
        c,
        "576,316! 624,350 660,410 716,432! 712,560 680,680 610,760! 596,600 584,450",
        ROBE,
        "604,370 630,520 620,720 | 690,450 682,560 650,690",
        28,
    )
    c.stroke("716,430,10 716,540,20 676,690,4", 0, dry=0.35)
    for x, y in even(curves("736,474 728,540 748,600 774,540 764,480")[0], 17):
        c.form(disc(x, y, 8), "#b4402a", 1.5, 0.6, 4, SUMI)
    grip(c, 756, 456, 2, 0.86, SKIN, wrist=(-40, 6))
    c = f.part("head", (530, 300))
    with mass(c, "484,210! 606,220! 604,262 612,280! 601,286 598,310 584,336 546,334 500,296", SKIN, line=3):
        shadow(c, "500,260,30 520,300,26 550,330,12", 0.5, 6, UMBER)
        dusk(c, (540, 256, 536, 292), 0.95)
        c.stroke("558,306,1 576,302,4 598,304,2 | 580,284,2 596,288,4 | 566,280,1 552,298,2 552,314,1", 0, dry=0)
    c.stroke("492,250,6 520,310,7 566,342,7 | 566,342,8 540,370,9 500,372,2", 0, GOFUN, dry=0.1)
    with c.at(540, 208, 10):
        c.form("-215,30! -130,-46 -10,-104! 110,-50 205,30! 100,46 0,48 -110,44", "#e2cf9c", 7, 0.6, 36, RUST)
        ribs = "-10,-102 -120,-40 -210,30 | -10,-102 -6,-30 0,46 | -10,-102 104,-44 200,30"
        c.hair(ribs, 70, 2.2, RUST, 0.6, 1, 0.9, True)
        script(c, "-44,-44 -84,18 | 34,-44 66,18", 26, SUMI, 0.75)
        c.stroke("-222,28 -100,46 60,48 214,28", 11)
    return f.soak(0.34, (170, 860, 560, 420))
