"""A dried navel cord in a little box, and the small red handprint on its lid."""

from tools.art.brush.palette import BLOOD, GOFUN, LACQUER, SHU
from tools.art.brush.paths import box, disc
from tools.art.icons.motifs import rope
from tools.art.icons.sheet import Sheet, Stuff


def birth_cord(c: Sheet) -> None:
    with c.at(350, 180, 14):
        c.solid(box(-110, -116, 220, 220), Stuff.PINE, 7, 0.5)
        c.wash(disc(10, -6, 34), LACQUER, 1, 2)
        c.ink(
            "-22,-2,17 -50,-22,13 | -10,-34,15 -24,-72,12 | 8,-40,15 6,-86,12 | 26,-36,15 36,-76,12 | 40,-22,14 60,-50,11",
            0,
            LACQUER,
        )
    with c.at(256, 340, -6):
        c.solid("-176,70! 176,70! 166,146! -166,146!", Stuff.PINE, 7, 0.9, 0)
        c.solid("-146,-110! 146,-110! 180,76! -180,76!", Stuff.PINE, 7, 0.4, 0)
        c.fill("-130,-94! 130,-94! 156,60! -156,60!", "#2c1a0e")
        c.wash("-116,-78 0,-88 118,-78 138,0 136,52 0,58 -138,52 -136,0", GOFUN, 1, 7)
        c.glow(0, -6, 100, BLOOD, 0.6)
        rope(
            c,
            "-90,20,16 -80,-40,26 -10,-56,32 50,-20,26 10,26,32 -30,-10,24 30,-50,28 96,-20,30 104,60,26 84,120,22 110,170,10",
            Stuff.WOOD,
        )
        c.ink("-104,-20,10 -60,-14,10 | -84,-18,9 -130,-70,8 -90,-76,8 -84,-18,9 -130,50,8 -120,130,3", 0, SHU)
