"""A little finger, and the black thread that is dragging it away."""

from tools.art.brush.palette import PALLOR, SHU
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff


def black_thread(c: Sheet) -> None:
    with c.apart():
        c.solid(
            "130,520! 140,420 104,340 116,270! 180,236 250,236 296,250! 322,170 362,100 396,84 408,116 380,190 360,290 340,390 290,450 280,520!",
            Stuff.SKIN,
            7,
            0.7,
        )
        c.rod(
            "276,250,52 280,300,54 262,352,42 | 222,240,54 226,300,56 214,360,42 | 166,250,52 170,304,54 168,356,42 | 124,390,52 190,392,48 244,382,36",
            Stuff.SKIN,
            6,
            0.5,
        )
        c.glow(388, 104, 80, "#4a2448", 0.8, True)
        c.fade((200, 450, 200, 540))
    c.glow(470, 240, 110, PALLOR, 0.55)
    c.ink(
        "316,168,14 386,190,14 | 310,190,14 378,212,14 | 304,212,12 374,232,12 | 380,206,10 450,228,9 550,250,8 | 384,204,9 440,160,9 452,192,9 384,206,9 420,280,8 410,350,3"
    )
    drip(c, 346, 226, 80, 9, SHU)
