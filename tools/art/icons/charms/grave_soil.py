"""A torn sack of grave earth, with a hand coming out of it."""

from tools.art.brush.palette import RUST
from tools.art.icons.motifs import hand, rope
from tools.art.icons.sheet import Sheet, Stuff


def grave_soil(c: Sheet) -> None:
    hand(c, 286, 226, 0.86, -4)
    c.solid("170,250! 390,250! 440,350 430,450 280,484 130,450 120,350", Stuff.STRAW, 7, 0.9)
    c.stroke("190,300 164,380 176,450 | 370,300 392,380 | 260,310 250,380", 8, RUST)
    c.solid("150,256! 210,212 280,226 350,206 410,256! 280,290", Stuff.WOOD, 3, 1)
    c.splatter(280, 240, 110, 60, 9, "#150c08", inside=True)
    c.rod("144,250,34 200,284,46 290,296,48 370,280,44 416,248,34", Stuff.BONE)
    rope(c, "146,306,16 280,338,18 416,304,16", Stuff.RED)
    c.fill("300,400! 330,376! 340,394! 376,380! 360,430! 430,490! 300,494! 322,440!", "#1c120c")
    c.splatter(370, 480, 60, 30, 9, "#70492a")
