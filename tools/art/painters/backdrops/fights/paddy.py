"""Flooded rice fields in the rain, and the scarecrows that mind them."""

import numpy as np

from tools.art.brush.palette import SUMI
from tools.art.brush.paths import curves
from tools.art.brush.screen import Screen
from tools.art.brush.torn import torn
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.houses import farmhouse
from tools.art.scenery.land import mountain
from tools.art.scenery.plants import pampas
from tools.art.scenery.water import reflect
from tools.art.scenery.weather import clouds, haze

HORIZON, AIR, BANK = 330, "#a4a08c", "#1c1e1a"
_RIDGES = (
    "-20,334,5 400,332,4 900,334,4 1300,332,5 | -20,350,5 240,346,4 520,354,5 860,346,4 1300,354,6",
    "-20,378,9 200,368,7 480,380,8 760,392,8 1040,370,7 1300,380,9",
    "-20,452,46 160,450,44 330,428,15 600,440,13 900,426,14 1100,450,44 1300,452,46",
    "-20,560,26 300,580,26 640,540,20 980,574,26 1300,556,26",
    "560,334,3 520,354,5 590,386,8 480,434,14 560,546,24 | 300,334,3 240,347,4 150,370,7 | 960,334,3 1040,370,6 900,427,11",
)


def paddy() -> Stage:
    stage = Stage(83, "#21221f")
    c = stage.far
    c.glow(640, 310, 800, "#84806a", 0.9)
    c.glow(140, 280, 380, "#a8ac9c", 0.9)
    c.glow(1140, 280, 380, "#c0a870", 0.9)
    clouds(c, 70, 130, "#22241f", 0.8, "#b0a888")
    clouds(c, 190, 40, "#4a4a40", 0.5)
    mountain(
        c, "-20,250 120,220 260,260 420,230 560,270 720,210 820,240 1000,280 1160,240 1300,260", "#4c5048", 100, 0.8
    )
    mountain(c, "-20,290 160,306 420,300 640,318 900,296 1100,312 1300,296", "#32362f", 70, 0.95, 150)
    village = c.layer(2)
    for x, zoom, lit in ((392, 0.3, False), (800, 0.42, True), (880, 0.26, False)):
        farmhouse(village, x, HORIZON, zoom, lit)
    haze(village, "#6c6c5c", 0.25)
    c.put(village)
    reflect(c, HORIZON, 0.92, 1.5)
    c.dim((640, 800, 640, 280), 0.5, "#14160f")
    c.fog(HORIZON, 12, 0.4, AIR)

    c = stage.middle
    for ridges in _RIDGES:
        c.stroke(ridges, 0, BANK, dry=0.16)
        for ridge in curves(ridges):
            width = ridge[:, 2].mean()
            c.fur(ridge[:, :2] - (0, width * 0.2), (2, -5 - width * 0.7), 320, 1.1, BANK)
    for y in (362, 398, 412, 484, 516, 610, 660):
        size = (y - 310) / 110
        for x in np.arange(c.rng.uniform(0, 20), 1280, 30 * size):
            c.fur(f"{x},{y} {x + 1},{y}", (1, -15 * size), 6, 0.5 + size * 0.3, "#242c1c")
    _drying_rack(c, 1160, 376, 0.8)
    _drying_rack(c, 96, 372, 0.66)
    for x in (140, 1140):
        c.glow(x, 330, 170, AIR, 0.5)
    watchers = c.layer(5)
    for x, y, zoom, turn in ((256, 446, 0.9, 9), (1030, 376, 0.56, -8), (440, 378, 0.4, 3)):
        _scarecrow(watchers, x, y, zoom, turn)
    haze(watchers, BANK, 0.62)
    c.put(watchers)
    perched_crow(c, 226, 318, 0.5)

    c = stage.near
    for x, y, zoom in ((10, 720, 2), (130, 760, 1.4), (1150, 760, 1.4), (1262, 720, 2)):
        pampas(c, x, y, zoom, "#8c8870")
    c.fur("-10,706 640,760 1290,706", (10, -66), 600, 2.6)

    stage.air((320, 50, 0.4), (430, 60, 0.2), AIR)
    stage.light(820, 320, 60)
    stage.motes(130, "#74786c", 1.2, (-130, 760), 24)
    return stage.finish_for_battle()


def _drying_rack(c: Screen, x: float, y: float, zoom: float) -> None:
    with c.at(x, y, 0, zoom):
        for leg in (-120, 0, 120):
            c.stroke(f"{leg - 20},0,4 {leg + 8},-112,3 | {leg + 20},0,4 {leg - 8},-112,3", 0, BANK, dry=0.2)
        for rail in (-56, -92):
            c.fur(f"-134,{rail} 134,{rail}", (0, 40), 520, 1.7, "#4a4228")
            c.stroke(f"-144,{rail},3 144,{rail - 2},3", 0, BANK, dry=0.2)


def _scarecrow(c: Screen, x: float, y: float, zoom: float, turn: float) -> None:
    with c.at(x, y, turn, zoom):
        c.stroke("0,0,5 0,-150,4 | -62,-134,3.4 62,-140,3.4", 0, dry=0.1)
        sleeves = "-54,-108! -52,-138! 0,-146 52,-143! 56,-104! 24,-114! 22,-66"
        c.form(torn(c, "22,-66 0,-58 -22,-70! -24,-116! -54,-108", sleeves, 4), "#2c3438", 1.6, 0.9, 10, SUMI)
        c.hair("-10,-146 -26,-120 -34,-76 | 0,-146 0,-110 0,-70 | 10,-146 26,-120 30,-80", 70, 1.5, "#6a5c36", 0.9, 3)
        with c.at(2, -158, 16):
            c.form("0,-16 -13,-6 -11,10 0,16 12,9 13,-6", "#b4ac94", 1.2, 0.8, 6, SUMI)
            c.stroke("-6,0,4.4 -5,1,4.4 | 6,0,3.4 5,1,3.4 | -5,9,1.4 5,8,1.4 | -6,2,1.4 -6,11,0.4", 0, dry=0)
            c.form("-36,-4! -16,-16 0,-29! 16,-16 36,-4! 0,-6", "#544828", 1.6, 0.9, 6, SUMI)
