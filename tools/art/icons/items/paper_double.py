"""A paper doll that bleeds in its owner's stead."""

from tools.art.brush.palette import EMBER, SHU, SUMI
from tools.art.icons.motifs import drip, script, swath
from tools.art.icons.sheet import Sheet, Stuff


def paper_double(c: Sheet) -> None:
    swath(c, "150,450,90 290,290,290 440,130,90", 0.85)
    with c.at(290, 276, -12):
        doll = "-20,-124! -52,-160 -40,-212 0,-226 42,-210 52,-160 20,-124! 190,-100! 180,30! 66,14! 104,210! 16,214! 0,120! -16,214! -104,210! -66,14! -180,34! -190,-96!"
        c.solid(doll, Stuff.PAPER, 5, 0.4)
        c.stroke("-22,-122 30,-50 | 22,-122 2,-90 | -66,12 -60,-70 | 66,12 62,-70", 5, alpha=0.7)
        script(c, -2, -30, 100, 1.1)
        c.glow(-18, -176, 17, SUMI, 1.4)
        c.glow(20, -176, 17, SUMI, 1.4)
        with c.within(doll):
            c.wash("130,-110 160,-70 90,10 20,70 -50,90 -30,20 60,-50", SHU, 0.8, 9)
            c.glow(-104, 210, 110, SUMI, 1.3)
        c.ink("146,-96,3 56,-10,20 -50,76,3", 0, "#2a0606")
        c.stroke("-90,130 -56,150 -50,180 -24,206", 7, EMBER)
    drip(c, 346, 260, 130, 10)
    drip(c, 308, 310, 70, 9)
