"""A fire of hemp stalks at the door, and the dead who have come home to it."""

from tools.art.brush.palette import EMBER, SHU
from tools.art.brush.paths import disc
from tools.art.figures.modelling import stream
from tools.art.icons.motifs import wan_face
from tools.art.icons.sheet import Sheet, Stuff


def welcoming_fire(c: Sheet) -> None:
    for x, y, zoom, turn in ((430, 190, 0.62, -12), (190, 200, 0.56, 12), (310, 120, 0.72, 2)):
        with c.apart(0.85), c.at(x, y, turn, zoom):
            c.solid("-40,60! -110,130 -130,420! 130,420! 110,130 40,60!", Stuff.GHOST, 0, 0.7)
            c.stroke("-44,80 30,220 | 44,80 0,160", 9)
            c.hair("0,-116 -70,-80 -84,40 -80,170 | 0,-116 70,-80 84,40 80,170", 150, 9, short=0.8)
            wan_face(c, 0, 0, 1)
            c.solid("-44,-62! 0,-136! 44,-62!", Stuff.PAPER, 4, 0.2)
            c.fade((0, 130, 0, 400))
    c.glow(290, 400, 210, EMBER, 0.6)
    c.solid(disc(290, 460, 140, 0.26), Stuff.CLAY, grain=0)
    stream(
        c,
        "260,450,70 236,380,50 260,320,10 | 300,450,100 316,370,70 290,300,40 316,240,6 | 340,450,50 366,400,30 356,350,6",
        (SHU, EMBER, "#fff0c0"),
        1,
        0.35,
    )
    c.ink("190,466,11 350,430,9 | 390,466,11 236,428,9 | 230,476,10 360,456,9", 0, "#1a0f0a")
    c.splatter(310, 290, 90, 26, 4, EMBER)
