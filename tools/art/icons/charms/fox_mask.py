"""A white fox mask, its jaw a little red."""

from tools.art.brush.palette import EMBER, GOLD, SHU
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff


def fox_mask(c: Sheet) -> None:
    c.stroke("160,260,14 90,320,14 110,400,12 70,460,6 | 410,270,14 476,330,14 450,400,12", 0, GOLD, dry=0.15)
    with c.at(284, 276, 9):
        c.solid(
            "0,-124 60,-118! 100,-190 142,-226! 156,-140 136,-60! 148,10 96,90 44,150 26,204 0,216 -26,204 -44,150 -96,90 -148,10 -136,-60! -156,-140 -142,-226! -100,-190 -60,-118!",
            Stuff.PAPER,
            6,
            0.5,
        )
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.wash("88,-112! 134,-188! 128,-84!", SHU, 1, 2)
                c.stroke(
                    "26,34,6 66,-4,36 128,-46,4 | 30,-50,4 46,-70,18 70,-84,3 | 70,62,3 100,46,11 134,40,2",
                    0,
                    SHU,
                    dry=0.15,
                )
                c.fill("32,28! 66,-10 112,-30! 80,10")
                c.stroke("30,50 26,110 18,160 | 0,200,5 30,180 54,128 86,98".replace(",5 ", " "), 6)
        c.glow(72, -2, 12, EMBER, 1.6)
        c.fill("-22,168! 0,162 22,168! 0,194!")
        c.stroke("0,-110,3 0,-70,20 0,-30,3", 0, GOLD, dry=0.1)
        drip(c, 28, 186, 44, 9, SHU)
