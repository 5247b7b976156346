"""A hand bell whose clapper is a finger."""

from tools.art.brush.palette import BLOOD, GOFUN, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import swath
from tools.art.icons.sheet import Sheet, Stuff


def pilgrim_bell(c: Sheet) -> None:
    swath(c, "120,400,70 290,300,200 470,260,60", 0.55)
    c.stroke("96,250 70,330 96,420 | 130,262 112,324 128,386 | 460,230 496,300 484,384", 9, GOFUN, 0.9)
    with c.at(292, 280, 17):
        c.rod("0,-170,30 0,-120,44 0,-60,30", Stuff.WOOD)
        c.stroke(
            "-8,-166,14 -40,-200,15 -6,-246,5 | 8,-166,14 40,-200,15 6,-246,5 | 0,-166,16 0,-256,8",
            0,
            "#4a3410",
            dry=0.1,
        )
        c.solid(disc(0, -166, 28, 0.5), Stuff.GOLD)
        c.solid("0,-76 62,-58 88,10 100,90 134,140! 0,166 -134,140! -100,90 -88,10 -62,-58", Stuff.GOLD, 8, 1)
        c.stroke("-86,0 0,18 86,0 | -90,20 0,38 90,20 | -104,96 0,112 104,96", 7, "#22160a")
        c.splatter(-40, 70, 60, 60, 8, "#3b6450", 0.7, True)
        c.solid(disc(0, 144, 128, 0.26), Stuff.BLACK)
        c.rod("0,130,36 14,180,38 4,212,32 -16,238,24", Stuff.SKIN)
        c.stroke("0,176 26,178 | -6,204 18,214", 4)
        c.fill(disc(-12, 234, 9, 1.3), BLOOD)
        c.stroke("14,-80,14 90,-110,16 150,-90,18 190,-130,4", 0, SHU)
