"""A fire by a wayside shrine."""

import numpy as np

from tools.art.brush.palette import EMBER, SUMI
from tools.art.brush.paths import box
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import FAR_HILLS, valley
from tools.art.scenery.buildings import post, sacred_rope
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.lights import camp_fire
from tools.art.scenery.plants import cedar, pampas, pine
from tools.art.scenery.stones import jizo


def rest() -> Stage:
    stage = valley(43, "#66737c")
    c = stage.far
    moon(c, 330, 170, 54)
    mountain(c, FAR_HILLS, "#2b333c", 170, 0.9, 100)
    wood = c.layer(1)
    for x in np.linspace(560, 1290, 16) + wood.rng.normal(0, 14, 16):
        cedar(wood, x, 600, (x - 300) * wood.rng.uniform(0.3, 0.48), "#171c22")
    wood.fade((0, 460, 0, 640))
    c.put(wood)
    c.fog(480, 50, 0.36)

    c = stage.middle
    pine(
        c,
        "10,600,50 34,440,36! 8,310,30! 50,190,20! 120,120,6",
        [(150, 116, 90), (20, 170, 60), (236, 196, 70), (60, 70, 60)],
    )
    ground(c, "-20,550 160,546 360,560 600,610 1300,630", "#14151a")
    c.glow(230, 620, 270, "#8a5428", 0.65)
    with c.at(140, 580, -1.5, 1.2), c.at(-150, -570):
        _wayside_shrine(c)
    pampas(c, 24, 630, 1)

    c.fur("30,586 140,590 250,582", (3, -20), 150, 1.6)
    trodden_path(c, "250,596,140 230,640,300 240,700,220", "#c08448", 0.5)
    camp_fire(c, 224, 660, 0.95)

    c = stage.near
    c.fur("-10,716 300,730 1290,716", (12, -44), 560, 2.2)

    stage.air((480, 90, 0.3), (660, 50, 0.1))
    stage.light(224, 620, 330, 1.3)
    stage.motes(16, EMBER, 3, (7, -16))
    return stage.finish_for_text()


def _wayside_shrine(c: Screen) -> None:
    c.form("72,570! 78,530! 222,530! 230,570! | 90,531! 92,508! 208,508! 210,531!", "#585048", 2.5, 0.95, 16, SUMI)
    c.stroke("120,532 118,568 | 178,532 182,568 | 150,510 150,530", 2.4)
    c.fill(box(100, 366, 100, 143), "#140c0a")
    c.glow(150, 460, 70, "#a3602c", 0.8)
    jizo(c, 150, 502, 0.66, 0, "#9a8c74")
    for x in (100, 200):
        post(c, x, 362, 510, 12, "#6a3a20")
    c.fill("150,324! 206,374! 94,374!", "#21150f")
    c.stroke("150,336,5 150,372,5 | 112,360,4 188,360,4", 0, "#5a3a22", dry=0.4)
    c.stroke("150,312,26 112,354,25 60,384,13 | 150,312,26 188,354,25 240,384,13", 0, "#131113", dry=0.25)
    c.stroke("150,328,4 186,364,5 238,391,3 | 150,328,3 114,364,4 62,391,2", 0, "#a87444", 0.7, 0.5)
    c.stroke("138,280,4 156,306,7 | 162,280,4 144,306,7", 0, dry=0.15)
    c.fur("146,302 106,344 62,376 | 154,302 194,344 236,376", (1, -9), 90, 1.4, "#161c18")
    sacred_rope(c, "98,376 150,384 202,376", 5)
