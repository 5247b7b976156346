"""Under the graves: roots, niches of skulls, and the hole that the spade made."""

import numpy as np

from tools.art.brush.palette import SUMI
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.bones import barrel_coffin, root, skull
from tools.art.scenery.buildings import sacred_rope
from tools.art.scenery.houses import stone_wall
from tools.art.scenery.land import ground, trodden_path
from tools.art.scenery.lights import candle
from tools.art.scenery.weather import shaft, weather

AIR = "#7c948c"


def tomb() -> Stage:
    stage = Stage(103, "#161815")
    c = stage.far
    stone_wall(c, -20, 1300, 40, 440, 44, "#6a7068")
    weather(c, 0.7)
    for x in (330, 440, 840, 950):
        for y in (230, 340):
            _niche(c, x, y)
    c.form("540,436! 548,210! 732,210! 740,436!", "#060808", 3, 0.3, 8, SUMI)
    c.form(
        "510,440! 520,206! 552,206! 548,440! | 732,440! 728,206! 760,206! 770,440! | 496,212! 502,168! 780,172! 786,214!",
        "#5c625c",
        3,
        1,
        14,
        SUMI,
    )
    sacred_rope(c, "530,214 640,240 750,214", 7)
    c.glow(640, 280, 480, "#465852", 0.62)
    c.glow(140, 280, 300, "#8ca8a0", 0.85)
    c.glow(1140, 280, 300, "#a09870", 0.85)
    c.fog(420, 40, 0.5, AIR)

    c = stage.middle
    ground(c, "-20,440 200,432 640,428 1080,432 1300,440", "#22241f", 3)
    trodden_path(c, "640,432,200 640,500,700 640,720,1200", AIR, 0.3)
    for side in (-1, 1):
        with c.at(640, 0, flip=side < 0):
            c.wash(
                "-20,-20! -20,66 160,74 300,96 380,108 470,132 570,150 616,290 600,460! 680,460! 680,-20!",
                "#141411",
                1,
                4,
                0.5,
            )
    weather(c, 0.6)
    for x in np.r_[np.linspace(230, 1050, 15), 30, 60, 1220, 1250] + c.rng.normal(0, 12, 19):
        root(c, x, 60, c.rng.uniform(70, 130) + abs(x - 640) * 0.16, c.rng.uniform(4, 9), "#141411")
    shaft(c, "96,104! 176,100! 290,470! 20,470!", "#c4dcd8", 0.42, 0.08, 60, 560)
    c.wash("84,108 104,98 140,94 186,100 172,112 124,117", "#b4ccc8", 0.9, 5, 1)
    root(c, 110, 88, 70, 4, "#141411")
    root(c, 166, 88, 50, 3.4, "#141411")
    barrel_coffin(c, 268, 460, 0.8, 7)
    barrel_coffin(c, 1010, 458, 0.74, -9)
    for x, y in ((30, 450), (400, 452), (880, 454), (1250, 452)):
        for dx, dy in ((0, -26), (-16, -10), (14, -8), (-30, 6), (0, 8), (28, 8)):
            if dy > 0 or c.rng.random() < 0.7:
                skull(
                    c,
                    x + dx + c.rng.normal(0, 5),
                    y + dy * 0.7,
                    c.rng.uniform(0.5, 0.7),
                    c.rng.normal(0, 36),
                    "#7c7866",
                )
    for x, y, height in ((1226, 420, 46), (1252, 412, 70), (490, 450, 40), (792, 450, 56), (1060, 462, 36)):
        candle(c, x, y, height, 0.4)
        stage.light(x, y - 30, 130, 0.8)

    c = stage.near
    for x, length, width in ((-4, 420, 26), (290, 190, 14), (990, 210, 15), (1286, 440, 28)):
        root(c, x, -20, length, width, "#090909")
    c.wash("-20,620 120,660 360,716 900,720 1160,664 1300,620! 1300,750! -20,750!", "#090909", 1, 4, 0.3)
    for x, y in ((90, 650), (1190, 654)):
        skull(c, x, y, 1.7, c.rng.normal(0, 20), "#6c685a")

    stage.air((390, 80, 0.36), (460, 50, 0.26), AIR)
    stage.motes(30, "#90a89c", 2.4, (1, 12))
    return stage.finish_for_battle()


def _niche(c: Screen, x: float, y: float) -> None:
    c.form(f"{x - 38},{y}! {x - 36},{y - 50} {x},{y - 74} {x + 36},{y - 50} {x + 38},{y}!", "#0a0c0b", 3, 0.2, 6, SUMI)
    for dx, dy in ((0, -36), (-17, -13), (16, -13))[c.rng.integers(2) :]:
        skull(c, x + dx, y + dy, 0.7, c.rng.normal(0, 16), "#8a8672")
    c.stroke(f"{x - 44},{y + 2} {x + 44},{y + 2}", 6, "#8a9088", 0.6, 0.5)
