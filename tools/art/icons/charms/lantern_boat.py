"""A paper lantern adrift, with a passenger's shadow on it."""

from tools.art.brush.palette import EMBER, ONIBI
from tools.art.icons.motifs import script
from tools.art.icons.sheet import Sheet, Stuff


def lantern_boat(c: Sheet) -> None:
    c.glow(280, 230, 260, EMBER, 0.45)
    c.solid("180,112! 300,128! 300,366! 186,350! | 300,128! 384,100! 378,340! 300,366!", Stuff.STRAW, 5, 0.3)
    c.glow(270, 270, 170, "#fff0c0", 1.1, True)
    c.wash("244,176 266,196 260,232! 284,262 288,354! 200,344! 206,260 228,230! 222,194", "#2a120c", 0.85, 3)
    script(c, 342, 160, 300, 1)
    c.ink(
        "178,86,13 186,356,13 | 300,100,13 300,370,13 | 386,78,12 378,346,12 | 178,114,11 300,130,11! 386,102,11",
        0,
        "#2a160c",
    )
    c.solid("60,320! 170,354 300,368 410,346 506,296! 450,400 300,436 140,414", Stuff.PINE, 7, grain=0)
    c.stroke("100,362 290,400 470,350", 6)
    c.stroke("50,420,4 170,446,20 330,446,16 510,410,4 | 140,480,4 280,484,14 430,470,4", 0, ONIBI, 0.85)
