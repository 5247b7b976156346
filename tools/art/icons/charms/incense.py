"""One stick in a bowl of ash; its smoke has a face."""

from tools.art.brush.palette import EMBER, PALLOR, RUST, SHU
from tools.art.brush.paths import disc
from tools.art.figures.modelling import stream
from tools.art.icons.motifs import wan_face
from tools.art.icons.sheet import Sheet, Stuff


def incense(c: Sheet) -> None:
    stream(c, "282,226,10 250,196,30 290,160,70 350,120,130 330,50,60", ("#7c868c", PALLOR), 0.85, 0.3)
    with c.apart():
        wan_face(c, 346, 122, 0.8, 24)
        c.fade((350, 150, 310, 230))
    c.rod("190,430,34 176,480,20 | 372,430,34 386,480,20 | 280,440,36 280,494,22", Stuff.GOLD)
    c.solid("146,330! 414,330! 398,356! 420,396 370,446 280,460 190,446 140,396 162,356!", Stuff.GOLD, 7, grain=0)
    c.solid(disc(280, 330, 140, 0.22), Stuff.PAPER, 6, 0.9)
    c.stroke("156,392 280,416 404,392", 8, RUST)
    c.ink("280,334,16 282,232,14", 0, "#6d8a62")
    c.glow(282, 230, 44, SHU, 1.2)
    c.glow(282, 230, 16, EMBER, 1.6)
