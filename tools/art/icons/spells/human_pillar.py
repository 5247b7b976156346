"""A woman bound to a bridge's pier, with the river rising."""

from tools.art.brush.palette import ONIBI
from tools.art.brush.paths import box
from tools.art.icons.motifs import rope, wan_face
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame


def human_pillar(c: Sheet) -> None:
    c.glow(290, 260, 250, ONIBI, 0.5)
    c.rod("60,120,44 60,480,50 | 506,120,44 506,480,50", Stuff.BLACK)
    c.solid(box(226, 70, 130, 440), Stuff.WOOD, 7, 1)
    c.solid("0,100! 280,46 560,100! 560,146! 280,96 0,146!", Stuff.IRON, grain=0)
    c.ink("0,50,14 280,2,14 560,50,14 | 190,10,16 190,60,16 | 380,10,16 380,60,16 | 490,30,16 490,86,16")
    c.solid("264,240! 216,270 204,370 226,490! 356,490! 376,370 364,270 320,240!", Stuff.PAPER, 5, 0.7)
    c.stroke("264,246 316,320 | 320,246 292,284", 7)
    c.hair("296,126 244,150 226,230 232,330 | 296,126 350,150 366,220 350,300", 170, 6, short=0.8)
    wan_face(c, 298, 196, 0.6, 14)
    c.hair("310,130 266,150 250,220 254,330 | 320,134 292,160 278,220 276,300", 70, 5, short=0.7)
    rope(c, "204,320,17 290,340,19 378,316,17 | 200,350,17 290,368,19 380,346,17", Stuff.RED)
    c.wash("0,430! 120,410 280,432 430,406 560,424! 560,540! 0,540!", "#12303e", 0.92)
    c.stroke(
        "20,430,4 120,410,14 220,434,12 340,430,14 440,406,12 540,424,3 | 110,466,3 280,472,12 460,456,3", 0, ONIBI
    )
    flame(c, 136, 320, 0.55, ONIBI)
    flame(c, 440, 270, 0.45, ONIBI)
