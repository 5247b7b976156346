"""A priest's wand planted in a roped-off mound, and the ground's own eye opening under it."""

from tools.art.brush.palette import ONIBI, SHU, SUMI
from tools.art.icons.motifs import eye, rope, streamer
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.masses import solid
from tools.art.modelling.shading import dusk


def ground_rite(c: Sheet) -> None:
    c.glow(290, 240, 290, ONIBI, 0.6)
    for x, top in ((50, 190), (516, 110)):
        c.rod(f"{x},470,24 {x + 4},{top},15", Stuff.LEAF, 4)
    rope(c, "52,240,14 290,290,16 518,180,14")
    solid(c, "10,540! 70,440 170,340 290,296 400,340 490,430 550,540!", Stuff.CLAY.value[0], line=7, grain=0.18)
    c.splatter(290, 420, 190, 110, 7, SUMI, 0.6, True)
    dusk(c, (290, 620, 290, 300), 0.85, "#0a141c")
    cracks = "176,440,12 130,450,9! 110,490,7! 50,520,2 | 404,420,12 440,446,8! 500,470,2 | 300,470,11 284,500,8! 310,540,3 | 280,380,10 300,350,7! 290,310,4"
    c.ink(cracks, 0, ONIBI)
    eye(c, 290, 426, 2.3, -3, ONIBI)
    c.rod("290,320,20 296,40,18", Stuff.PINE)
    streamer(c, 246, 80, 1.05, 42)
    with c.at(346, 80, 0, 1, True):
        streamer(c, 0, 0, 1.05, 42)
    c.solid("296,14! 340,60! 296,110! 252,60!", Stuff.PAPER, 4, 0.4)
    c.ink("266,112,16 326,112,16 | 296,114,10 286,200,6 | 298,114,9 316,180,5", 0, SHU)
