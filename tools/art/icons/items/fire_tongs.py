"""Iron tongs, red at the jaws, holding a live coal that has a face."""

from tools.art.brush.palette import EMBER, LACQUER, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import skull, swath
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def fire_tongs(c: Sheet) -> None:
    swath(c, "470,120,90 380,200,230 210,360,150 80,470,30", 0.85)
    c.glow(390, 170, 170, SHU, 0.7)
    stream(c, "390,220,130 400,130,150 440,80,70 426,36,6 | 440,200,60 500,130,50 510,50,4", (LACQUER, SHU, EMBER), 0.9)
    with c.apart():
        skull(c, 390, 176, 0.74, 14)
        c.glow(380, 240, 120, SHU, 0.75, True)
    for x, y in ((362, 174), (418, 186)):
        c.glow(x, y, 20, EMBER, 1.8)
    c.rod("40,440,20 150,390,26 260,330,32 380,306,30 456,250,24 468,196,12", Stuff.STEEL, 6)
    c.rod("150,516,20 200,430,26 260,330,32 272,220,30 306,140,24 350,108,12", Stuff.STEEL, 6)
    c.stroke(
        "468,198,12 454,252,22 390,302,22 320,318,4 | 348,110,12 306,142,22 276,206,22 266,270,4", 0, "#e8562a", dry=0.2
    )
    c.stroke("467,202,7 452,252,9 414,288,2 | 344,113,7 306,144,9 286,182,2", 0, "#ffe6a8", dry=0)
    c.solid(disc(260, 330, 26), Stuff.IRON)
    c.fill(disc(260, 330, 8), SUMI)
    c.rod("44,438,30 124,402,32 | 152,512,30 192,444,32", Stuff.STRAW, 5)
    c.splatter(450, 330, 80, 24, 5, "#f06a2c")
