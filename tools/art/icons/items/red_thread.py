"""A red thread tied to a dead hand's little finger."""

from tools.art.brush.palette import SHU
from tools.art.icons.motifs import drip, hand, swath
from tools.art.icons.sheet import Sheet


def red_thread(c: Sheet) -> None:
    swath(c, "130,480,110 230,300,300 330,110,120", 0.9)
    with c.apart():
        hand(c, 196, 420, 1.6, 2)
        c.fade((200, 450, 196, 540))
    for width, colour in ((15, "#240606"), (9, "#d8402a")):
        c.ink(
            f"284,228,{width} 308,262,{width} | 296,220,{width} 318,252,{width} | 308,250,{width} 380,250,{width} 386,290,{width} 308,254,{width} 330,330,{width} 400,380,{width} 470,320,{width} 440,190,{width} 400,120,{width} 450,80,{width} 466,130,{width} 420,140,{width} 500,50,{width}",
            0,
            colour,
        )
    c.ink("310,256,9 296,330,9 330,420,8 316,470,4", 0, SHU)
    drip(c, 402, 382, 66, 8, SHU)
