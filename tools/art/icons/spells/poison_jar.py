"""The last thing left alive in the jar, climbing out."""

from itertools import pairwise

from tools.art.brush.palette import BONE, EMBER, LACQUER
from tools.art.brush.paths import curves, disc, even
from tools.art.icons.motifs import drip, script
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def poison_jar(c: Sheet) -> None:
    c.glow(290, 220, 250, "#93bd4e", 0.5)
    stream(c, "260,260,90 200,180,70 230,100,40 190,30,8", ("#3b6450", "#93bd4e"), 0.6)
    c.solid(
        "206,262! 354,262! 350,296! 430,350 424,440 370,506! 190,506! 136,440 130,350 210,296!", Stuff.CLAY, 7, 1, 0
    )
    c.solid(disc(280, 262, 92, 0.28), Stuff.CLAY)
    c.fill(disc(280, 262, 72, 0.22), "#b4dc62")
    c.solid("246,316! 312,316! 316,470! 242,466!", Stuff.PAPER, 4, 0.5)
    script(c, 279, 330, 440, 1.05, LACQUER)
    drip(c, 216, 280, 110, 12, "#93bd4e")
    spine = even(curves("290,252 290,170 340,96 420,90 466,160 444,236")[0], 15)
    for (x, y), (ahead_x, ahead_y) in pairwise(spine):
        u, v = (y - ahead_y) * 1.9, (ahead_x - x) * 1.9
        c.ink(
            f"{x - u - v * 0.4},{y - v + u * 0.4},2 {x - u * 0.7},{y - v * 0.7},7 {x + u * 0.7},{y + v * 0.7},7 {x + u - v * 0.4},{y + v + u * 0.4},2",
            0,
            EMBER,
        )
        c.solid(disc(x, y, 25), Stuff.IRON, 5)
    c.solid(disc(444, 236, 28), Stuff.RED)
    c.ink("424,246,11 408,276,8 424,296,2 | 456,258,11 456,290,8 434,302,2", 0, BONE)
