"""An iron-shod wooden spade that has turned up a skull."""

from tools.art.brush.palette import SHU
from tools.art.icons.motifs import skull, swath
from tools.art.icons.sheet import Sheet, Stuff


def grave_spade(c: Sheet) -> None:
    swath(c, "150,380,90 280,280,190 450,200,50", 0.35)
    with c.at(270, 290, 30):
        c.rod("0,-244,28 0,0,34 | -56,-250,30 56,-250,30", Stuff.WOOD, 7)
        c.solid("-18,-40! -78,-10! -82,130 -50,190 0,206 50,190 82,130 78,-10! 18,-40!", Stuff.PINE, 7, grain=120)
        c.solid("-88,70! -58,70! -50,130 0,156 50,130 58,70! 88,70! 84,160 0,224 -84,160", Stuff.STEEL, 6)
        c.stroke("-26,-16 -22,60! -32,110 | 30,0 34,70", 5)
        c.stroke(
            "-14,-150,18 16,-140,18 | 14,-142,14 70,-140,22 110,-170,4 | 14,-140,12 60,-100,18 120,-100,3",
            0,
            SHU,
            dry=0.25,
        )
    c.wash("50,510! 110,470 220,474 330,420 440,420 520,510!", "#1c120c", 1)
    skull(c, 392, 396, 0.86, 24)
    c.wash("270,510! 330,462 420,468 500,510!", "#1c120c", 1)
    c.splatter(280, 460, 130, 60, 11, "#1c120c")
