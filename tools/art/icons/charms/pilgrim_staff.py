"""The ringed head of the pilgrim's staff."""

from tools.art.brush.palette import SHU
from tools.art.brush.paths import disc, even
from tools.art.icons.motifs import skull
from tools.art.icons.sheet import Sheet, Stuff


def pilgrim_staff(c: Sheet) -> None:
    with c.at(284, 250, 14):
        c.rod("0,70,50 0,250,46", Stuff.PINE)
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                for x, y in ((142, 50), (92, 92)):
                    c.ink(disc(x, y, 52), 36)
                    c.ink(" ".join(f"{u},{v},22" for u, v in even(disc(x, y, 52), 12)), 0, "#e6d29a")
                c.rod("0,-176,32 70,-144,42 132,-66,46 108,16,42 20,52,38", Stuff.GOLD, 4, 0.4)
        c.rod("0,-232,8 0,-194,46 0,-150,26 0,40,34 0,112,66", Stuff.GOLD, 4, 0.4)
        skull(c, 0, -58, 0.8)
        c.stroke(
            "-26,160,24 26,166,24 | 20,164,16 90,186,26 160,166,4 | 20,168,14 70,220,22 140,226,3", 0, SHU, dry=0.25
        )
