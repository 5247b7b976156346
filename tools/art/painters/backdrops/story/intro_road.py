"""The mountain road under a dead sun, and the two gates that hold it."""

import numpy as np

from tools.art.brush.palette import GOFUN, MIST, ONIBI, SHU
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import palisade, post, roof
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import pampas
from tools.art.scenery.stones import grave
from tools.art.scenery.weather import clouds


def intro_road() -> Stage:
    stage = Stage(107, "#181b21")
    c = stage.far
    c.glow(260, 240, 640, "#66707a", 0.95)
    c.glow(170, 130, 150, "#d0ccb8", 0.9)
    c.stroke(np.c_[disc(170, 130, 53), 2.5 + 2 * np.sin(np.linspace(0, 6.3, 90))], 0, GOFUN, 0.9, 0.4)
    c.wash(disc(170, 130, 52), "#0c0b0e", 1, 2, 0.3)
    clouds(c, 170, 50, "#2a3038", 0.5, MIST)
    mountain(
        c,
        "-20,300 100,270 220,250 300,190 350,168 400,180 480,260 640,300 820,230 1000,320 1300,280",
        "#303842",
        200,
        1,
    )
    c.glow(352, 150, 110, SHU, 0.5)
    _gate(c, 352, 176, 0.26)
    _road(c, "352,178,2 330,210,3 384,236,4 300,270,5 350,310,6", 0.55)
    c.fog(330, 36, 0.6)

    c = stage.middle
    mountain(
        c, "-20,330 60,350 130,372 220,376 320,420 430,390 560,440 800,400 1050,460 1300,420", "#1e242c", 190, 1, 120
    )
    c.glow(170, 340, 120, "#c8602c", 0.4)
    _gate(c, 170, 390, 0.52)
    c.fur("80,372 130,392 | 200,394 270,400", (1, -12), 160, 1.6, "#1e242c")
    _road(c, "170,392,14 214,418,7 170,438,6 116,458,12 200,486,9 290,514,16 322,556,26", 0.4)
    c.fog(530, 34, 0.5)
    for x, y in ((90, 440), (300, 470), (250, 430), (410, 250)):
        flame(c, x, y, 0.08, ONIBI)
    ground(c, "-20,540 120,556 300,560 480,590 800,620 1300,630", "#12151a")
    trodden_path(c, "320,560,50 270,610,150 200,730,330", "#aab2b2", 0.7)
    for x, y, zoom in ((60, 570, 0.6), (410, 596, 0.66), (470, 610, 0.5)):
        grave(c, x, y, zoom, "#2b3038")
    c.glow(226, 610, 110, MIST, 0.4)

    c = stage.near
    pampas(c, 20, 730, 1.5)
    pampas(c, 440, 740, 1.1)
    c.fur("-10,716 300,734 700,730", (12, -56), 280, 2.4)

    stage.air((320, 80, 0.45), (520, 60, 0.36))
    stage.light(352, 156, 100)
    stage.light(170, 350, 130)
    stage.motes(18, MIST, 3, (8, 7))
    return stage.finish_for_text()


def _gate(c: Screen, x: float, y: float, zoom: float) -> None:
    with c.at(x, y, 0, zoom):
        palisade(c, -150, 150, 8, 64)
        c.fill(box(-70, -160, 140, 160), "#120d0e")
        c.fill(box(-28, -76, 56, 76), "#d8502a")
        c.glow(0, -26, 60, "#ffd090", 0.9)
        for pillar in (-66, -34, 34, 66):
            post(c, pillar, -150, 0, 10, "#a02c1a")
        roof(c, 0, -84, 120, 30)
        roof(c, 0, -146, 104, 50)


def _road(c: Screen, spine: str, alpha: float) -> None:
    c.stroke(spine, 0, "#aab2b2", alpha, 0.55)
