"""A night stall and its masked keeper."""

import numpy as np

from tools.art.brush.palette import BONE, GOFUN, LACQUER, RUST, SHU, SUMI, WASHI
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen
from tools.art.brush.torn import torn
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import FAR_HILLS, valley
from tools.art.scenery.buildings import post
from tools.art.scenery.houses import farmhouse
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.lights import paper_lantern
from tools.art.scenery.plants import branch


def merchant() -> Stage:
    stage = valley(47, "#606a78")
    c = stage.far
    mountain(c, FAR_HILLS, "#272e38", 170, 0.9, 100)
    moon(c, 130, 170, 78)
    branch(c, -20, 190, -0.42, 300, 15)
    c.fog(510, 60, 0.36)
    for x, y, zoom in ((620, 590, 0.6), (860, 600, 0.8), (1170, 616, 1.15)):
        farmhouse(c, x, y, zoom, False, "#20242b")

    c = stage.middle
    ground(c, "-20,590 200,586 520,600 1300,630", "#14151a", 10)
    c.glow(230, 630, 240, "#8a5428", 0.55)
    c.fill(box(66, 290, 290, 220), "#1e120d")
    c.glow(214, 430, 170, "#c47c38", 0.95)
    _masked_seller(c, 214, 424)
    c.form(box(56, 508, 310, 112), "#4a3020", 3, 0.95, 30, SUMI)
    for x in range(76, 360, 24):
        c.stroke(f"{x},514 {x + 1},570 {x},630", 2.4, dry=0.5)
    for x in (64, 358):
        post(c, x, 280, 628, 13, "#7a4c28")
    c.form(box(42, 498, 338, 13), "#8a6238", 2, 0.7, 5, SUMI)
    _wares(c)
    for i in range(5):
        left = 72 + i * 56
        c.form(
            torn(c, f"{left + 54},344! {left},346!", f"{left},346! {left},292! {left + 54},292! {left + 54},344", 2),
            "#223244",
            1.5,
            0.85,
            14,
            SUMI,
        )
    c.stroke(np.c_[disc(211, 321, 14), np.full(90, 3)], 0, WASHI, dry=0.3)
    c.fill(box(206, 316, 10, 10), WASHI)
    c.form("16,298! 64,216! 356,210! 410,294! 210,290", "#3a3226", 3, 0.9, 26, SUMI)
    c.hair("66,216 40,260 10,312 | 210,212 210,260 210,306 | 356,210 384,256 416,308", 420, 1.8, "#77684a", 0.6, 2, 0.6)
    c.fur("18,292 210,286 408,288", (0, 18), 300, 1.8, "#1c1610")
    c.stroke("54,216,9 210,214,11 368,209,9", 0, dry=0.25)
    c.stroke("390,296,2 390,346,2", 0, dry=0)
    paper_lantern(c, 390, 386, 0.82, "#c8442a", "#e8703a")
    c.text(390, 388, "市", 40, "#1c0806", anchor="mm", bold=0.4)
    for y in (372, 416):
        _fox_mask(c, 40, y, 0.5, c.rng.normal(0, 10), "#a9a08a")
    for x in (110, 150, 290):
        with c.at(x, 514, c.rng.normal(0, 4)):
            c.form(box(-10, 0, 20, 62), "#a8966c", 1, 0.6, 6, RUST)
            c.stroke("-5,10 6,9! -4,20! 5,22 | 0,6 1,30 -1,56 | -6,34 6,33", 2, LACQUER)
    c.glow(60, 600, 240, SUMI, 0.7)
    c.glow(70, 250, 130, SUMI, 0.4)
    c.fur("30,632 200,636 390,634", (4, -26), 240, 1.8)
    c.fog(630, 24, 0.2)

    c = stage.near
    c.fur("-10,716 300,730 1290,716", (12, -50), 560, 2.2)

    stage.air((490, 90, 0.3), (650, 50, 0.2))
    stage.light(390, 386, 170)
    stage.light(214, 430, 200, 0.8)
    return stage.finish_for_text()


def _masked_seller(c: Screen, x: float, y: float) -> None:
    with c.at(x, y):
        c.wash("0,-44 -28,-24 -36,16 -66,40 -84,86! 80,86! 64,40 36,16 28,-24", SUMI, 1, 2, 0.2)
        c.hair("-6,-44 -38,-14 -46,70 | -6,-40 -22,-4 -22,70", 50, 1.8, stray=4)
        c.stroke("-20,28 0,56 14,76 | 22,28 10,48 2,58", 6, LACQUER, dry=0.35)
        c.stroke("40,22 62,46 74,80", 5, "#d08a40", 0.5, 0.6)
    _fox_mask(c, x + 3, y - 4, 0.95, 11, GOFUN)


def _fox_mask(c: Screen, x: float, y: float, zoom: float, turn: float, colour: str) -> None:
    with c.at(x, y, turn, zoom):
        c.form(
            "0,-23 10,-24! 23,-46! 26,-14 24,6 10,24 0,36 -10,24 -24,6 -26,-14 -23,-46! -10,-24!",
            colour,
            1.6,
            0.55,
            9,
            RUST,
        )
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.stroke(
                    "21,-37,1 18,-23,6 | 6,-6,1 12,-13,3.4 20,-16,1 | 12,12,2 22,7,1 | 9,18,2 18,15,1", 0, SHU, dry=0.1
                )
                c.stroke("5,4,1 12,-1,4 21,-6,1 | 0,30,5 1,30,5", 0, dry=0)


def _wares(c: Screen) -> None:
    c.form("86,498! 76,474 88,454! 86,446! 108,446! 106,454! 118,474 108,498!", "#4a5a58", 2, 0.9, 10, SUMI)
    c.stroke("85,455,3 109,455,3", 0, SHU)
    c.form("136,498 125,486 133,473 130,464 137,453! 144,464 141,473 149,486", "#b5853c", 1.5, 0.8, 6, SUMI)
    for x, y in ((268, 491), (283, 491), (275, 478)):
        c.form(disc(x, y, 7), WASHI, 1.4, 0.6, 3)
        c.fill(disc(x, y, 2.4), LACQUER)
    c.form("312,498! 311,489! 303,480 306,463 322,457 338,464 340,480 333,489! 332,498!", BONE, 1.6, 0.8, 8, RUST)
    c.stroke(
        "313,477,8 315,478,8 | 329,478,8 331,477,8 | 322,483,2 322,488,4 | 317,493,1 317,498,1 | 322,493,1 322,498,1 | 327,493,1 327,498,1",
        0,
        dry=0,
    )
