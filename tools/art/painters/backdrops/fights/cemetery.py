"""Graves climbing two hillsides, under a far pagoda."""

from tools.art.brush.palette import MIST, ONIBI
from tools.art.brush.paths import curves, even
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.houses import pagoda
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import branch, lily, willow
from tools.art.scenery.stones import grave
from tools.art.scenery.weather import clouds, haze


def cemetery() -> Stage:
    stage = Stage(5)
    c = stage.far
    c.glow(640, 300, 760, "#66727c", 0.85)
    c.glow(130, 270, 380, "#a5b0b2", 0.9)
    c.glow(1140, 260, 380, "#a98f78", 0.9)
    moon(c, 232, 140, 40, "#d8d6c4")
    clouds(c, 110, 70, "#252b34", 0.6, "#9aa2a2")
    mountain(
        c,
        "-20,250 70,200 160,250 300,230 420,170 520,230 700,270 860,190 980,230 1110,250 1210,180 1300,220",
        "#3a444e",
        150,
        0.8,
    )
    pagoda(c, 872, 300, 0.68, "#2b333c")
    mountain(c, "-20,330 200,320 420,300 600,340 760,310 880,286 1040,320 1300,300", "#2c343d", 130, 0.95, 140)
    c.fog(390, 44, 0.55)

    c = stage.middle
    for edge, earth, stone, zoom, count in (
        ("-20,330 120,346 300,376 640,398 980,376 1160,346 1300,326", "#3c444c", "#58626a", 0.3, 46),
        ("-20,378 140,392 330,412 640,424 950,412 1140,392 1300,374", "#2b323a", "#48515a", 0.46, 26),
    ):
        row = c.layer(count)
        ground(row, edge, earth, 8)
        for x, y in even(curves(edge)[0], count) + row.rng.normal(0, (7, 2), (count, 2)):
            if abs(x - 640) > 90:
                grave(row, x, y + 5, zoom * row.rng.uniform(0.75, 1.15), stone)
        haze(row, "#707a80", 0.62 - zoom * 0.75)
        c.put(row)
        c.fog(372 + zoom * 110, 20, 0.4)
    ground(c, "-20,440 140,452 320,446 640,452 960,446 1140,452 1300,438", "#1c2128", 14)
    trodden_path(c, "640,450,90 630,520,260 650,720,620", MIST, 0.3)
    c.stroke("-4,470,50 20,340,34! 0,250,28! 20,170,20! 6,90,12", 0, "#0f1216", dry=0.25)
    willow(c, "14,180,15 50,116,11! 104,104,7! 150,80,5 210,84,1", 170, "#0f1216", 22)
    for x, y, zoom in (
        (34, 462, 1.05),
        (268, 452, 0.8),
        (344, 462, 0.62),
        (930, 460, 0.6),
        (1004, 454, 0.8),
        (1246, 464, 1.1),
    ):
        grave(c, x, y, zoom, "#3a424a")
    perched_crow(c, 1246, 358, 0.62, True)
    for x, y in ((270, 300), (1014, 286)):
        flame(c, x, y, 0.15, ONIBI)
        stage.light(x, y, 110)

    c = stage.near
    branch(c, 1310, 170, 3.42, 220, 11)
    for x, y, zoom in ((60, 740, 1.9), (230, 760, 1.4), (1060, 770, 1.4), (1220, 740, 1.9)):
        grave(c, x, y, zoom, "#2b3038")
    c.fur("-10,716 640,750 1290,716", (10, -70), 700, 2.6)
    for x, y, zoom in ((140, 660, 1.1), (330, 690, 0.9), (960, 690, 0.9), (1130, 664, 1.1)):
        lily(c, x, y, zoom)

    stage.air((350, 80, 0.4), (450, 60, 0.3))
    stage.motes(20, ONIBI, 4, (3, -7))
    return stage.finish_for_battle()
