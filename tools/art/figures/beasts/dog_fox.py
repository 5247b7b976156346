"""The white vixen's mate."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, GOFUN, SUMI
from tools.art.brush.paths import curves
from tools.art.modelling.faces import beast_eye
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import comb
from tools.art.modelling.vapour import haze

PORTRAIT = (-8, 34, 240)
RUSSET, THROAT, STOCKING = "#c0763e", "#efe6d0", "#3c302c"


def dog_fox(size: int) -> Figure:
    """A red fox braced low on his forelegs, rump high, under a brush that curls over his back like a flame."""
    strike = {"body": (3, 50, -8), "head": (-12, 14, 0), "jaw": (-16, 0, 0), "paw": (-34, 0, 0), "tail": (-16, 0, 0)}
    f = Figure("dog_fox", size, EMBER, strike)
    c = f.part("ground")
    haze(c, "90,880,50 500,840,190 920,890,50", "#a8a08c", 0.6)
    c.stroke("150,908,6 480,906,26 860,908,6", 0, dry=0.62)
    c = f.part("tail", (280, 540), "body", 12)
    solid(c, "300,560,56 200,470,96 164,330,160 240,190,160 380,130,104 520,160,8", RUSSET, line=0)
    dusk(c, (370, 130, 280, 180), 1, THROAT)
    shadow(c, "270,560,50 160,470,56 106,330,50 140,210,24", 0.6, 16)
    comb(c, "300,560 200,470 164,330 240,190 380,130 520,160", 1500, 84, 4.5, vary=0.11)
    c.hair("250,550 130,450 80,300 150,160 | 270,530 180,440 140,300 220,160", 26, 5, SUMI, 0.8, 10)
    c.stroke("280,556,10 170,480,44 112,340,50 150,200,20", 0, alpha=0.7, dry=0.66)
    c.hair("260,230 340,180 420,180 520,210 | 250,130 340,84 440,80 540,120", 40, 3, GOFUN, 0.75, 12)
    c = f.part("body", (300, 880))
    far = tone(RUSSET, -0.35)
    _leg(c, "370,590,110 424,690,56! 356,780,28! 384,876,22! 428,886,20", far, 720)
    _leg(c, "640,660,80 680,750,44 770,850,25! 822,876,24", far, 740)
    with mass(
        c,
        "256,560 310,488 410,462 510,492 590,530 690,520! 740,640! 680,724 590,742 500,690 430,634 350,650 280,630",
        RUSSET,
        "470,540,70 520,610,80",
        "410,540,24 400,610,30",
        line=0,
    ):
        shadow(c, "730,630,90 670,710,70 580,744,44 490,696,30 430,640,16", 1, 7, THROAT)
        shadow(c, "280,520,30 400,466,50 520,496,56 650,520,40", 0.5, 14, "#3c180c")
    _leg(c, "322,560,130 330,630,128 344,700,64! 236,772,32! 222,884,24! 270,896,22", RUSSET, 720)
    flow = "700,570 560,540 420,490 310,530 320,680 | 700,690 580,700 450,610"
    comb(c, flow, 3400, 34, 3, "220,440! 760,440! 760,760! 460,760! 400,680! 220,700!", 0.1)
    c.stroke("640,530,20 520,510,56 400,484,50 280,540,20", 0, alpha=0.6, dry=0.62, inside=True)
    c.stroke("270,570,20 284,660,40 280,730,16", 0, alpha=0.6, dry=0.6, inside=True)
    c.fur("350,480 430,468 530,500 620,524", (-30, -62), 150, 5, tone(RUSSET, -0.7))
    c.fur("360,490 440,478 540,510 630,534", (-30, -44), 50, 2.4, tone(RUSSET, 0.25))
    c.fur("700,700 640,736 560,730", (-26, 40), 70, 3.4, THROAT)
    c.stroke("384,560,1 398,630,7 372,716,5 300,756,1 | 256,580,2 272,660,8 284,706,2", 0, dry=0.5)
    c.stroke("470,570 476,620 500,664 | 506,574 510,620 528,660", 5, alpha=0.45, dry=0.5)
    c = f.part("paw", (590, 620), "body")
    _leg(c, "610,590,84 590,660,92 566,744,52! 624,820,32 668,880,26! 724,896,24", RUSSET, 760)
    comb(c, "620,560 590,660 566,744", 600, 28, 3, "500,520! 680,520! 660,750! 500,750!", 0.1)
    c.fur("570,580 610,556 650,566", (-40, 14), 90, 4, RUSSET)
    c.stroke("546,630,1 536,700,6 540,760,7 590,816,1", 0, dry=0.45)
    c = f.part("jaw", (760, 626), "head")
    with c.at(760, 590, 12, 1.08):
        c.fill("0,18! 120,22! 88,44 106,72! 0,54", "#2a0808")
        c.stroke("24,42,14 60,50,14 92,58,5", 0, "#a8483c", dry=0.1)
        solid(c, "-36,44,52 26,58,30 76,70,20 122,80,11", THROAT, line=2)
        c.stroke("110,76,7 116,64,5 116,52,1 | 88,66,5 92,56,1 | 72,62,5 75,53,1", 0, GOFUN, dry=0)
    c = f.part("head", (690, 610), "body")
    with c.at(760, 590, 12, 1.08):
        solid(c, "22,-44! 0,-104 -46,-150! -54,-90 -40,-40!", tone(RUSSET, -0.5), line=2)
        with mass(
            c, "-92,-10 -50,-56 8,-58 46,-34 88,-12 160,6 158,21! 110,27 56,24 8,34! -30,72 -110,60!", RUSSET, line=0
        ):
            shadow(c, "-106,56,56 -26,34,58 50,16,24 150,21,14", 1, 3, THROAT)
            shadow(c, "20,-16,18 50,2,12 70,18,6", 0.6, 3)
        comb(c, "150,8 20,-20 -90,-10 | 20,30 -100,56", 800, 15, 2.2, vary=0.08)
        c.fur("-80,10 -86,50 -40,68", (-60, 4), 80, 4, THROAT)
        with mass(c, "-16,-46! -70,-100 -148,-124! -124,-54 -74,-6!", RUSSET, line=3):
            shadow(c, "-56,-32,36 -112,-86,20", 0.9, 3, "#2c201c")
            dusk(c, (-140, -120, -100, -84))
        c.fur("-36,-40 -66,-14", (-34, -26), 30, 2.2, THROAT)
        dusk(c, (-110, -40, 0, 0), 0.4)
        c.stroke("10,-52,1 22,-34,4 26,-2,3 22,16,1", 0, "#e0b8a0", 0.8, 0.2)
        beast_eye(c, 20, -18, 25, "#f8d060", 24, 4)
        c.stroke("-2,42,2 14,30,5 56,23,6 104,26,5 150,22,2 | 62,-22 70,-12 68,2 | 78,-15 85,-6 83,6", 3, dry=0)
        c.fill("146,1 162,3 166,13 157,21 147,15")
        c.stroke("130,24,8 131,38,5 126,52,1 | 104,27,5 103,37,1 | 86,26,6 84,37,1 | 66,25,6 64,35,1", 0, GOFUN, dry=0)
    return f.soak(0.34, (160, 900, 560, 500))


def _leg(c: Canvas, spine: str, colour: str, stocking: float) -> None:
    """Dark below the height `stocking`, with three claws at the end."""
    with mass(c, spine, colour, line=0):
        dusk(c, (0, stocking + 60, 0, stocking - 40), 0.85, STOCKING)
        c.stroke(curves(spine)[0][30:] * (1, 1, 0.3) + (8, -4, 0), 0, tone(colour, 0.4), 0.6, 0.5)
    x, y, _ = map(float, spine.split()[-1].split(","))
    with c.at(x, y):
        c.stroke("6,-6,5 22,4,1 | 0,2,5 16,12,1 | -10,4,5 4,14,1", 0, BONE, dry=0)
