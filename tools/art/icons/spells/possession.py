"""A kneeling woman hung like a puppet from the fingers of the ghost behind her."""

from tools.art.brush.palette import LACQUER, ONIBI
from tools.art.icons.motifs import hand, wan_face
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def possession(c: Sheet) -> None:
    c.glow(290, 240, 280, ONIBI, 0.5)
    stream(c, "300,120,170 320,240,250 380,380,140 470,470,30", ("#27485a", "#4f8f9c"), 0.8)
    c.hair("296,20 230,50 196,150 170,250 | 306,20 380,40 430,130 500,210", 190, 6, stray=12, short=0.7)
    wan_face(c, 300, 112, 0.82, -10, Stuff.GHOST)
    c.glow(274, 108, 14, "#e2f6f4", 1.8)
    c.glow(322, 98, 14, "#e2f6f4", 1.8)
    c.solid(
        "250,350! 200,380 140,350! 116,420! 190,450! 170,540! 420,540! 390,450! 470,440! 450,366! 380,386 320,350!",
        Stuff.PAPER,
        5,
        1,
    )
    c.stroke("254,354 316,450 | 320,354 290,406 | 196,446 210,396 | 390,448 376,400", 8)
    c.ink("190,480,28 400,478,28", 0, LACQUER)
    c.rod("136,376,22 110,340,16 84,356,16 80,390,5 | 456,390,22 484,356,16 508,376,16 508,410,5", Stuff.SKIN, 4)
    c.hair("240,226 196,270 200,360 206,430 | 256,226 316,250 336,310 340,390", 170, 6, short=0.8)
    wan_face(c, 266, 304, 0.6, -28, Stuff.BONE)
    c.glow(249, 306, 12, "#e2f6f4", 2)
    c.glow(278, 290, 12, "#e2f6f4", 2)
    c.ink("110,270,3 110,340,3 | 150,280,3 140,356,3 | 484,270,3 484,356,3 | 440,280,3 452,372,3", 0, "#c8f0f0")
    hand(c, 150, 190, 0.5, -172, Stuff.GHOST)
    hand(c, 450, 180, 0.52, 170, Stuff.GHOST, True)
