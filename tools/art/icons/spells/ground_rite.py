"""A plot roped off with bamboo, and the earth opening under a priest's wand."""

from tools.art.brush.palette import ONIBI, SHU, SUMI
from tools.art.icons.motifs import rope, streamer
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def ground_rite(c: Sheet) -> None:
    c.glow(284, 330, 280, ONIBI, 0.5)
    c.wash("0,350! 280,320 560,346! 560,540! 0,540!", SUMI, 0.92)
    stream(c, "280,410,200 276,300,220 290,120,150", ("#3f7480", ONIBI), 0.5, 0.6)
    c.fill(
        "150,410! 220,392! 236,374! 300,386! 350,372! 366,396! 430,406! 350,424! 320,450! 270,428! 214,440! 206,420!",
        "#c8f0f0",
    )
    c.ink(
        "214,436,12 170,456,9! 140,450,7! 60,500,2 | 320,446,12 306,476,8! 340,520,2 | 424,406,9 460,392,6! 540,420,2 | 156,410,8 110,390,5! 30,400,2",
        0,
        ONIBI,
    )
    for x, top, foot in ((84, 170, 460), (484, 90, 460)):
        c.rod(f"{x},{foot},22 {x + 4},{top},12", Stuff.LEAF, 4)
        c.fur(f"{x},{top} {x},{top + 50}", (-50, -30), 14, 12, "#66765a")
    rope(c, "88,270,14 280,320,16 486,250,14")
    c.rod("280,410,16 290,70,16", Stuff.PINE)
    for x, y, turn in ((262, 96, 52), (316, 96, -22), (272, 104, 26), (300, 104, 2)):
        streamer(c, x, y, 0.92, turn)
    c.ink("268,96,16 312,96,16 | 290,98,10 284,190,6", 0, SHU)
    for x, y in ((140, 292), (420, 282)):
        streamer(c, x, y, 0.45, 14)
