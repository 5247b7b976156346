"""A spool that winds in a black thread, and the little finger that came with it."""

from tools.art.brush.palette import MIST, PALLOR, SHU
from tools.art.brush.paths import disc
from tools.art.icons.sheet import Sheet, Stuff


def black_thread(c: Sheet) -> None:
    c.glow(340, 350, 190, PALLOR, 0.3)
    with c.at(214, 204, -24):
        c.solid(disc(0, 104, 112, 0.32), Stuff.BONE, 6, 0.6, 0)
        c.solid("-70,-100! 70,-100! 84,0 72,96! 0,112 -72,96! -84,0", Stuff.BLACK, grain=0)
        c.hair("-78,-70 0,-50 78,-76 | -78,80 0,102 78,70", 40, 3, MIST, 0.8, 3, 0.9)
        c.solid(disc(0, -104, 112, 0.32), Stuff.BONE, 6, 0.4, 0)
        c.fill(disc(0, -106, 20, 0.4))
    c.rod("276,464,62 356,420,58 396,392,60 432,326,50 446,270,40", Stuff.SKIN, 6, 0.6)
    c.solid("436,262! 460,268! 456,312 432,308", Stuff.STONE, 3, 0.4)
    c.stroke("380,372 404,410 | 392,364 414,396 | 412,326 444,340", 5)
    c.fill(disc(270, 466, 20, 1.5), SHU)
    c.ink(
        "290,170,9 370,150,9 400,210,9 336,300,9 326,404,10 | 316,406,12 346,462,12 | 332,398,12 362,452,12 | 326,404,8 270,370,8 280,404,8 326,404,8"
    )
