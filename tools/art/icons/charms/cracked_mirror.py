"""A hand mirror with a piece gone, and someone behind the gap."""

from tools.art.brush.palette import RUST, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import eye
from tools.art.icons.sheet import Sheet, Stuff


def cracked_mirror(c: Sheet) -> None:
    with c.at(296, 216, 26):
        c.rod("0,150,46 0,296,40", Stuff.GOLD)
        c.stroke("-20,206 20,214 | -20,230 20,238 | -20,254 20,262", 9, RUST)
        c.solid(disc(0, 0, 172), Stuff.GOLD, 7)
        c.solid(disc(0, 0, 148), Stuff.SKIN, 6, 0.65, 130)
        c.stroke("-110,20,4 -30,-70,34 30,-126,4", 0, "#ffffff", 0.8)
        c.fill("-26,20! 10,-74! 112,-98! 146,-10! 100,30! 50,44!")
        c.ink(
            "-26,20,10 -80,6,8! -146,36,4 | -26,20,10 -40,80,8! -76,126,4 | 10,-74,9 -40,-100,7! -52,-138,3 | 50,44,9 40,96,7! 60,136,3 | -26,20,6 -116,-84,2 | -26,20,6 -120,80,2 | -26,20,7 4,144,2"
        )
        eye(c, 62, -24, 1.1, -26, SHU)
