"""The river snake's young."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, LACQUER, SUMI
from tools.art.brush.paths import curves, even, normals
from tools.art.modelling.faces import beast_eye
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import shadow, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (2, 96, 240)
SKIN, EGG, SLIME = "#94977c", "#e4dcc4", "#cfd8c0"
NECK = "330,760,96 330,600,92 440,520,86 560,570,80 650,540,74 610,440,68 590,360,66 660,320,70"


def hatchling(size: int) -> Figure:
    """A wet kink of snake, pouring out of an egg too small for it, with the cap of the shell still over its eyes."""
    strike = {"neck": (11, 10, 0), "head": (-8, 34, 0), "jaw": (16, 0, 0), "tail": (-8, 0, 0)}
    f = Figure("hatchling", size, LACQUER, strike)
    c = f.part("hollow")
    haze(c, "100,910,30 400,900,70 820,920,30", "#77746a", 0.5)
    c.wash("170,900 400,870 640,896 700,930 420,950", "#5a2a1a", 0.8, 4)
    solid(c, "160,594! 200,540! 250,520! 262,566! 400,600! 450,620! 470,690! 400,800 200,780", "#38201a")
    c = f.part("tail", (470, 850), sway=8)
    with mass(c, "440,840,60 560,884,52 680,870,40 740,800,26 800,790,15 850,830,2", SKIN, line=3):
        c.stroke(
            "540,840 520,920 | 600,850 600,920 | 660,840 684,900 | 700,800 750,850 | 766,770 772,820",
            20,
            "#1c261e",
            0.85,
        )
    c = f.part("neck", (330, 720))
    with mass(c, NECK, SKIN, line=4):
        spine = even(curves(NECK)[0], 46)
        for i, (point, across) in enumerate(zip(spine[:, :2], normals(spine), strict=True)):
            if i % 3 == 0:
                c.stroke(point - across * [[46], [20], [-6]], 26, "#1c261e", 0.85, 0.25)
        c.stroke(spine[:, :2] + normals(spine) * 28, 24, EGG, 0.55, 0.3)
        c.stroke(spine[:, :2] - normals(spine) * 30, 34, SUMI, 0.8, 0.5)
        for point, across in zip(spine[:, :2], normals(spine), strict=True):
            c.stroke(point + across * [[12], [28], [46]], 3, alpha=0.7, dry=0.1)
        c.stroke("310,620 360,530 440,496 | 586,420 574,360 610,312", 7, GOFUN, 0.8, 0.4)
        shadow(c, "330,740,110 330,640,60", 0.7, 14, BLOOD)
    c.stroke("450,560,8 462,640,2 456,700,5 | 580,606,10 584,700,2 584,750,3 584,764,12 584,774,2", 0, SLIME, 0.5, 0)
    c = f.part("egg")
    rim = "160,590! 196,620! 204,676! 246,690! 262,736! 322,728! 338,762! 384,740! 392,690! 440,700! 470,676! 496,770 470,870 350,922 210,890 136,750"
    with mass(c, rim, EGG, grain=0.04):
        shadow(c, "170,610,20 220,700,40 330,760,50 460,700,30", 0.55, 10, "#4a2014")
        c.splatter(300, 820, 200, 90, 5, "#5a4a30", 0.6)
        c.stroke("262,736,6! 250,790,5! 276,826,4! 264,870,1 | 392,690,5! 410,770,4! 390,800,1", 0, dry=0)
        c.stroke("338,750,20 342,810,10 340,880,3 | 190,700,14 196,780,2", 0, BLOOD, 0.85, 0.1)
    c = f.part("jaw", (668, 346), "head")
    with c.at(700, 316, 8, 1.35):
        c.fill("-20,6! 104,6! 66,36 84,76! 10,46", "#2a0a0a")
        solid(c, "-44,20,44 10,48,28 56,70,20 92,82,10", tone(EGG, -0.1), line=3)
        c.stroke("10,26,8 80,44,6 130,42,4! 160,26,1 | 130,42,4 162,58,1", 0, "#3a1418", dry=0)
    c = f.part("head", (640, 330), "neck")
    with c.at(700, 316, 8, 1.35):
        c.stroke("96,8,9 98,30,6 88,52,1 | 74,10,7 74,26,5 67,40,1", 0, GOFUN, dry=0)
        with mass(c, "-62,-10 -30,-46 30,-46 86,-28 118,-8 110,12! 50,14 0,22! -44,34", SKIN, line=3):
            c.stroke("-20,22 40,8 112,4", 12, EGG, 0.45, 0.3)
            c.stroke("20,4 18,20 | 42,0 42,16 | 62,0 62,14 | 84,-2 84,12 | 100,-12 106,-9", 3)
            shadow(c, "-50,-6,26 30,-18,40 80,-26,14", 0.95, 4)
        beast_eye(c, 46, -13, 22, "#d8d4b0", 12, 3)
        cap = "-88,14! -90,-36 -56,-76 -10,-86! 6,-72! 30,-80! 66,-52! 70,-32! 30,-30! 14,-10! -18,-22! -26,-6! -60,-4!"
        with mass(c, cap, EGG, line=3, grain=0.04):
            c.splatter(0, -60, 70, 40, 3, "#5a4a30", 0.6)
            shadow(c, "-90,10,20 -20,-12,20 60,-30,10", 0.6, 5, BLOOD)
            c.stroke("-18,-28,4! -10,-56,3! -24,-72,2! -16,-90,1", 0, SUMI, dry=0)
        c.stroke("-40,0,7 -42,40,3 -40,70,1 | 4,-8,6 2,18,1", 0, BLOOD, dry=0)
    return f.soak(0.5, (160, 920, 560, 500))
