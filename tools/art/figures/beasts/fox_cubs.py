"""The white vixen's cubs."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, LACQUER, RUST, SUMI
from tools.art.modelling.faces import beast_eye, glint
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze

PORTRAIT = (78, 46, 240)
DOWN, RUSSET, SOOT = "#e9e2d0", "#b47c4c", "#2c201c"


def fox_cubs(size: int) -> Figure:
    """Two cubs in the gap of a little leaning gate. One already wears a skull, as foxes do to learn a human shape."""
    strike = {"pouncer": (-9, 56, -30), "head": (12, 0, 0), "skull": (10, 0, 0), "tail": (20, 0, 0)}
    f = Figure("fox_cubs", size, EMBER, strike)
    c = f.part("gate")
    haze(c, "60,900,40 480,880,120 940,910,40", "#8d8678", 0.55)
    with c.at(390, 900, -7):
        c.wash("-190,0! -170,-520! 170,-520! 190,0!", SUMI, 0.7, 18)
        solid(c, "-210,0,50 -180,-640,42 | 210,0,50 180,-640,42 | -270,-540,34 270,-540,34", LACQUER, grain=0.16)
        solid(c, "-290,-662,36 0,-640,40 290,-662,36", LACQUER, grain=0.16)
        solid(c, "-320,-706,22 -200,-686,30 0,-678,32 200,-686,30 310,-706,22", "#4a4a50", grain=0.16)
        c.stroke("-210,0,54 -205,-90,52 | 210,0,54 205,-90,52", 0, dry=0.4, inside=True)
        c.splatter(-190, -300, 60, 40, 9, "#8a7c64", 0.8, True)
        c.splatter(140, -600, 120, 40, 8, "#8a7c64", 0.8, True)
    c.stroke("90,926,6 460,920,32 900,926,6", 0, dry=0.6)
    c = f.part("sitter", (360, 890))
    solid(c, "320,870,40 220,876,76 140,820,70 116,730,6", DOWN, line=0)
    solid(c, "410,700,60 440,810,36 446,890,30! 476,900,22", tone(DOWN, -0.25), line=0)
    solid(c, "330,830,160 350,730,150 380,610,124", DOWN, "310,830,70 390,680,60", "370,780,16 380,880,20", line=0)
    comb(c, "380,600 340,730 310,880 | 320,870 200,870 116,730", 1700, 30, 3.2, vary=0.07)
    solid(c, "376,710,56 390,810,38 392,896,30! 424,906,22", DOWN, line=0)
    c.stroke("356,740 370,820 374,900 | 270,790 330,790 350,860 320,904", 5, dry=0.45)
    c = f.part("skull", (380, 620), "sitter")
    _head(c, 400, 580, 6, DOWN)
    with c.at(402, 496, -14, 0.86):
        with mass(
            c, "-84,10 -76,-56 -10,-94 62,-72 88,-14 84,30! 70,40! 66,72! 10,76! 0,48! -36,50 -66,44!", BONE, line=3
        ):
            shadow(c, "-60,-20,20 -46,30,24", 0.5, 7, RUST)
            c.fill("-22,2! -2,-12 26,0! 22,26 -12,28 | 52,0! 70,-10 82,0! 78,24 58,24 | 40,22! 52,48! 40,44! 28,48!")
            c.stroke(
                "22,60 22,76 | 34,60 34,76 | 46,60 46,76 | 57,58 57,74 | -10,-92 0,-62! -14,-48! -4,-30", 3.4, dry=0.1
            )
        glint(c, [(4, 10)], EMBER, 0.8)
    with c.at(400, 580, 6):
        _ear(c, DOWN, "-62,-4! -120,-24 -166,-72! -96,-76 -48,-48!", "-66,-30,28 -140,-64,8")
        _ear(c, DOWN, "56,-56! 96,-88 142,-96! 116,-46 66,-20!", "74,-44,18 124,-84,6")
    c = f.part("tail", (580, 750), "pouncer", 10)
    solid(c, "586,760,36 560,680,70 590,590,72 660,530,6", RUSSET, line=0)
    dusk(c, (620, 570, 570, 630), 1, DOWN)
    comb(c, "586,760 556,670 650,540", 500, 44, 3.6)
    c = f.part("pouncer", (600, 890))
    solid(c, "740,840,50 800,890,30! 890,894,24", tone(RUSSET, -0.45), line=0)
    solid(c, "600,770,124 680,800,124 750,816,116", RUSSET, line=0)
    solid(c, "590,780,100 606,844,50! 552,876,28! 560,906,26! 604,912,20", RUSSET, line=0)
    solid(c, "710,820,76 700,890,42! 790,912,28 826,914,22", RUSSET, line=0)
    dusk(c, (700, 930, 700, 860), 0.75, SOOT)
    comb(c, "780,810 680,780 580,760 | 600,790 590,880", 1300, 24, 3)
    c = f.part("head", (750, 810), "pouncer")
    with c.at(790, 776, 9):
        _ear(c, RUSSET, "10,-50! 36,-104 70,-136! 78,-80 60,-24!", "44,-50,22 62,-110,6")
        _ear(c, RUSSET, "-74,-8! -112,-60 -124,-126! -64,-98 -22,-52!", "-56,-36,34 -104,-102,8")
    _head(c, 790, 776, 9, RUSSET)
    return f.soak(0.42, (160, 900, 600, 500))


def _ear(c: Canvas, coat: str, outline: str, hollow: str) -> None:
    with mass(c, outline, coat, line=2.5):
        shadow(c, hollow, 0.9, 4, SOOT)


def _head(c: Canvas, x: float, y: float, turn: float, coat: str) -> None:
    with c.at(x, y, turn):
        with mass(
            c, "-76,-14 -44,-56 10,-62 54,-40 70,-4 92,22 120,40! 112,58 70,68 10,72 -44,62 -98,36!", coat, line=0
        ):
            shadow(c, "-90,40,30 -10,50,44 60,56,26 110,54,14", 0.9, 4, DOWN)
        comb(c, "116,44 40,-6 0,-60 | 50,50 -30,30 -96,36", 520, 15, 2.2, "-100,-60! 130,-60! 130,80! -100,80!", 0.08)
        beast_eye(c, 6, 0, 28, "#f2c450", 20, 5)
        beast_eye(c, 58, -4, 14, "#f2c450", -28, flip=True)
        c.fill("102,34 118,32 125,43 118,53 106,49")
        c.stroke("114,54,2 86,57,3.4 52,52,3 36,56,1", 0, dry=0)
