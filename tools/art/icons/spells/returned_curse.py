"""A paper bird turned round in flight, carrying the nail home."""

from tools.art.brush.palette import ONIBI, SHU
from tools.art.icons.motifs import drip, script
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def returned_curse(c: Sheet) -> None:
    c.stroke("120,440,6 330,450,40 470,350,70 450,190,80 330,160,60", 0, "#3f7480", 0.9, 0.5)
    stream(c, "330,190,70 450,220,70 466,340,50 340,440,26 130,440,8", (ONIBI, "#d8f4f0"), 0.75)
    with c.at(270, 230, -18):
        c.solid("10,0! 30,-190! 96,-10! | 60,20! 200,-70! 90,56!", Stuff.STEEL, 5, 0.5)
        c.solid("-20,24! -110,-66! -168,-26! -128,-32! -44,66! 30,84! 96,46! 40,-10!", Stuff.PAPER, 5, 0.5)
        c.solid("-14,34! 130,-160! 84,52!", Stuff.PAPER, 5, 0.4)
        with c.at(76, -70, 24):
            script(c, 0, 0, 80, 0.85, SHU)
        c.glow(-118, -48, 12, SHU, 2)
    c.rod("136,236,20 100,390,5 | 112,228,13 160,240,13", Stuff.STEEL, 4, 0.4)
    c.stroke("114,330,14 100,392,6", 0, SHU, dry=0)
    drip(c, 100, 394, 50, 9, SHU)
