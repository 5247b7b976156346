"""A medium's bow, with a face coming out of its humming string."""

from tools.art.brush.palette import GOFUN, ONIBI
from tools.art.brush.paths import box
from tools.art.icons.motifs import streamer, swath, wan_face
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def catalpa_bow(c: Sheet) -> None:
    swath(c, "250,470,80 360,300,230 440,130,90", 0.85)
    stream(c, "380,300,110 340,380,90 260,400,50 200,470,10", ("#3f7480", ONIBI), 0.8)
    wan_face(c, 384, 268, 0.85, 22, Stuff.GHOST)
    c.ink("426,44,4 112,484,4", 0, GOFUN)
    c.stroke("426,44 296,284 112,484 | 426,44 246,250 112,484", 4, GOFUN, 0.6)
    c.rod("446,30,12 396,66,20 280,110,28 186,210,32 140,340,28 130,440,20 98,500,12", Stuff.WOOD, 8)
    for x, y, turn in ((320, 90, 68), (206, 182, 38), (192, 202, 32), (180, 222, 28), (136, 380, 6)):
        with c.at(x, y, turn):
            c.solid(box(-20, -11, 40, 22), Stuff.RED, 3)
    streamer(c, 164, 240, 0.85, 42)
