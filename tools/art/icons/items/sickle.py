"""A rusted sickle, with long hair caught on its blade."""

from tools.art.brush.palette import BLOOD, GOFUN
from tools.art.icons.motifs import drip, rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def sickle(c: Sheet) -> None:
    swath(c, "120,440,80 260,330,200 480,270,70", 0.45)
    c.rod("392,110,40 400,280,46 440,478,54", Stuff.WOOD, 7)
    rope(c, "384,370,20 452,354,20 | 388,392,20 456,376,20 | 394,414,20 460,398,20")
    blade = "420,66! 300,60 180,130 110,250 104,350! 170,240 270,170 376,166! 376,200! 422,200!"
    c.solid(blade, Stuff.IRON, 7, grain=150)
    c.stroke("374,154,22 268,152,36 168,218,34 106,344,3", 0, GOFUN, dry=0.2)
    with c.within(blade):
        c.splatter(330, 100, 80, 70, 12, "#8a4a22", 0.8)
        c.stroke("104,350,30 150,250,50 210,190,10", 0, BLOOD, dry=0.4)
    c.hair("232,96 244,190 220,320 250,470 | 270,76 284,180 280,320 330,450", 60, 4, stray=14)
    drip(c, 106, 346, 76, 11)
