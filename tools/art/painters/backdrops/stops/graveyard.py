"""A nameless grave under a willow, and who waits by it."""

import numpy as np

from tools.art.brush.palette import ONIBI
from tools.art.figures.spirits.yurei import yurei
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import FAR_HILLS, valley
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.houses import pagoda
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import branch, lily, willow
from tools.art.scenery.stones import grave


def graveyard() -> Stage:
    stage = valley(31)
    c = stage.far
    moon(c, 250, 220, 104)
    mountain(c, FAR_HILLS, "#333c45", 150, 0.9, 60)
    pagoda(c, 1150, 340, 0.7, "#262d35")
    c.fog(450, 44, 0.5)

    c = stage.middle
    ground(c, "-20,470 140,450 300,466 480,510 800,540 1300,520", "#1b2027", 10)
    for x, y, zoom in (
        (80, 462, 0.5),
        (150, 456, 0.42),
        (290, 470, 0.5),
        (350, 484, 0.6),
        (420, 500, 0.46),
        (500, 516, 0.4),
    ):
        grave(c, x, y, zoom, "#262c34")
    for x in np.linspace(580, 1260, 12) + c.rng.normal(0, 16, 12):
        grave(c, x, 540, c.rng.uniform(0.4, 0.75), "#20252c")
    c.stroke("-6,640,64 30,430,42! 2,300,36! 26,170,26! 20,90,16! 60,-10,9", 0, dry=0.25)
    willow(c, "24,176,20 84,104,14! 150,88,10! 206,52,7! 300,60,2", 230, strands=34)
    c.fog(520, 40, 0.5)
    c.spirit(yurei(500), 352, 410, 210, True)
    ground(c, "-20,600 160,590 340,616 560,660 1300,680", "#0f1116")
    grave(c, 60, 622, 1.3, "#3c434b")
    with c.at(176, 640, -3, 1):
        for x, turn in ((52, 4), (-52, -5), (-66, -11)):
            with c.at(x, 0, turn):
                c.stroke(
                    "0,0,14 0,-226,14! 0,-234,6! 0,-243,15! 0,-252,6! 0,-260,13! 0,-278,1",
                    0,
                    "#4c4436",
                    dry=0.3,
                    side=0.4,
                )
                c.hair("-3,-216 -3,-90 | 3,-216 3,-90", 5, 1.6, stray=1)
        c.form(
            "-42,-50! -39,-224! 0,-234 39,-224! 42,-50! | -60,-22! -58,-54! 58,-53! 61,-22! | -80,18! -78,-24! 79,-25! 82,18!",
            "#646c72",
            3.5,
            1,
            26,
            "#0e1014",
        )
        c.stroke("30,-220 32,-140 33,-60", 14, "#b4bcbc", 0.45, 0.7)
        c.stroke("-20,-230 -14,-204! -26,-190! -22,-166", 2.4, dry=0.1)
        c.wash("-44,-110 -20,-84 10,-60 60,-40 20,-20 -60,-20", "#161e1a", 0.6, 12, 2, inside=True)
    for i, glyph in enumerate("無縁"):
        c.text(171 + i * 3, 456 + i * 54, glyph, 52, "#101217", anchor="mm", bold=0.7)
    perched_crow(c, 166, 408, 1.1)
    grave(c, 372, 664, 1.05, "#343a42")
    c.fog(670, 30, 0.14)

    c = stage.near
    branch(c, 1310, 110, 3.0, 280, 12)
    grave(c, 1236, 740, 1.9, "#2b3038")
    c.fur("-10,712 300,716 700,740 1290,706", (12, -62), 640, 2.4)
    for x, y, zoom in ((100, 640, 1.15), (138, 676, 0.9), (292, 646, 1.2), (322, 684, 0.85), (36, 680, 0.9)):
        lily(c, x, y, zoom)
    flame(c, 72, 350, 0.2, ONIBI)

    stage.air((470, 90, 0.34), (640, 70, 0.26))
    stage.light(72, 340, 110)
    stage.motes(22, ONIBI, 4, (3, -7))
    return stage.finish_for_text()
