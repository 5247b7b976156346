"""A loop of dark beads whose master bead is a skull."""

from tools.art.brush.palette import GOFUN, SHU
from tools.art.brush.paths import curves, disc, even
from tools.art.icons.motifs import skull, swath
from tools.art.icons.sheet import Sheet, Stuff


def prayer_beads(c: Sheet) -> None:
    swath(c, "130,380,60 300,260,230 470,150,70", 0.3)
    for x, y in even(curves("226,344 130,300 130,216 220,170 270,80 380,56 462,130 440,240 340,322")[0], 19):
        c.solid(disc(x, y, 25), Stuff.WOOD, 6, 1)
        c.glow(x + 8, y - 9, 11, GOFUN, 1)
    for guides in (
        "262,410 220,450 130,470 | 280,420 250,490 160,510",
        "290,420 330,480 420,506 | 304,406 360,440 460,456",
    ):
        c.hair(guides, 70, 8, "#30080a", short=0.8)
        c.hair(guides, 70, 5, SHU, short=0.7)
    skull(c, 282, 346, 0.9, 10)
    c.glow(312, 358, 12, SHU, 1.5)
