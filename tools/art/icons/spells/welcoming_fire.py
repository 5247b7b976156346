"""A fire of hemp stalks at the door, and a dead mother and child come home to it."""

from tools.art.brush.palette import EMBER, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import hand, wan_face
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def welcoming_fire(c: Sheet) -> None:
    for x, y, zoom, turn in ((350, 140, 0.8, -16), (186, 250, 0.52, 14)):
        with c.apart(0.95), c.at(x, y, turn, zoom):
            c.solid("-30,70! -100,130 -140,420! 130,420! 110,130 30,70!", Stuff.GHOST, 0, 0.8)
            c.stroke("-44,90 30,220 | 44,90 0,170 | -90,160 -80,330 | 90,160 76,330", 9)
            c.hair("0,-120 -70,-84 -88,40 -90,240 | 0,-120 70,-84 96,40 130,240", 190, 9, short=0.8)
            wan_face(c, 0, 0, 1)
            c.hair("16,-116 -50,-90 -70,0 -66,200 | 24,-110 -10,-70 -24,20 -30,170", 90, 7, short=0.7)
            c.hair("16,-116 60,-84 76,0 | 14,-100 44,-66 62,10", 40, 7, short=0.8)
            c.fade((0, 150, 0, 420))
    hand(c, 420, 300, 0.42, -130, Stuff.GHOST)
    c.glow(290, 410, 200, EMBER, 0.55)
    c.solid(disc(290, 462, 130, 0.24), Stuff.CLAY, grain=0)
    stream(
        c,
        "260,454,60 240,400,40 256,340,8 | 298,454,80 310,390,56 290,330,30 310,270,4 | 336,454,40 356,410,24 350,370,4",
        (SHU, EMBER, "#fff0c0"),
        0.9,
        0.5,
    )
    c.ink("190,468,11 350,436,9 | 390,468,11 236,432,9 | 230,478,10 360,460,9", 0, "#1a0f0a")
    c.splatter(310, 320, 70, 22, 4, EMBER)
