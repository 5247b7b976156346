"""A trivet worn upside down, with a candle on each leg."""

from tools.art.brush.palette import EMBER, GOFUN, RUST, SHU
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def iron_crown(c: Sheet) -> None:
    c.hair("170,380 140,440 150,520 | 400,380 430,440 400,520", 150, 6, stray=12)
    for x, foot, top in ((284, 340, 160), (140, 390, 226), (424, 390, 216)):
        c.rod(f"{x + (284 - x) * 0.12},{foot},28 {x},{top + 90},20", Stuff.STEEL)
        c.solid(
            f"{x - 25},{top}! {x},{top + 8} {x + 25},{top - 4}! {x + 22},{top + 100}! {x - 22},{top + 100}!",
            Stuff.PAPER,
            5,
            0.4,
        )
        drip(c, x + 14, top + 60, 64, 10, GOFUN)
        flame(c, x, top - 24, 0.68, EMBER, 8)
    c.rod("140,390,26 200,350,24 284,340,24 370,350,24 426,390,26", Stuff.STONE)
    c.rod("138,388,32 190,430,42 284,446,46 376,430,42 428,388,32", Stuff.STEEL, 7)
    c.splatter(230, 436, 70, 40, 8, RUST, 0.85, True)
    drip(c, 320, 460, 40, 10, SHU)
