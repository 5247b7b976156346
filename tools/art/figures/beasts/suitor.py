"""The orb spider's mate."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOFUN, LACQUER, SUMI
from tools.art.brush.paths import curves, disc
from tools.art.brush.torn import torn
from tools.art.modelling.faces import glint
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze

PORTRAIT = (28, 24, 270)
SHELL, BAND, ICHOR = "#b47a4e", "#dcc9a0", "#c9d2a0"


def _leg(c: Canvas, spine: str, colour: str) -> None:
    """Bristled, and dark at each corner of its spine."""
    with mass(c, spine, colour, line=2.5):
        for joint in (word for word in spine.split() if "!" in word):
            x, y, _ = map(float, joint.rstrip("!").split(","))
            c.glow(x, y, 76, BAND, 1)
            c.glow(x, y, 36, SUMI, 1.3)
    c.fur(curves(spine)[0][:-10], (14, 34), 80, 3)


def suitor(size: int) -> Figure:
    """A small red spider on the five legs left to him, one still raised in courtship. His back half is bitten open."""
    strike = {"root": (5, 40, 0), "leg": (38, 0, 0), "head": (-12, 10, 0), "belly": (10, 0, 0)}
    f = Figure("suitor", size, LACQUER, strike)
    c = f.part("thread", (250, 60), sway=4)
    haze(c, "160,900,30 500,890,70 880,910,30", "#77746a", 0.5)
    haze(c, "260,560,120 520,560,230 760,520,130", "#a8a898", 0.22)
    c.stroke("250,40,2 226,250,4 200,470,5 | 250,40,1 290,220,2 300,430,3", 0, GOFUN, 0.7, 0.1)
    c = f.part("belly", (450, 590), "body")
    outline = torn(
        c,
        "180,440 220,510 290,520 330,470 326,400",
        "326,400 400,440 456,520 466,600 390,640 270,620 190,540 180,440",
        12,
    )
    solid(c, "196,500! 240,490! 256,462! 284,474! 300,436! 340,430! 360,500 260,560", "#3a1210")
    c.hair("190,450 200,500 250,540 | 326,400 290,470 280,540", 14, 4, ICHOR, 0.6, 16)
    with mass(c, outline, "#b9a274", grain=0.12):
        c.stroke("350,420 356,520 280,590 | 400,450 400,550 340,620 | 440,500 436,570 400,630", 24, "#2a140c", dry=0.3)
        c.stroke("180,440 220,514 292,524 336,470 330,400", 30, "#4a1410", dry=0.35)
    c.hair("216,516 210,640 226,800 | 290,526 280,640 270,760", 16, 6, ICHOR, 0.7, 8, 0.3)
    c = f.part("body", (520, 620))
    _leg(c, "560,590,30 760,500,24! 880,660,16! 930,880,3", tone(SHELL, -0.3))
    _leg(c, "480,620,34 330,680,28! 170,740,18! 70,900,3", SHELL)
    _leg(c, "510,640,34 440,740,28! 400,830,18! 330,920,3", SHELL)
    solid(c, "500,550,32 480,440,26 490,400,24 | 530,650,34 552,740,26", SHELL)
    c.fur("478,406 502,402", (4, -34), 12, 6, "#4a1410")
    c.stroke("554,744,12 556,780,4 554,830,2", 0, ICHOR, 0.7, 0.2)
    solid(c, "440,590 480,526 570,510 630,560 620,640 540,666 470,650", SHELL, hollow="480,560,14 560,560,16")
    shadow(c, "450,620,50 540,650,70 620,620,60 | 470,560,14 590,540,20", 0.85, 8)
    comb(c, "630,580 440,590", 700, 22, 2.6, "430,590 480,516 600,500 640,640 480,680")
    c.fur("450,570 490,524 570,510", (-20, -34), 50, 3)
    c = f.part("leg", (580, 540), "body")
    _leg(c, "570,550,36 610,300,28! 750,120,19! 910,170,3", SHELL)
    c = f.part("head", (590, 600), "body")
    _leg(c, "580,640,32 650,760,26! 660,850,16! 720,930,3", SHELL)
    with c.at(640, 584, -8, 1.25):
        for fang in ("-8,70,22 -6,108,14 20,136,1", "54,66,20 58,102,13 36,130,1"):
            solid(c, fang, GOFUN, line=2)
        solid(c, "-2,20,46 -8,56,44 -8,80,26", LACQUER)
        solid(c, "46,18,40 54,52,40 54,76,24", LACQUER)
        with mass(c, "-62,-10 -36,-58 24,-70 72,-44 82,4 56,32 0,38 -46,26", BAND, line=3):
            shadow(c, "-70,-10,30 -30,-56,30", 0.9, 8, "#2a140c")
            shadow(c, "-36,-10,20 6,-4,44 46,-6,40 80,-14,20", 0.9, 5)
        comb(c, "30,30 20,-70 | 0,20 -60,-30 | 50,20 80,-40", 500, 14, 2, "-64,-10 -36,-60 24,-72 84,-40 80,30 -46,30")
        c.fur("-40,24 0,36 60,28", (0, 26), 60, 2.4, BAND)
        for x, y, radius in ((6, -4, 12), (46, -6, 11), (-28, -12, 8), (71, -16, 6), (2, -34, 5), (40, -36, 5)):
            c.glow(x, y, radius * 2, "#2a140c", 0.8, True)
            c.fill(disc(x, y, radius))
        glint(c, [(8, -6), (48, -8)], "#ff6a3a", 1)
        glint(c, [(-27, -13), (71, -17), (2, -34), (40, -36)], "#ff6a3a", 0.5)
        c.fur("-50,-40 -10,-68 50,-60", (-8, -24), 40, 2)
    return f.soak(0.3, (200, 900, 600, 500))
