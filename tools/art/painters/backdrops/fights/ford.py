"""A river that the drought has drunk: cracked mud, a stranded ferry, and a bridge over nothing."""

import numpy as np
from scipy.spatial import cKDTree

from tools.art.brush.fields import noise, step
from tools.art.brush.screen import ALL, Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.houses import arched_bridge
from tools.art.scenery.land import mountain
from tools.art.scenery.plants import branch, reeds
from tools.art.scenery.stones import cairn
from tools.art.scenery.water import skiff
from tools.art.scenery.weather import clouds, weather

HORIZON, AIR = 356, "#b08c64"


def ford() -> Stage:
    stage = Stage(131, "#2a1c16")
    c = stage.far
    c.glow(640, 320, 820, "#8c5c38", 0.95)
    c.glow(140, 280, 380, "#b8a080", 0.9)
    c.glow(1140, 260, 380, "#c88c54", 0.9)
    clouds(c, 90, 70, "#301c16", 0.5, "#d89050")
    mountain(
        c,
        "-20,220 90,240 200,200 330,270 520,300 700,316 860,260 960,270 1100,230 1200,250 1300,200",
        "#6a4a36",
        120,
        0.85,
    )
    c.fog(HORIZON, 30, 0.6, AIR)

    c = stage.middle
    _cracked_mud(c)
    wreck = c.layer(2)
    arched_bridge(wreck, 240, 1040, 392, 110, "#2c1c16")
    snapped = np.abs(wreck.x / 2 - 690) + 14 * noise(wreck.x / 300, wreck.y / 14, 2)
    wreck.px *= step(118, 120, snapped)[..., None]
    wreck.stroke("572,288,8 622,384,8 | 580,268,3 640,372,2.4 | 806,296,7 782,350,5", 0, "#2c1c16", dry=0.3)
    c.put(wreck)
    c.fog(388, 16, 0.4, AIR)
    with c.at(850, 452, 9):
        skiff(c, 0, 0, 0.8, True)
    for x, y, turn in ((26, 450, -1.45), (1262, 452, -1.75)):
        branch(c, x, y, turn, 270, 17)
    for x, y in ((252, 452), (1024, 458)):
        cairn(c, x, y, 0.7, "#7a6450")
    for x, y, zoom in ((250, 150, 0.4), (300, 120, 0.3), (980, 130, 0.34)):
        flying_crow(c, x, y, zoom)

    c = stage.near
    for x, y, zoom in ((10, 750, 1.7), (150, 790, 1.2), (1130, 790, 1.2), (1262, 750, 1.8)):
        reeds(c, x, y, zoom, "#140d0a")

    stage.air((340, 70, 0.4), (440, 60, 0.24), AIR)
    stage.motes(40, "#c8a070", 2.2, (70, -6), 2.5)
    return stage.finish_for_battle()


def _cracked_mud(c: Screen) -> None:
    """Each plate is the ground nearest to one seed, seen in perspective."""
    x, y = c.x / 2 + 3 * noise(c.x / 40, c.y / 20, 1), c.y / 2 + 1.2 * noise(c.x / 40, c.y / 20, 2)
    away = 420 / np.maximum(y - HORIZON + 44, 44)
    floor = y > HORIZON
    seeds = c.rng.uniform((-40, 0), (40, 56), (3400, 2))
    nearest, _ = cKDTree(seeds).query(np.c_[((x - 640) * away / 160)[floor], away[floor] * 5.6], 2)
    gap = np.ones_like(x)
    gap[floor] = nearest[:, 1] - nearest[:, 0]
    c.lay(ALL, step(HORIZON, HORIZON + 10, y), "#7a5c40")
    c.lay(ALL, step(0.3, 0.1, gap) * 0.3, AIR, True)
    c.lay(
        ALL,
        step(0.11, 0.04, gap + 0.025 * noise(x / 30, y / 10, 3)) * step(HORIZON, HORIZON + 70, y) * 0.85,
        "#1c100c",
        True,
    )
    weather(c, 0.6, "#2c1c14")
