"""A hanging scroll of hell, whose fire and damned are getting out."""

from tools.art.brush.palette import BONE, EMBER, LACQUER, SHU
from tools.art.brush.paths import box
from tools.art.icons.motifs import hand, skull, swath
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def hell_scroll(c: Sheet) -> None:
    swath(c, "120,440,80 290,300,260 460,170,80", 0.55)
    with c.at(296, 272, 6):
        c.stroke("-70,-206 0,-246 70,-206", 6)
        c.solid(box(-128, -200, 256, 400), Stuff.BONE, 6, 0.6)
        c.fill(box(-100, -166, 200, 330), "#160808")
        c.glow(0, 90, 170, SHU, 0.9)
        stream(
            c,
            "-60,160,80 -84,40,70 -50,-40,40 -80,-140,10 | 50,160,100 110,50,90 170,-20,60 160,-150,10 | 0,160,90 10,60,70 -10,-20,20",
            (LACQUER, SHU, EMBER),
        )
        c.ink("-30,-100,18 -58,-130,12 -54,-164,2 | 30,-100,18 58,-130,12 54,-164,2", 0, BONE)
        skull(c, 0, -62, 0.62)
        hand(c, -30, 120, 0.6, -52, Stuff.BLACK, True)
        hand(c, 40, 130, 0.55, 8, Stuff.BLACK)
        c.rod("-140,-202,18 140,-202,18 | -160,200,34 160,200,34", Stuff.BLACK)
        c.solid(f"{box(-172, 180, 30, 40)} | {box(142, 180, 30, 40)}", Stuff.GOLD, 4)
    c.splatter(470, 130, 50, 16, 5, SHU)
