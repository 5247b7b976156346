"""A roped boulder, split, with a wet eye in the crack."""

from tools.art.brush.palette import ONIBI, SUMI
from tools.art.icons.motifs import drip, eye, rope, streamer, swath
from tools.art.icons.sheet import Sheet, Stuff


def weeping_stone(c: Sheet) -> None:
    swath(c, "60,460,40 280,450,130 510,456,40", 0.9)
    stone = "110,440! 96,330! 140,270! 170,170! 260,96! 350,110! 420,190! 466,310! 446,430! 290,462"
    c.solid(stone, Stuff.STONE, 9, 1.2, 110)
    with c.within(stone):
        c.wash("170,170! 210,260! 180,350! 220,470! 80,460! 80,280!", SUMI, 0.5)
        c.splatter(170, 390, 90, 90, 9, "#3b6450", 0.7)
        c.stroke("260,100 284,170! 400,200 | 284,170 210,260! 180,350 | 420,200 410,330! 444,420", 5)
        c.fill("330,106! 312,190! 330,236! 386,280! 340,336! 312,346! 296,460! 290,350! 230,304! 300,240! 298,186!")
        c.stroke("300,316,60 306,390,56 300,470,80", 0, SUMI, 0.5, 0.4)
    eye(c, 310, 292, 1.1, -12, ONIBI)
    for x, y, length in ((274, 312, 120), (330, 308, 164), (352, 296, 64)):
        drip(c, x, y, length, 8, "#b4d4d8")
    rope(c, "140,232,22 280,206,28 420,180,22")
    streamer(c, 150, 240, 0.62, 22)
