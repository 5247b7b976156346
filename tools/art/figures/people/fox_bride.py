"""The fox bride."""

import numpy as np

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, EMBER, GOFUN, GOLD, LACQUER, SHU, SUMI
from tools.art.modelling.fabric import cloth, drape, garment
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.scenery.lights import flame

PORTRAIT = (41, 107, 290)


SILK, PELT = "#e2ddd0", "#d9c9a8"


def fox_bride(size: int) -> Figure:
    """A white cone under a red slant of parasol. Her hood is not quite deep enough, nor her train quite long enough."""
    f = Figure(
        "fox_bride", size, SHU, {"root": (4, 30, 0), "parasol": (58, 20, 0), "head": (8, 0, 0), "tail": (16, 0, 0)}
    )
    c = f.part("parasol", (620, 520))
    pole(c, "626,540,11 420,130,10")
    with c.at(446, 186, -25):
        with mass(c, "-290,44! -150,-40 0,-88! 150,-40 290,44! 160,92 0,106 -160,92", "#b02e1e", grain=0.09):
            shadow(c, "-280,46 0,10 280,46 160,96 -160,96", 0.6, 4, "#2a0808")
            for x in np.linspace(-1, 1, 17):
                c.stroke(
                    f"0,-88 {x * 150},-30 {x * 290},{10 + 34 * x * x} | 0,50 {x * 290},{106 - 62 * x * x}",
                    3.2,
                    "#240606",
                    0.8,
                )
            c.stroke("-290,44 -150,18 0,10 150,18 290,44", 6)
        c.stroke("0,-84,34 0,-112,22", 0, dry=0.15)
    c = f.part("tail", (380, 850), sway=14)
    thatch(c, "400,830 290,810 250,700 190,570 | 400,900 220,900 130,760 176,560", "#c98e48", 200, 5, 9)
    dusk(c, (180, 590, 200, 760), 0.95, GOFUN)
    dusk(c, (380, 880, 200, 800), 0.8)
    c = f.part("body", (520, 400), sway=3)
    c.stroke("250,916,14 480,920,40 680,914,20", 0, BLOOD, dry=0.5)
    with garment(
        c,
        "480,350! 424,420 410,560 390,720 320,850 220,924! 460,944 690,926! 640,800 626,600 616,440 570,360!",
        SILK,
        "450,440 446,620 400,790 310,900 | 500,640 480,790 430,920 | 600,660 604,800 640,916",
        44,
    ):
        for x, y in ((400, 860), (520, 880), (450, 760), (620, 860)):
            c.splatter(x, y, 40, 24, 6, GOLD, 0.7)
    c.stroke("580,400,6 584,600,10 570,780,13 590,924,16", 0, SHU, dry=0.3)
    c.stroke("520,380,8 560,450,10 590,490,5", 0, SHU, dry=0.2)
    cloth(c, "450,400! 390,430 350,520 352,640! 420,600", tone(SILK, -0.15), "410,440 380,520 376,610", 26)
    with garment(
        c,
        "480,390! 440,460 430,640 420,830! 540,830 620,760 630,620 620,520! 530,510",
        SILK,
        "476,430 486,510 560,536 | 490,560 476,680 470,810 | 580,550 570,660 550,800",
        30,
    ):
        c.stroke("430,790,30 530,800,40 620,740,20", 0, LACQUER, 0.85, 0.55)
        c.splatter(520, 730, 70, 50, 5, GOLD, 0.8)
    c.stroke("618,520,6 616,600,12 600,700,3", 0, SHU, dry=0.2)
    c.fade((480, 880, 480, 1010))
    c = f.part("paw", parent="parasol")
    pole(c, "646,580,11 590,468,11 548,384,10")
    solid(c, "596,548,26 622,526,36 632,510,24", PELT)
    c.stroke("626,504 642,508 644,522 | 620,516 638,522 640,536 | 614,530 630,536 632,550", 4, dry=0)
    c = f.part("head", (530, 380))
    with c.at(530, 306, 13):
        # Two ears lift the hood into points.
        with mass(
            c,
            "-58,-132! -20,-98 16,-96 52,-130! 70,-70 92,-6! 76,60 30,92 -50,100 -104,76! -92,-10 -72,-70",
            SILK,
            hollow="-52,-104,14 -44,-60,22 | 48,-104,10 44,-64,16",
            grain=0.08,
        ):
            drape(c, "-54,-120 -62,-20 -70,80 | -14,-90 -34,-10 -30,90", SILK, 18)
            c.wash("30,-40! 66,-26 94,-6! 80,60 34,94! -6,60 -8,0", SUMI, 1, 1.5, 0.2)
            c.stroke("94,-6 64,-28 30,-40! -8,0 -6,60 34,94", 6, LACQUER, dry=0.2)
        c.form("6,-2 40,-16 70,-4 82,20 104,42 122,54! 114,66 88,68 56,72 18,62 2,30", "#efe9da", 2, 0.5, 10, "#4a3a34")
        c.fur("6,24 14,54 44,70", (-18, 16), 34, 3, "#d8d2c2")
        shadow(c, "-4,-16 30,-34 80,-12 74,4 36,4 10,50 -4,50", 0.85, 7)
        c.stroke("20,2,1 42,16,10 66,28,1 | 26,36,1 40,42,4 56,44,1", 0, SHU, dry=0)
        c.stroke("26,8,1 44,18,6 64,28,1 | 116,62,2 88,60,3 64,58,3 46,60,1", 0, dry=0)
        c.stroke("38,15,1 46,19,3 55,23,1", 0, "#ffd88a", dry=0)
        c.stroke("112,50,9 121,56,9", 0, dry=0)
        c.stroke("104,63,5 90,62,6", 0, LACQUER, dry=0)
    c = f.part("fire", (760, 900), sway=8)
    flame(c, 790, 500, 0.55, EMBER, 4)
    flame(c, 750, 740, 0.36, EMBER, -8)
    return f.soak(0.36, (220, 860, 560, 420))
