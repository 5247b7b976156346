"""A pair of straw sandals, one worn through to blood."""

from tools.art.brush.palette import BLOOD, RUST
from tools.art.icons.motifs import rope
from tools.art.icons.sheet import Sheet, Stuff


def straw_sandals(c: Sheet) -> None:
    for x, y, turn in ((190, 284, -12), (372, 256, 13)):
        with c.at(x, y, turn):
            sole = "0,-196 60,-170 80,-80 68,40 66,140 0,192 -66,140 -68,40 -80,-80 -60,-170"
            c.fur(sole, (6, 24), 70, 4, "#c2a666")
            c.solid(sole, Stuff.STRAW, 6, 0.55, 0)
            with c.within(sole):
                for row in range(-176, 190, 22):
                    c.stroke(f"-80,{row} -40,{row + 6} 0,{row}! 40,{row + 6} 80,{row}", 6, RUST, 0.85)
                if turn > 0:
                    c.wash("-40,100 0,70 44,96 36,156 -20,166 | -44,-120 0,-150 50,-110 30,-50 -30,-60", BLOOD, 0.9)
            rope(
                c,
                "0,-140,22 -50,-70,28 -72,30,22 | 0,-140,22 50,-70,28 72,30,22 | -70,40,16 0,74,16 70,40,16",
                Stuff.PAPER,
            )
