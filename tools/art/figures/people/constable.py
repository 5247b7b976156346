"""The constable."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, SHU
from tools.art.modelling.fabric import fray, garment
from tools.art.modelling.faces import ear, eye
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import UMBER, dusk, shadow, tone
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (16, 96, 290)

SKIN, COAT, INDIGO, HEMP = "#d8c0a0", "#d6d2c0", "#34486a", "#d0b880"


def constable(size: int) -> Figure:
    """One bellowing diagonal: the iron truncheon out in front, and a hooked rope in the arm that bears a thief's bands."""
    strike = {"root": (5, 56, 0), "arm": (26, 10, 0), "rope": (26, 0, 0), "head": (-8, 0, 0)}
    f = Figure("constable", size, SHU, strike)
    c = f.part("arm", (620, 440), sway=1)
    solid(c, "720,486,52 762,474,54 826,436,30", SKIN, "740,478,26 780,462,20")
    pole(c, "832,480,20 912,190,14 | 858,378,11 892,384,11 912,322,8", "#e8eeec")
    stream(c, "830,486,8 816,540,24 770,610,6", (BLOOD, SHU), 1, 0.4)
    grip(c, 846, 426, 14, 0.86, SKIN, wrist=(-30, 18))
    sleeve = "590,380! 670,400 750,444! 744,530 700,620! 620,590 570,500"
    with garment(c, sleeve, tone(COAT, -0.15), "640,420 670,500 660,590 | 720,450 716,530 694,600", 24):
        _checks(c, 680, 500, 12)
    c = f.part("body", (500, 880), sway=2)
    haze(c, "60,900,40 480,870,150 900,910,30", alpha=0.5)
    c.stroke("70,916,6 400,914,24 780,916,6", 0, dry=0.62)
    _leg(
        c, "420,620,130 360,690,108 298,752,62", "300,750,60 240,780,72 180,812,46 130,836,30", "366,670,50 326,716,40"
    )
    c.stroke("254,734 284,786 | 150,808 168,840", 7, GOFUN)
    _leg(
        c, "470,620,130 560,630,112 660,664,66", "662,664,62 640,740,76 626,810,48 616,876,30", "520,610,50 620,636,44"
    )
    c.stroke("612,700 690,714 | 602,846 644,850", 7, GOFUN)
    solid(c, "136,822! 108,826 104,870 118,908! 176,910! 146,886 146,850!", tone(COAT, -0.1), line=3)
    solid(c, "602,864! 634,866! 660,888 712,902 710,912! 596,912! 594,890", tone(COAT, -0.1), line=3)
    c.stroke("672,890 640,896 604,884 | 144,884 126,862 110,850", 6)
    fray(c, "430,560,70 300,640,90 150,680,40", COAT)
    with garment(
        c,
        "630,366! 540,350 460,420 400,530 330,610 250,680! 400,700 480,664! 560,690! 552,600 620,530 668,440",
        COAT,
        "480,450 430,540 310,660 | 600,490 530,570 520,680 | 450,600 420,650 380,694",
        30,
    ):
        _checks(c, 480, 530, 32)
    solid(c, "540,340! 640,360 646,440 570,510! 490,470 474,410", SKIN, "560,430,60 610,430,60")
    c.stroke("650,380,14 650,450,22 560,540,16 | 456,430,14 490,490,24 570,530,14", 0, "#161a26", dry=0.25)
    c.stroke("392,536,34 460,584,42 552,600,30", 0, dry=0.2)
    c.stroke("396,536,22 462,582,28 548,598,20", 0, SHU, 0.9, 0.45)
    stream(c, "396,540,16 330,530,24 260,556,18 200,540,3", (BLOOD, SHU))
    c = f.part("rope", (520, 400), sway=2)
    cord(c, "338,210 400,120 520,76 630,90 | 330,226 230,270 150,370 190,440 270,420", 9, HEMP)
    pole(c, "624,88,13 700,116,12 720,158,10 692,180,8 670,160,2 | 690,110,11 738,100,9 754,68,2", "#d8dedc")
    with mass(
        c,
        "536,404,100 456,378,84 372,352,48 | 370,354,50 350,304,56 334,236,28",
        SKIN,
        "540,390,50 500,380,46 | 470,364,34 420,350,26 | 356,320,24 344,280,18",
        line=0,
    ):
        c.stroke("316,300,11 384,286,11 | 314,278,11 378,264,11", 0, INDIGO, dry=0.1)
        c.wash("590,350 480,320 430,350 446,430 560,470 596,420", INDIGO, 0.6, 4)
        for x, y in ((462, 372), (512, 366), (494, 412), (548, 410)):
            with c.at(x, y, x * 3):
                c.stroke("0,0 8,-4 6,-14 -10,-12 -16,6 2,20 24,10", 5, "#141c30", dry=0.2)
        c.splatter(520, 390, 40, 12, 6, BLOOD)
        shadow(c, "340,330,24 370,370,30 450,410,36 520,446,30", 0.5, 8)
    c.stroke("316,250,1 320,316,5 354,376,6 440,418,5 500,450,1 | 380,326,1 450,334,4 520,352,1", 0, dry=0.4)
    grip(c, 334, 214, -70, 0.9, SKIN, wrist=(-30, -8))
    c = f.part("head", (620, 380))
    with c.at(654, 326, 12, 0.76):
        _head(c)
    return f.soak(0.3, (160, 880, 560, 460))


