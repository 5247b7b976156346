"""A mountain shrine at the head of its steps, with a red gate over each leader."""

import numpy as np

from tools.art.brush.paths import box
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import sacred_rope, torii
from tools.art.scenery.houses import hall
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.plants import branch, cedar
from tools.art.scenery.stones import stone_lantern
from tools.art.scenery.weather import haze


def shrine() -> Stage:
    stage = Stage(17, "#201a1e")
    c = stage.far
    c.glow(640, 240, 680, "#6e6270", 0.9)
    c.glow(140, 280, 370, "#aaa3ac", 0.95)
    c.glow(1140, 270, 380, "#bc8a6c", 0.95)
    mountain(c, "-20,260 100,210 220,250 340,160 640,110 940,160 1060,240 1180,210 1300,260", "#3c3440", 170, 0.7)
    wood = c.layer(1)
    for x in np.linspace(-10, 1290, 40) + wood.rng.normal(0, 10, 40):
        cedar(wood, x, 380, (300 - abs(x - 640) * 0.26) * wood.rng.uniform(0.7, 1.1), "#342d38")
    wood.fade((0, 210, 0, 420))
    c.put(wood)
    temple = c.layer(2)
    hall(temple, 640, 330, 0.95)
    sacred_rope(temple, "560,236 640,254 720,236", 7)
    haze(temple, "#5c525e", 0.36)
    c.put(temple)
    c.fog(370, 44, 0.55, "#a0949a")

    c = stage.middle
    ground(c, "-20,428 290,420 500,400 780,400 990,420 1300,428", "#241e24", 8)
    for tread in range(9):
        y, half = 338 + tread * 8 + tread**2 * 0.5, 80 + tread * 13
        c.fill(box(640 - half, y, half * 2, 9 + tread), "#2e2830")
        c.stroke(f"{640 + half},{y} 640,{y + 1} {640 - half},{y}", 3 + tread * 0.4, "#a0949a", 0.55, 0.55)
    trodden_path(c, "640,450,380 640,560,560 640,720,800", "#a0949a", 0.3)
    for side in (-1, 1):
        for zoom, foot, inward, fog in ((0.66, 404, 44, 0.66), (0.92, 424, 24, 0.42)):
            gate = c.layer(int(zoom * 100))
            torii(gate, 640 + side * (502 - inward), foot, zoom, 0, "#8e2418")
            haze(gate, "#9a8a8c", fog)
            gate.fade((0, foot - 140, 0, foot + 20))
            c.put(gate)
        c.glow(640 + side * 500, 300, 190, "#a89498", 0.4)
        torii(c, 640 + side * 502, 452, 1.3, side, "#9a2a1a")
        for reach, foot, zoom in ((170, 400, 0.44), (270, 440, 0.66), (590, 470, 0.7)):
            stone_lantern(c, 640 + side * reach, foot, zoom)
            stage.light(640 + side * reach, foot - 105 * zoom, 200 * zoom)

    c = stage.near
    c.fur("-10,706 640,760 1290,706", (10, -60), 500, 2.4)
    for x, y, turn in ((-20, 70, 0.1), (1300, 60, 3.0)):
        branch(c, x, y, turn, 260, 10)

    stage.air((330, 90, 0.34), (450, 50, 0.26), "#a0949a")
    stage.motes(22, "#d0583c", 4, (-16, 18), 1.6)
    return stage.finish_for_battle()
