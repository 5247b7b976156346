"""The highway, between cedars planted before anyone's grandfather."""

import numpy as np

from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.plants import cedar, pampas, pine, trunk
from tools.art.scenery.stones import jizo, stone_lantern
from tools.art.scenery.weather import clouds


def road() -> Stage:
    stage = Stage(11, "#1a2122")
    c = stage.far
    c.glow(640, 300, 700, "#6c7c76", 0.85)
    c.glow(140, 280, 380, "#a3b0a4", 0.92)
    c.glow(1140, 280, 380, "#b0a07c", 0.92)
    clouds(c, 120, 70, "#232c2c", 0.5, "#94a096")
    mountain(
        c,
        "-20,300 120,250 260,280 420,220 560,130 610,104 670,108 730,140 860,230 1040,280 1190,230 1300,270",
        "#3c4a4a",
        190,
        0.85,
    )
    c.fog(330, 40, 0.4, "#9aa69c")
    wood = c.layer(1)
    for x in np.r_[np.linspace(-10, 560, 26), np.linspace(720, 1290, 26)] + wood.rng.normal(0, 7, 52):
        cedar(wood, x, 384, (70 + abs(x - 640) * 0.17) * wood.rng.uniform(0.7, 1.15), "#3a4846")
    wood.fade((0, 280, 0, 420))
    c.put(wood)
    c.fog(384, 36, 0.5, "#9aa69c")

    c = stage.middle
    ground(c, "-20,420 200,408 480,392 640,386 800,392 1080,408 1300,420", "#222b2a", 9)
    trodden_path(c, "650,386,30 620,410,150 640,470,520 640,720,1300", "#b3b8a8", 0.42)
    for reach, foot, width, colour in ((236, 402, 15, "#3a4745"), (300, 416, 25, "#27312f"), (372, 440, 40, "#161d1c")):
        for side in (-1, 1):
            trunk(c, 640 + side * reach, foot, width, c.rng.normal(0, 1.2), colour)
        c.fog(foot, 16, 0.2, "#9aa69c")
    jizo(c, 58, 452, 0.66, 3, "#687270")
    stone_lantern(c, 1232, 456, 0.8)
    for x in (222, 330, 950, 1052):
        pampas(c, x, 462, 0.66)

    c = stage.near
    trunk(c, -14, 730, 76, 0.6, "#0b0f0f")
    trunk(c, 1304, 730, 70, -0.6, "#0b0f0f")
    pine(c, "0,260,14 20,150,12 60,104,5", [(110, 96, 84), (250, 60, 80), (30, 140, 44)], "#0b0f0f")
    pine(c, "1290,240,14 1260,140,12 1220,100,4", [(1180, 92, 80), (1030, 56, 84), (1256, 160, 42)], "#0b0f0f")
    c.fur("-10,700 640,770 1290,700", (10, -70), 600, 2.6)

    stage.air((330, 90, 0.4), (440, 60, 0.26), "#9aa69c")
    stage.light(1232, 372, 150)
    stage.motes(14, "#b8c4a4", 3, (14, 6))
    return stage.finish_for_battle()
