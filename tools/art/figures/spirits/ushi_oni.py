"""The ox demon of the shore."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, PALLOR, SUMI
from tools.art.brush.paths import curves
from tools.art.modelling.faces import glint
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb, thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (34, 34, 165)

HIDE, SKULL = "#4e5654", "#cfc6ac"


def _legs(c: Canvas, legs: str, colour: str) -> None:
    """Each is a crab's thigh and, from the knee, one long pale claw."""
    for leg in legs.split("|"):
        hip, knee, bend, point = leg.split()
        with mass(c, f"{knee},58 {bend},46 {point},3", SKULL, line=3):
            (x0, y0), (x1, y1) = curves(f"{knee} {point}")[0][[0, -1]]
            dusk(c, (x0, y0, x1, y1), 0.95)
        solid(c, f"{hip},84 {knee},56", colour, grain=0.2)
        c.fur(f"{hip} {knee}", (-10, 56), 30, 4)


def ushi_oni(size: int) -> Figure:
    """A bull's drowned skull slung low between the knees of a crab, coming up out of the surf."""
    strike = {"root": (5, 56, 0), "claw": (-26, 0, 0), "head": (-16, 10, 0)}
    f = Figure("ushi_oni", size, "#7fb0b4", strike)
    c = f.part("body", (460, 800))
    haze(c, "70,860,40 480,830,160 930,860,40", "#8fb0b4", 0.4)
    _legs(c, "340,540 130,380 70,580 60,840|600,520 850,400 926,600 930,850", tone(HIDE, -0.2))
    with mass(c, "380,220 230,290 180,450 260,620 480,690 660,600 640,400 540,270", HIDE, line=0):
        c.stroke("250,300 230,420 290,560 | 340,250 320,390 380,540 | 440,240 420,360 460,480", 30, SUMI, 0.8)
    comb(
        c,
        "560,400 400,260 220,320 | 500,600 300,560 190,460",
        2400,
        50,
        3.6,
        "380,200 210,280 170,450 250,630 480,700 670,600 650,390 550,260",
        0.3,
    )
    c.fur("560,290 400,220 250,280", (-40, -50), 90, 4)
    c.splatter(400, 320, 130, 40, 8, "#b9c0b0", inside=True)
    _legs(c, "340,620 190,560 140,720 170,920|450,640 340,620 310,780 370,940", HIDE)
    c = f.part("claw", (660, 620))
    _legs(c, "660,640 830,600 880,760 826,940", HIDE)
    c = f.part("head", (600, 540))
    with c.at(630, 570, -9, 1.1):
        thatch(
            c,
            "0,-130 -120,-90 -160,40 -150,220 | 0,-60 0,60 0,160 0,290 | 0,-130 120,-90 150,40 130,220",
            "#1e2624",
            170,
            5,
            12,
        )
        solid(
            c,
            "-60,-84,60 -160,-120,50 -200,-220,32 -140,-340,3 | 60,-84,58 156,-124,48 190,-220,30 136,-330,3",
            "#b8a67c",
            hollow="-110,-70,6 -100,-130,6 | 110,-74,6 100,-130,6",
        )
        c.fill("-62,80 66,80 52,214 4,236 -46,214", "#200808")
        solid(c, "-60,130,18 -42,214,22 4,240,26 48,214,22 62,130,16", tone(SKULL, -0.25), line=2)
        c.stroke(
            "-36,214,16 -52,170,11 -46,132,1 | 44,214,16 62,170,11 56,136,1 | -12,228,9 -12,204,2 | 18,228,9 18,206,2",
            0,
            BONE,
            dry=0,
        )
        with mass(
            c,
            "0,-116 -74,-100 -104,-40 -92,20 -54,60 -44,130 4,150 50,130 60,60 96,20 106,-40 76,-100",
            SKULL,
            "-94,-50,24 -26,-20,28 | 30,-20,28 96,-50,24 | 4,0,30 4,70,36",
            "2,-100,8 3,-20,14",
            grain=0.12,
        ):
            c.wash(
                "-94,-30! -56,-24 -20,6! -54,22 -84,8 | 26,6! 62,-24 98,-30! 88,8 60,22 | 3,56! -22,108 -8,124 4,112! 16,124 30,108",
                SUMI,
                1,
                1.5,
                0,
            )
            shadow(c, "-74,30,20 -44,70,22 -40,120,10 | 76,30,16 48,70,16 46,120,8", 0.7, 5)
            c.stroke("10,-114 -4,-80! 14,-60! 2,-30", 4)
            c.stroke("-56,20,9 -46,70,3 | 60,20,9 52,60,3", 0, "#1e3028")
        c.stroke("-30,138,11 -28,176,1 | -8,146,9 -8,168,2 | 16,146,9 16,170,2 | 38,138,11 36,176,1", 0, BONE, dry=0)
        glint(c, [(-54, 0), (60, 0)], EMBER, 1.7)
        c.hair("-60,-110 -70,-70 -100,20 | 10,-120 -16,-90 -30,-50", 36, 3.4, "#141c18")
    c = f.part("surf", (500, 920), sway=12)
    for x, y in ((170, 920), (370, 940), (826, 936)):
        c.fur(f"{x - 60},{y} {x + 60},{y}", (-20, -44), 36, 3, "#c4d6d4", 0.8)
    c.stroke("60,930,4 300,944,22 560,930,4 | 520,950,4 740,944,20 950,930,4", 0, "#c4d6d4", 0.6, 0.7)
    c.splatter(820, 860, 60, 30, 5, PALLOR)
    return f.soak(0.35, (160, 860, 560, 440))
