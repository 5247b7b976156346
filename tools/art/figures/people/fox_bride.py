"""The fox bride."""

import numpy as np

from tools.art.brush.figure import Figure
from tools.art.brush.palette import ASH, BLOOD, EMBER, GOFUN, GOLD, LACQUER, SHU, SUMI
from tools.art.figures.people._modelling import cloth, drape, dusk, garment, mass, pole, shadow, solid, thatch
from tools.art.scenery.lights import flame

PORTRAIT = (41, 105, 280)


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
    cloth(
        c,
        "470,400! 450,500 470,660 510,810! 590,760 616,620 618,520! 530,510",
        SILK,
        "476,440 490,510 560,536 | 520,560 516,660 520,770 | 590,550 580,650 560,750",
        30,
    )
    c.stroke("618,520,6 616,600,12 600,700,3", 0, SHU, dry=0.2)
    c.fade((480, 880, 480, 1010))
    c = f.part("paw", parent="parasol")
    pole(c, "646,580,11 590,468,11 548,384,10")
    solid(c, "596,548,26 622,526,36 632,510,24", PELT)
    c.stroke("626,504 642,508 644,522 | 620,516 638,522 640,536 | 614,530 630,536 632,550", 4, dry=0)
    c = f.part("head", (530, 380))
    with c.at(536, 312, 12, 0.94):
        with mass(c, "-6,-118! -64,-90 -96,-10 -86,70 -30,104 50,92 86,40 84,-30 50,-90", SILK, grain=0.08):
            drape(c, "-8,-112 -50,-30 -46,80", SILK, 24)
            c.wash("46,-40! 0,-6 -14,50 10,92! 60,84 88,30 76,-14", SUMI, 1, 1.5, 0.2)
            c.stroke("46,-40 0,-6 -14,50 10,92", 7, LACQUER, dry=0.2)
        with mass(c, "14,10 44,0 68,22 88,40 108,52! 102,64 76,72 46,82 10,66", "#e2dccc", "48,14,14 100,52,9", line=0):
            c.hair("90,56 50,66 10,70 | 80,40 50,34 10,30", 30, 2, ASH, 0.7)
            dusk(c, (24, 8, 66, 62), 1.05)
            c.stroke("104,62,2 76,62,3 52,64,3 38,70,1", 0, dry=0)
            c.stroke("84,62,4 83,70,1", 0, GOFUN, dry=0)
        c.stroke("99,50,10 108,55,9", 0, dry=0)
        c.stroke("22,10,1 38,20,6 56,30,1", 0, LACQUER, dry=0)
        c.stroke("32,17,1 41,22,3.5 51,27,1", 0, "#ffd88a", dry=0)
        c.stroke("88,56 76,84 54,108 | 92,58 92,86 80,112", 1.4, GOFUN, 0.6)
        shadow(c, "-90,20 -20,40 0,100 -70,90", 0.4, 12)
        c.wash("-4,-60! 60,-60! 84,-30 96,22! 70,-2 36,-10 -4,6!", SILK, 1, 1.5)
        c.stroke("10,-112 64,-72 86,-26 96,22", 4)
        c.stroke("-2,8 36,-8 70,0 98,24", 6, LACQUER, dry=0.2)
    c = f.part("fire", (760, 900), sway=8)
    flame(c, 790, 500, 0.55, EMBER, 4)
    flame(c, 750, 740, 0.36, EMBER, -8)
    return f.soak(0.36, (220, 860, 560, 420))
