"""The back of an old bronze mirror, with fingers curling over from its face."""

from tools.art.brush.palette import SHU
from tools.art.brush.paths import disc, even
from tools.art.icons.motifs import rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def bronze_mirror(c: Sheet) -> None:
    swath(c, "100,420,70 290,300,260 480,190,80", 0.7)
    with c.at(290, 256, -10):
        c.solid(
            " ".join(
                f"{x:.0f},{y:.0f}{'!' * (k % 2)}"
                for k, (x, y) in enumerate(even(disc(0, 0, 1), 17)[:16] * ([[204], [180]] * 8))
            ),
            Stuff.BRONZE,
            8,
            1,
        )
        for radius in (156, 140, 62):
            c.ink(disc(0, 0, radius), 9, "#10160f")
            c.stroke(disc(2, -4, radius), 5, "#e2d69c", 0.8)
        for turn in range(0, 360, 60):
            with c.at(0, 0, turn):
                c.ink("-40,-86,4 -10,-122,12 24,-112,12 20,-86,10 2,-94,5", 0, "#10160f")
                c.stroke("-38,-90 -8,-126 26,-116", 5, "#e2d69c")
        c.splatter(-70, 70, 110, 130, 11, "#4f9682", 0.6, True)
        c.solid(disc(0, 0, 32), Stuff.GOLD)
        c.rod(
            "150,-136,32 120,-130,32 84,-92,20 | 186,-94,34 150,-92,34 100,-52,20 | 204,-44,32 170,-44,32 122,-14,20 | 204,4,28 180,2,28 148,22,18",
            Stuff.SKIN,
        )
    rope(c, "290,262,18 272,350,18 290,430,18", Stuff.RED)
    c.hair("280,424 262,470 250,520 | 300,424 320,470 336,516", 90, 5, SHU, short=0.8)
