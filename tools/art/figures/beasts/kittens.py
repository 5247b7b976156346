"""The old cat's litter."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, GOFUN
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze

PORTRAIT = (36, 86, 225)
WHITE_COAT, GINGER, SOOT, RAW, SACK = "#ddd5c2", "#a87a48", "#55504e", "#9a5a52", "#6d5c3e"


def _face(c: Canvas, coat: str, patch: str, crying: bool) -> None:
    """A kitten's head with its eyes gummed shut."""
    for ear, hollow in (
        ("-84,-8! -116,-52 -124,-100! -76,-88 -34,-62!", "-76,-44,30 -108,-84,8"),
        ("36,-64! 70,-90 106,-98! 104,-56 84,-14!", "70,-48,22 96,-84,6"),
    ):
        with mass(c, ear, patch, line=3):
            shadow(c, hollow, 0.9, 4, "#3a1616")
    skull = "-84,-34 -44,-72 14,-78 66,-58 90,-14 88,30 58,66 20,84 -24,74 -72,48 -94,10"
    with mass(c, skull, coat, "-6,32,30 46,30,28 | 18,-30,16 20,16,22", line=0):
        shadow(c, "-100,-60 -20,-90 -4,-44 -40,-16 -100,10", 0.9, 5, patch)
        shadow(c, "-56,-14,22 -28,-6,40 -4,8,16 | 40,6,14 60,-8,32 82,-16,16", 0.85, 6, "#2a1618")
    comb(c, "20,20 -100,40 | 20,16 100,30 | 18,10 10,-90 | 10,10 -90,-70 | 30,10 90,-70", 800, 15, 2.2, vary=0.1)
    c.stroke("-58,-16,1 -32,-4,7 -4,6,3 | 42,5,3 60,-5,6 80,-17,1", 0, dry=0)
    c.stroke("-12,6,7 -16,28,4 -22,52,1 | -34,0,4 -38,24,1 | 48,4,5 56,24,1", 0, BLOOD, 0.9, 0.15)
    if crying:
        solid(c, "-8,60,22 18,98,30 44,60,20", tone(coat, -0.2), line=0)
        c.fill("21,36! 38,46 52,44! 42,76 20,96 -2,78 -14,46! 4,47", "#1c0708")
        c.stroke("20,68,14 20,90,20", 0, RAW, dry=0)
        c.stroke("-4,47,7 0,68,1 | 43,46,7 39,66,1 | 8,86,5 7,74,1 | 33,84,5 34,73,1", 0, GOFUN, dry=0)
    else:
        c.stroke("21,34,3 21,44,4! 4,50,4 -12,58,1 | 21,44,3 36,49,4 50,56,1", 0, dry=0)
    c.form("7,20! 21,18 34,20! 21,35!", RAW, 2, 0.5, 4)
    c.stroke(
        "-6,34 -60,40 -116,70 | -8,40 -50,58 -84,100 | 48,32 96,34 136,58 | 48,38 84,52 112,86", 2, GOFUN, 0.8, 0.1
    )


def _paw(c: Canvas, spine: str, coat: str, x: float, y: float, turn: float) -> None:
    solid(c, spine, coat, line=0)
    with c.at(x, y, turn):
        solid(c, "-30,-16 4,-28 30,-18 36,4 24,24 -6,26 -30,14", coat, line=0)
        c.stroke("30,-10 12,-8 | 32,10 12,8", 3)
        c.stroke("26,-20,5 40,-22,4 48,-12,1 | 34,0,5 48,0,4 54,12,1 | 26,18,5 38,22,4 40,34,1", 0, BONE, dry=0)


def kittens(size: int) -> Figure:
    """A wet heap of blind kittens, spilling from the sack that was meant for the river. One has climbed the rest."""
    strike = {
        "root": (3, 24, 0),
        "climber": (10, 20, 0),
        "head": (10, 6, 0),
        "paw": (-34, 0, 0),
        "crawler": (-5, 34, 0),
    }
    f = Figure("kittens", size, RAW, strike)
    c = f.part("sack")
    haze(c, "120,900,40 480,880,90 900,910,40", "#77746a", 0.5)
    with mass(
        c,
        "60,900! 70,780 130,680 230,610 330,560! 420,640 450,800 560,924! 300,930",
        SACK,
        "130,760,40 260,650,40 | 120,860,40 240,800,40",
        "90,820,14 240,720,24",
        grain=0.2,
    ):
        shadow(c, "330,590 410,680 440,880 300,890 250,760", 1, 6)
        c.stroke("324,566,22 260,680,34 244,800,34 290,910,26", 0, tone(SACK, 0.2), dry=0.4)
    cord(c, "300,580 236,690 222,810 250,910 170,944 70,930", 14, "#a89a6e")
    c = f.part("heap", (480, 880))
    solid(c, "330,820,170 450,770,230 600,790,190", SOOT, line=0)
    comb(c, "620,760 450,680 290,820", 1200, 30)
    with c.at(380, 800, -34, 1.02):
        _face(c, "#b0aaa0", "#34302e", False)
    c = f.part("climber", (470, 700), "heap")
    solid(c, "380,640,40 300,560,32 270,470,22 296,400,6", tone(GINGER, -0.3), line=0)
    solid(c, "590,500,60 650,600,44 640,690,36", tone(WHITE_COAT, -0.4), line=0)
    with mass(
        c,
        "430,630,150 480,540,176 560,450,130 600,380,110",
        WHITE_COAT,
        hollow="470,500,8 530,570,10 | 500,470,8 556,540,10 | 440,530,8 500,596,10",
        line=0,
    ):
        shadow(c, "370,620,70 410,510,80 480,440,50", 0.9, 8, tone(GINGER, -0.4))
    solid(c, "430,620,104 510,660,56 | 510,660,46 474,712,32 530,730,30", WHITE_COAT, line=0)
    comb(c, "600,380 480,500 390,660 | 300,420 280,500 370,630", 1800, 26, vary=0.1)
    c.fur("520,390 430,470 366,580", (-34, -10), 60, 3, "#2a1c14")
    c = f.part("paw", (580, 480), "climber")
    _paw(c, "570,480,90 650,540,62 720,540,48 764,520,46", WHITE_COAT, 770, 518, -10)
    comb(c, "570,480 650,540 760,524", 300, 20, within="520,420 750,480 750,590 560,580", vary=0.1)
    c = f.part("head", (590, 410), "climber")
    with c.at(616, 316, -15, 1.42):
        _face(c, WHITE_COAT, "#3a3230", True)
    c = f.part("crawler", (600, 880))
    with mass(c, "540,860,110 620,826,150 730,820,120", GINGER, line=0):
        c.stroke("560,780 570,850 | 606,756 616,840 | 650,756 660,830", 16, "#40220f", 0.8)
    comb(c, "740,810 620,800 500,870", 900, 26)
    _paw(c, "690,860,66 750,912,50 830,914,44", tone(GINGER, 0.3), 836, 914, 0)
    with c.at(782, 780, 16, 1.08):
        _face(c, "#c4a97e", "#7a4e28", False)
    dusk(c, (560, 930, 660, 800), 0.6)
    return f.soak(0.4, (200, 940, 600, 460))
