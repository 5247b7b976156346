"""An ogre flinching from a measure of flung beans."""

from tools.art.brush.palette import BONE, EMBER, ONIBI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import eye
from tools.art.icons.sheet import Sheet, Stuff


def thrown_beans(c: Sheet) -> None:
    c.glow(390, 190, 240, ONIBI, 0.4)
    with c.at(384, 206, 22):
        c.hair("-40,-90 -130,-70 -170,30 | 40,-90 130,-90 180,40", 160, 7, stray=14)
        c.rod("-52,-80,40 -84,-130,26 -70,-186,3 | 52,-80,40 84,-126,26 80,-150,18", Stuff.BONE)
        c.solid("0,-106 78,-86 100,-10 86,60 50,130 0,146 -50,130 -86,60 -100,-10 -78,-86", Stuff.RED, 6, 1)
        c.stroke(
            "-8,-16,10 -50,-48,24 -94,-50,5 | 8,-16,10 50,-52,24 94,-58,5 | -76,-14,4 -44,-16,10 -18,-4,4 | -26,34,8 0,42,12 26,34,8",
            0,
        )
        eye(c, 48, -14, 0.6, -16, EMBER)
        c.fill("-62,96! -44,62 0,64 44,60 64,92! 30,118 -30,120")
        c.fill("-50,106! -48,54! -30,114! | 50,104! 50,52! 30,112! | -24,64! 24,64! 20,80! -20,80!", BONE)
    for x, y in (
        (210, 320),
        (250, 260),
        (290, 330),
        (190, 240),
        (300, 200),
        (350, 370),
        (260, 390),
        (246, 170),
        (410, 396),
        (316, 276),
        (200, 370),
    ):
        c.stroke(f"{x},{y},14 {x - (x - 120) * 0.4},{y + (420 - y) * 0.4},2", 0, ONIBI, 0.7)
        c.solid(disc(x, y, 15, 0.8), Stuff.BONE, 3, 0.4)
    with c.at(124, 416, 44):
        c.solid("-70,-30! 70,-30! 64,66! -64,66!", Stuff.PINE, grain=40)
        c.solid("-70,-30! -50,-66! 56,-66! 70,-30!", Stuff.WOOD)
        c.stroke("-66,0 -44,0! -44,30! -64,30 | 66,0 44,0! 44,30! 64,30", 6)
