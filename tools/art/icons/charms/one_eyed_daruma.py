"""A wishing doll, still waiting for its second eye."""

from tools.art.brush.palette import GOLD, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, script
from tools.art.icons.sheet import Sheet, Stuff


def one_eyed_daruma(c: Sheet) -> None:
    with c.at(280, 276, -9):
        c.solid("0,-206 104,-170 146,-60 186,70 146,176 0,208 -146,176 -186,70 -146,-60 -104,-170", Stuff.RED, 8, 0.7)
        c.solid("0,-134 80,-136 112,-60 90,30 0,62 -90,30 -112,-60 -80,-136", Stuff.BONE, 6, 0.5)
        c.stroke(
            "-14,-88,8 -56,-112,26 -104,-100,6 | 14,-88,8 56,-114,26 104,-106,6 | -88,-14,6 -72,26,22 -34,50,4 | 88,-14,6 72,26,22 34,50,4",
            0,
            dry=0.4,
        )
        c.solid(disc(-50, -58, 29), Stuff.PAPER, 5, 0.2)
        c.glow(50, -58, 52, SUMI, 0.8)
        c.solid(disc(50, -58, 29), Stuff.PAPER, 5, 0.2)
        c.fill(disc(50, -58, 20))
        drip(c, 54, -40, 110, 9, SUMI)
        c.ink("-40,30,4 -20,12,9 20,12,9 40,30,4 | -16,-14,4 0,-8,7 16,-14,4")
        c.stroke(
            "-120,50,6 -126,110,22 -96,164,4 | -70,84,6 -72,130,20 -52,178,4 | 120,50,6 126,110,22 96,164,4 | 70,84,6 72,130,20 52,178,4",
            0,
            GOLD,
        )
        script(c, 0, 90, 130, 1.7, GOLD)
        c.stroke("-30,-204 -20,-170! -44,-150! -36,-128", 7)