def _checks(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, turn):
        for k in range(-230, 240, 52):
            c.stroke(f"{k},-260,17 {k + 16},0,20 {k - 16},280,22", 0, INDIGO, 0.55, 0.3)
            c.stroke(f"-200,{k},18 0,{k + 18},20 200,{k},18", 0, INDIGO, 0.5, 0.3)


def _leg(c: Canvas, thigh: str, shin: str, muscle: str) -> None:
    solid(c, thigh, SKIN, muscle, line=3, grain=0.1)
    with mass(c, shin, tone(INDIGO, 0.25), grain=0.16):
        c.stroke(shin, 0, alpha=0.6, dry=0.7, side=0.9)


def _head(c: Canvas) -> None:
    """A bulldog's: all jaw, with a flattened nose and one eye cut shut."""
    solid(c, "-24,50,96 -56,104,104", tone(SKIN, -0.15), line=0)
    pole(c, "-76,-56,24 -62,-100,24 -4,-104,18", "#6a6c78")
    with mass(
        c,
        "0,-88 -60,-68 -76,-6 -70,60 -34,112 30,132 72,120 82,70 84,26 74,0 76,-26 58,-70",
        SKIN,
        "-20,26,26 6,26,26 | -10,-20,16 30,-14,18 68,-20,14 | 20,116,20 60,114,20",
        line=3,
    ):
        shadow(c, "-30,-70,44 50,-66,36", 0.45, 6, "#586878")
        shadow(c, "-60,50 -10,60 20,44 80,46 80,130 -30,120", 0.35, 6, "#28303c")
        c.splatter(20, 100, 70, 120, 1.6, alpha=0.6)
        c.fill("4,96! 10,64 40,54 68,58! 70,82 64,102! 36,98", "#1c0808")
        c.stroke("24,92,8 52,92,12", 0, "#541c18", dry=0)
        c.stroke("20,63,5 28,60,6 | 33,59,6 41,58,6 | 54,59,6 63,60,5", 0, HEMP, dry=0)
        c.stroke("18,30,1 -4,56,4 -8,96,1 | 20,112,1 42,108,3 62,112,1 | 36,-34,1 38,-10,3", 0, UMBER, dry=0.1)
        shadow(c, "-22,-8,26 26,0,28 | 50,0,22 78,-8,22", 0.8, 5)
        eye(c, 6, 2, 30, 12, 0.9)
        c.stroke("50,4,2 62,4,5 76,-2,1 | -26,-26,4 2,-22,14 30,-8,6 | 46,-8,5 62,-18,11 80,-24,3", 0, dry=0.15)
        c.stroke("66,-40,1 60,0,5 72,36,1", 0, BLOOD, 0.8, 0.1)
    solid(c, "40,6! 52,16 68,26 66,42 44,44 22,40 24,26", tone(SKIN, -0.05), line=0)
    c.stroke("26,24,1 18,36,3 28,44,2 | 32,41,5 42,40,6 | 54,42,5 62,39,3 | 54,14,1 70,28,3 66,42,1", 0, UMBER, dry=0)
    c.hair("-24,-46 -56,-66 -80,-66 | -38,34 -66,0 -96,-40", 120, 6, "#16161c", stray=3, short=0.9)
    dusk(c, (-70, 30, 20, 10), 0.5)
    ear(c, -58, 20, 1.05, SKIN)
    cord(c, "-80,-34 0,-52 72,-46", 14, GOFUN)
    stream(c, "-78,-34,14 -120,-70,24 -170,-80,4 | -78,-32,12 -124,-34,20 -166,-20,4", ("#8c8a80", GOFUN), 1, 0.4)
