"""A black comb that is growing hair of its own."""

from tools.art.brush.palette import EMBER, GOFUN, GOLD, LACQUER, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.sheet import Sheet, Stuff


def lacquer_comb(c: Sheet) -> None:
    c.glow(290, 250, 260, GOFUN, 0.5)
    with c.at(296, 210, -14):
        c.hair("-70,30 -60,150 -130,230 -220,240 | 100,30 110,170 30,290 -130,290", 190, 5, stray=16, short=0.7)
        for x in range(-150, 156, 20):
            c.ink(f"{x},0,15 {x},70,12 {x},{50 if x in (-110, 130) else 122},5", 0, LACQUER if abs(x) < 125 else SUMI)
        back = "-186,120! -180,-10 -110,-100 0,-126 110,-100 180,-10 186,120! 164,120! 158,30! 0,4 -158,30! -164,120!"
        c.solid(back, Stuff.BLACK, grain=0)
        c.stroke("-156,24,6 0,-2,8 156,24,6 | -160,-10,4 -100,-86,5 0,-110,5 100,-86,5 160,-10,4", 0, GOLD, dry=0.2)
        c.stroke("-140,6 -70,-40 20,-50 | -70,-40 -50,-80 | -100,-18 -104,-56", 8, GOLD)
        for x, y in ((30, -80), (62, -72), (68, -42), (40, -28), (18, -52)):
            c.solid(disc(x, y, 20), Stuff.RED, 3, 0.3)
        c.fill(disc(44, -55, 10), EMBER)
