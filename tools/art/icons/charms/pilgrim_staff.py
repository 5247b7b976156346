"""The ringed head of the pilgrim's staff."""

from tools.art.brush.palette import GOFUN
from tools.art.brush.paths import disc, even
from tools.art.icons.motifs import skull
from tools.art.icons.sheet import Sheet, Stuff


def pilgrim_staff(c: Sheet) -> None:
    with c.at(286, 250, 16):
        c.rod("0,70,36 0,280,34", Stuff.PINE)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.rod("0,-170,20 60,-146,26 118,-70,28 96,10,26 30,40,24 22,4,18 50,-4,10", Stuff.GOLD, 5, 0.5)
                for x, y in ((132, 26), (100, 62), (62, 86)):
                    c.ink(disc(x, y, 42), 22)
                    c.stroke(" ".join(f"{u},{v},11" for u, v in even(disc(x, y, 42), 12)), 0, "#ecd08a", dry=0.1)
        c.rod("0,-226,6 0,-190,34 0,-160,18 0,50,24 0,110,46", Stuff.GOLD, 5, 0.5)
        skull(c, 0, -70, 0.46)
        c.stroke(
            "-18,150,20 18,156,20 | 14,154,14 80,170,24 150,150,4 | 14,158,12 60,210,20 130,214,3", 0, GOFUN, dry=0.25
        )
