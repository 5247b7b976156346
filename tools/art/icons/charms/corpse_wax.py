"""A fat grey candle with a face in its drippings and a cold flame."""

from tools.art.brush.palette import GOFUN, ONIBI
from tools.art.brush.paths import disc
from tools.art.figures.modelling import smudge
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def corpse_wax(c: Sheet) -> None:
    c.solid(disc(280, 456, 160, 0.24), Stuff.BRONZE, grain=0)
    c.solid(
        "196,226! 240,244 300,236 364,212! 366,330 378,430 410,456! 280,474 156,456! 186,420 192,330",
        Stuff.BONE,
        6,
        0.75,
    )
    smudge(c, "238,310,36 236,350,20 | 320,304,36 324,356,20 | 280,380,36 280,430,30", "#22160e", 0.9)
    c.fill(
        "218,316! 240,298 262,314! 238,330 | 300,310! 322,292 344,308! 324,324 | 264,384 282,370 296,388 290,432 270,436"
    )
    for x, y, length in ((202, 234, 140), (278, 244, 96), (358, 222, 170), (232, 246, 36), (326, 232, 34)):
        drip(c, x, y, length, 17, GOFUN)
    c.ink("280,240,9 284,196,7")
    flame(c, 284, 176, 1.05, ONIBI, 8)
