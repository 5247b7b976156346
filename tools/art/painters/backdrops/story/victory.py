"""Sunrise through the last gate."""

from tools.art.brush.paths import disc
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import torii
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.plants import pampas


def victory() -> Stage:
    stage = Stage(61, "#2a2c38")
    c = stage.far
    c.glow(220, 400, 820, "#a8786c", 0.9)
    c.glow(220, 410, 460, "#f0c080", 1)
    c.glow(220, 400, 200, "#fff0c8", 0.9)
    c.wash(disc(224, 452, 58), "#d8482a", 0.95, 2, 0.4, (224, 440, 224, 500))
    c.wash("-20,190 120,170 260,182 440,160 330,198 150,204 | 120,110 300,92 520,104 340,122", "#6a5660", 0.5, 10, 2)
    mountain(
        c,
        "-20,380 70,416 150,466 240,470 340,420 440,350 560,390 760,290 900,360 1100,310 1300,360",
        "#7a6064",
        120,
        0.95,
    )
    c.fog(496, 24, 0.65, "#ecc9a0")
    mountain(c, "-20,450 80,480 200,504 340,486 460,450 640,480 900,430 1300,470", "#463c48", 120, 1, 90)
    c.fog(545, 28, 0.5, "#dcb494")

    c = stage.middle
    ground(c, "-20,580 100,556 220,548 360,558 520,600 1300,630", "#17151a")
    trodden_path(c, "222,552,120 214,620,190 190,730,330", "#e8b878", 0.75)
    torii(c, 222, 552, 1.12, 0, "#a02c1a")
    c.glow(190, 600, 150, "#e8b878", 0.8)
    for x, y, zoom in ((320, 150, 0.36), (366, 122, 0.28), (286, 112, 0.22)):
        flying_crow(c, x, y, zoom, "#2a2228")

    c = stage.near
    pampas(c, 30, 720, 1.25, "#e8c898")
    pampas(c, 400, 724, 1.1, "#e8c898")
    c.fur("-10,716 80,730 | 340,734 600,724", (12, -50), 200, 2.2)

    stage.air((510, 60, 0.22), (640, 60, 0.06), "#dcb494")
    stage.light(222, 440, 300, 0.35)
    stage.motes(18, "#e8c898", 3, (12, -5))
    return stage.finish_for_text("#121117")
