"""The ferry fare: six coins in a ring, and an eye at one of the holes."""

from tools.art.brush.palette import EMBER, RUST, SUMI
from tools.art.brush.paths import box, disc
from tools.art.icons.motifs import eye, rope
from tools.art.icons.sheet import Sheet, Stuff


def six_coins(c: Sheet) -> None:
    rope(c, "280,120,14 400,190,14 404,334,14 280,404,14 156,334,14 160,190,14 280,120,14", Stuff.RED)
    for k, (x, y) in enumerate(((280, 124), (160, 192), (402, 194), (156, 332), (404, 334), (282, 402))):
        with c.at(x, y, k * 23):
            c.solid(disc(0, 0, 74), Stuff.GOLD, 7, 0.5 + k % 3 * 0.2)
            c.stroke(disc(0, 0, 60), 5, RUST)
            c.stroke(
                "-10,-46 10,-44 | 0,-54 -2,-32 | -10,38 10,36! 4,52 | -50,-8 -34,-6! -44,12 | 36,-10 38,12 | 44,-4 54,6",
                6,
                "#22160a",
            )
            c.fill(box(-21, -21, 42, 42))
            c.splatter(-30, 30, 30, 20, 7, "#4f9682", 0.7, True)
    c.glow(280, 264, 90, SUMI, 1.3)
    eye(c, 280, 264, 0.95, -4, EMBER)
