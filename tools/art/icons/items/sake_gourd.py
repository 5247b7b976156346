"""A gourd, tipped, with something swimming out in the wine."""

from tools.art.brush.palette import PALLOR, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def sake_gourd(c: Sheet) -> None:
    swath(c, "90,460,40 280,450,110 500,460,40", 0.75)
    with c.at(250, 300, 32):
        c.solid(
            "-24,-214! 24,-214! 30,-184 76,-140 74,-84 42,-46! 116,6 136,90 90,162 0,182 -90,162 -136,90 -116,6 -42,-46! -74,-84 -76,-140 -30,-184",
            Stuff.GOLD,
            8,
            1,
        )
        c.glow(0, 150, 170, "#6a2410", 0.75, True)
        c.glow(50, 20, 54, "#fff0c0", 0.8, True)
        c.solid(disc(0, -214, 28, 0.4), Stuff.BLACK)
        c.stroke(
            "-62,30 -44,44 | -70,66 -50,78 | -66,130 -44,100 | -26,30 60,28 | -18,60 -16,130! 48,128! 50,58! -18,60 | 4,30 0,90 | 28,30 32,90 | -16,106 48,104",
            14,
            dry=0.2,
        )
        rope(c, "-48,-52,20 0,-38,22 48,-52,20 | -46,-48,16 -130,-60,16 -170,0,16 -160,60,14", Stuff.RED)
    c.stroke("366,116,14 420,130,22 452,240,16 456,440,10", 0, PALLOR, dry=0.2)
    c.solid(disc(440, 462, 80, 0.3), Stuff.RED, grain=0)
    c.fill(disc(440, 456, 62, 0.2), "#2a0606")
    c.rod("440,456,20 412,410,22 468,360,22 430,310,20 440,276,18 474,262,30 498,270,10", Stuff.SKIN, 4)
    c.fill(disc(476, 258, 5), SHU)
