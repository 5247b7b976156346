"""A clearing in the bamboo, left empty for the prey."""

import numpy as np

from tools.art.brush.palette import BLOOD, ONIBI
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.land import ground
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import bamboo, bamboo_leaves


def hunt() -> Stage:
    stage = Stage(37, "#161e1e")
    c = stage.far
    c.glow(240, 330, 560, "#8fa89a", 1)
    c.glow(250, 380, 230, "#cfd8c0", 0.6)
    for colour, width, foot, count in (("#4d625a", 6, 520, 46), ("#2b3a37", 11, 570, 26)):
        grove = c.layer(count)
        for x in np.linspace(-10, 1280, count) + c.rng.normal(0, 12, count):
            bamboo(grove, x, foot, width * c.rng.uniform(0.7, 1.2), c.rng.normal(0, 2.6), colour)
            bamboo_leaves(grove, x, c.rng.uniform(10, 250), width / 16 + 0.1, colour, c.rng.random() < 0.5)
        grove.fade((0, foot - 240, 0, foot))
        c.put(grove)
        c.fog(foot - 30, 60, 0.3, "#8fa398")

    c = stage.middle
    ground(c, "-20,590 140,572 320,580 520,620 1300,640", "#111817")
    c.fog(600, 24, 0.3, "#8fa398")

    c = stage.near
    for x, width, lean in ((20, 30, 2), (78, 19, -2.5), (408, 24, 3), (470, 16, -1), (1220, 28, -2)):
        bamboo(c, x, 730, width, lean, "#0b100f", 0.4)
    for x, y, zoom, flip in (
        (40, 110, 1.3, False),
        (60, 240, 1, False),
        (436, 150, 1.3, True),
        (430, 50, 1.1, True),
        (130, 20, 1.2, False),
        (10, 610, 1.2, False),
    ):
        bamboo_leaves(c, x, y, zoom, "#0b100f", flip)
    c.fur("-10,716 300,720 600,730", (12, -66), 300, 2.6)
    for x, y in ((150, 630), (186, 648), (172, 674), (214, 694)):
        c.splatter(x, y, 12, 12, 5, BLOOD)
    flame(c, 350, 330, 0.2, ONIBI)
    flame(c, 122, 310, 0.14, ONIBI)

    stage.air((470, 150, 0.3), (630, 60, 0.26), "#8fa398")
    stage.light(350, 320, 110)
    stage.light(122, 300, 90)
    stage.motes(26, "#c8dc8c", 4, (4, -3))
    return stage.finish_for_text("#0c1112")
