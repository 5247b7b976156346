"""A flat fan drum, with a face pressing through its skin."""

from tools.art.brush.palette import GOLD, RUST
from tools.art.brush.paths import disc, even
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.shading import smudge


def funeral_drum(c: Sheet) -> None:
    c.rod("130,180,20 90,470,16", Stuff.PINE)
    c.solid(disc(132, 170, 26), Stuff.RED)
    with c.at(316, 216, -12):
        c.rod("0,150,40 0,280,34", Stuff.PINE)
        c.solid(disc(0, 0, 172), Stuff.RED, 7)
        c.solid(disc(0, 0, 146), Stuff.BONE, 6, 0.55)
        for x, y in even(disc(0, 0, 159), 19):
            c.fill(disc(x, y, 6), GOLD)
        smudge(
            c,
            "-74,-22,40 -34,-34,42 | 36,-38,42 74,-30,38 | 0,50,40 2,90,40 | -70,20,20 -50,90,22 | 70,16,20 50,90,20",
            "#22160e",
            0.8,
        )
        c.fill(
            "-76,-18! -50,-40 -24,-36! -44,-20 | 26,-40! 52,-46 76,-26! 48,-24 | -18,56 0,42 20,56 16,100 -12,104",
            "#1a100a",
        )
        c.stroke("-8,-26 -14,18! 10,20 | -90,-50 -124,-70 | 90,-56 116,-80 | -36,104 -54,128 | 40,100 62,124", 5, RUST)
