"""A white burial robe, written over with sutras and folded the dead's way."""

from tools.art.brush.palette import LACQUER
from tools.art.icons.motifs import rope, script
from tools.art.icons.sheet import Sheet, Stuff


def shroud(c: Sheet) -> None:
    robe = (
        "236,84! 324,84! 400,112 494,146! 478,296! 366,272! 390,486! 280,474 168,490! 194,272! 84,300! 66,150! 160,114"
    )
    c.solid(robe, Stuff.PAPER, 6, 0.55)
    c.fill("246,90! 314,90! 280,156!")
    c.stroke(
        "232,86,9 280,160,9 350,280,7 346,470,3 | 210,94,6 326,286,5 | 328,86,9 282,160,7 | 350,94,6 296,184,5 | 194,272,7 184,150,2 | 366,272,7 376,150,2",
        0,
    )
    for x, top, bottom in (
        (106, 164, 260),
        (152, 146, 240),
        (410, 146, 240),
        (454, 160, 260),
        (220, 326, 450),
        (266, 326, 450),
        (310, 326, 420),
    ):
        script(c, x, top, bottom, 0.9, LACQUER)
    rope(c, "192,292,20 280,304,22 368,292,20")
    c.fade((280, 450, 280, 530))
