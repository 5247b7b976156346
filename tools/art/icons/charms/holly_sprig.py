"""A sardine's head spitted on a sprig of holly."""

from tools.art.brush.palette import BONE, MIST, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff


def holly_sprig(c: Sheet) -> None:
    c.rod("200,490,18 256,340,18 310,200,14", Stuff.PINE)
    for x, y, turn, zoom in ((250, 360, -72, 1), (246, 376, 62, 1.05), (222, 440, -96, 0.7), (224, 440, 100, 0.8)):
        with c.at(x, y, turn, zoom):
            c.solid(
                "0,0! -20,-26 -58,-36! -40,-68 -66,-104! -32,-118 -40,-160! -12,-162 2,-204! 14,-162 44,-158! 34,-118 66,-100! 40,-68 58,-36! 20,-26",
                Stuff.LEAF,
                5,
                0.45,
            )
            c.stroke("0,-4 2,-180", 6, BONE)
    with c.at(300, 190, 26):
        c.solid(
            "-78,80! -84,-10 -56,-100 -22,-160! 4,-84! 46,-142! 74,-60 80,84! 44,66! 20,96! -14,70! -44,98!",
            Stuff.SKIN,
            7,
            0.7,
        )
        c.stroke("-62,76,30 -66,-10,30 -30,-130,6", 0, "#27506b", 0.8)
        c.stroke("-76,56 -10,22 76,44 | 4,-84 34,-40 42,10", 7)
        c.stroke("-74,84,14 0,80,24 78,84,12", 0, SHU)
        c.solid(disc(-14, -40, 30), Stuff.BONE, 8, 0.3)
        c.fill(disc(-14, -40, 22), SUMI, 0.9)
        c.fill(disc(-14, -40, 9), MIST)
        drip(c, -20, -16, 50, 7)
