"""A path through black bamboo, with moonlight falling in shafts."""

import numpy as np

from tools.art.brush.fields import Arr
from tools.art.brush.palette import ONIBI
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.land import ground, trodden_path
from tools.art.scenery.plants import bamboo as culm
from tools.art.scenery.plants import bamboo_leaves
from tools.art.scenery.stones import jizo, stone_lantern
from tools.art.scenery.weather import shaft

AIR = "#8fa898"


def bamboo() -> Stage:
    stage = Stage(29, "#131d1b")
    c = stage.far
    c.glow(640, 280, 640, "#648272", 0.9)
    c.glow(140, 280, 360, "#9cb8a4", 0.95)
    c.glow(1140, 280, 360, "#b0b88c", 0.95)
    for colour, width, foot, count in (("#587064", 4, 390, 70), ("#3c5248", 7, 410, 40)):
        _grove(c, np.linspace(-10, 1290, count), foot, width, colour)
        c.fog(foot - 30, 60, 0.34, AIR)

    c = stage.middle
    ground(c, "-20,426 200,416 480,404 640,398 800,404 1080,416 1300,426", "#1c2824", 10)
    trodden_path(c, "660,398,40 610,424,170 650,490,460 640,720,1000", "#b4c4a8", 0.4)
    _grove(
        c, np.array([20, 56, 236, 280, 330, 372, 430, 850, 905, 950, 1000, 1044, 1226, 1262]), 470, 12, "#1a2823", 0.4
    )
    for x in (-20, 400, 960):
        shaft(c, f"{x},-10! {x + 70},-10! {x + 300},500! {x + 130},500!", "#d0e0c0", 0.34, 0.36, 60, 520)
    for side in (-1, 1):
        _brushwood_fence(c, side)
    stone_lantern(c, 246, 466, 0.6, ONIBI)
    jizo(c, 1040, 468, 0.56, -7, "#5e6c64")

    c = stage.near
    for x, width, lean in ((4, 30, 1), (326, 20, -2), (950, 22, 2.5), (1276, 32, -1.5)):
        culm(c, x, 730, width, lean, "#080d0c", 0.4)
    for x, y, zoom, flip in (
        (10, 100, 1.2, False),
        (290, 70, 1.1, True),
        (300, 40, 1.2, False),
        (990, 50, 1.2, True),
        (1000, 110, 0.9, False),
        (1276, 150, 1, True),
        (0, 600, 1.4, False),
        (1280, 590, 1.4, True),
    ):
        bamboo_leaves(c, x, y, zoom, "#080d0c", flip)
    c.fur("-10,706 640,760 1290,706", (10, -66), 600, 2.6)

    stage.air((300, 150, 0.34), (450, 60, 0.26), AIR)
    stage.light(246, 403, 130)
    stage.motes(22, "#a8c490", 2.6, (-18, 22), 3)
    return stage.finish_for_battle()


def _grove(c: Screen, places: Arr, foot: float, width: float, colour: str, sheen: float = 0) -> None:
    """The culms lean in over the path."""
    grove = c.layer(len(places))
    for x in places + grove.rng.normal(0, 8, len(places)):
        lean = grove.rng.normal(0, 2) + (640 - x) / 220
        culm(grove, x, foot, width * grove.rng.uniform(0.7, 1.25), lean, colour, sheen)
        bamboo_leaves(grove, x, grove.rng.uniform(0, 150), 0.3 + width / 24, colour, grove.rng.random() < 0.5)
    grove.fade((0, foot - 1300 / width, 0, foot))
    c.put(grove)


def _brushwood_fence(c: Screen, side: int) -> None:
    with c.at(640, 0, flip=side < 0):
        c.fur("110,412 360,446 660,480", (2, -46), 900, 1.6, "#2c3428")
        c.stroke("110,398,2 360,426,3.4 660,456,5", 0, "#76805c", 0.8, 0.4)
