"""A ring of salt round one flame, and the hands that cannot cross it."""

from tools.art.brush.palette import GOFUN, ONIBI, SUMI
from tools.art.brush.paths import disc, even
from tools.art.icons.motifs import hand
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def salt_circle(c: Sheet) -> None:
    c.glow(284, 330, 260, ONIBI, 0.4)
    for x, y, zoom, turn, flip in (
        (480, 90, 0.85, -138, False),
        (290, 30, 0.75, 172, True),
        (60, 190, 0.65, 118, False),
        (540, 230, 0.6, -110, True),
    ):
        hand(c, x, y, zoom, turn, Stuff.GHOST, flip)
    for x, y in ((520, 40), (284, -20), (20, 166), (570, 220)):
        c.glow(x, y, 110, SUMI, 1.3)
    c.stroke(
        "250,290,16 130,316,24 80,380,34 170,448,44 330,456,48 470,410,40 474,336,28 370,294,20 240,290,10",
        0,
        GOFUN,
        dry=0.3,
    )
    for x, y in even(disc(282, 374, 204, 0.42), 16):
        c.splatter(x, y, 30, 24, 3.5, GOFUN)
    c.solid("216,396! 282,300! 350,396! 282,410", Stuff.PAPER, 3, 0.6, 110)
    flame(c, 282, 270, 0.6, ONIBI)
