"""A slumped grey candle with a skull in its drippings and a cold flame."""

from tools.art.brush.palette import BONE, ONIBI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, skull
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def corpse_wax(c: Sheet) -> None:
    c.solid(disc(280, 460, 160, 0.22), Stuff.BRONZE, grain=0)
    c.solid(
        "206,196! 244,220 300,216 360,190! 366,330 378,430 420,460! 280,478 146,460! 186,420 188,320",
        Stuff.BONE,
        6,
        0.95,
    )
    with c.apart():
        skull(c, 282, 336, 0.94, 7)
        c.fade((282, 320, 282, 230))
    for x, y, length in ((208, 206, 170), (272, 222, 84), (356, 200, 210), (236, 220, 60), (322, 212, 110)):
        drip(c, x, y, length, 14, BONE)
    c.ink("280,218,9 284,176,7")
    flame(c, 284, 160, 0.9, ONIBI, 14)
