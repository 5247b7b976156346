"""A checkpoint with its lanterns lit."""

import numpy as np

from tools.art.brush.palette import LACQUER, SLATE, SUMI
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import valley
from tools.art.scenery.buildings import palisade, post, roof
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.houses import watchtower
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.lights import paper_lantern


def police() -> Stage:
    stage = valley(41)
    c = stage.far
    mountain(
        c,
        "-20,190 70,120 170,190 280,230 380,150 470,230 640,330 800,280 1000,370 1150,300 1300,350",
        "#2e363f",
        220,
        0.95,
        90,
    )
    c.fog(480, 80, 0.55)
    watchtower(c, 1190, 560, 1.4, "#1a1e25")

    c = stage.middle
    ground(c, "-20,560 220,556 520,566 1300,590", "#14171c", 8)
    c.glow(220, 490, 170, "#d9a868", 0.7)
    trodden_path(c, "220,556,130 226,620,220 250,730,380", "#b39468", 0.6)
    palisade(c, -20, 76, 574, 150)
    palisade(c, 372, 1300, 584, 150)
    for left in (104, 276):
        c.form(box(left, 350, 60, 222), "#33261c", 2, 0.8, 16, SUMI)
        for x in range(left + 12, left + 60, 12):
            c.stroke(f"{x},352,1.6 {x},570,1.6", 0, dry=0.3)
        c.stroke(f"{left},470,7 {left + 60},470,7 | {left},540,7 {left + 60},540,7", 0, dry=0.2)
    _guard(c, 222, 566)
    c.fill(box(76, 280, 288, 72), "#120f0f")
    for x in (92, 348):
        post(c, x, 290, 582, 28)
    c.form("104,306! 336,306! 338,366! 280,358 222,368! 160,358 102,366!", "#a8a08c", 2, 0.8, 18)
    c.stroke("130,308 136,358 | 190,308 186,362 | 254,308 260,360 | 310,308 306,360", 5, SLATE, 0.5, 0.5)
    for x in (160, 282):
        c.stroke(np.c_[disc(x, 334, 15), np.full(90, 3.4)], 0, dry=0.2)
        c.stroke(f"{x - 10},330,4 {x + 10},330,4 | {x - 10},339,4 {x + 10},339,4", 0, dry=0.1)
    c.stroke("222,306,5 222,384,4", 0, LACQUER, dry=0.2)
    roof(c, 220, 296, 196, 84)
    perched_crow(c, 290, 208, 0.7, True)
    for x in (62, 380):
        c.stroke(f"{x},296,2 {x},370,2", 0, dry=0)
        paper_lantern(c, x, 410, 0.86)
        for i, glyph in enumerate("御用"):
            c.text(x, 394 + i * 32, glyph, 33, "#2a0a08", anchor="mm", bold=0.4)
    c.fog(584, 22, 0.24)

    c = stage.near
    c.fur("-10,700 60,720 110,740 | 420,740 520,716 1290,712", (10, -60), 560, 2.4)

    stage.air((470, 110, 0.34), (630, 60, 0.24))
    for x in (62, 380):
        stage.light(x, 410, 190)
    return stage.finish_for_text()


def _guard(c: Screen, x: float, y: float) -> None:
    """A constable with his catch-pole, too tall and too still."""
    man = c.layer(3)
    with man.at(x - 4, y, 0, 1.12):
        man.wash(
            "-6,-130! -34,-120! -27,-104 -31,-76! -15,-70! -22,-40 -31,0! 26,0! 20,-40 14,-72! 30,-82! 24,-104 31,-122! 8,-130!",
            SUMI,
            1,
            1.5,
            0.2,
        )
        man.stroke(
            "-24,-112,14 -35,-84,16 -36,-52,6 | -8,-70,16 -20,-34,22 -36,2,10 | 8,-70,14 18,-34,18 28,2,10", 0, dry=0.45
        )
        man.stroke("6,-82,3.4 -24,-72,3 -50,-54,2 | 22,-104,10 39,-96,7", 0, dry=0.1)
        man.stroke(
            "37,0,2.4 39,-156,2.4 | 39,-156,2.6 32,-163,2.2 31,-177,0.6 | 39,-156,2.6 46,-163,2.2 47,-177,0.6",
            0,
            dry=0.1,
        )
        with man.at(0, -137, -5):
            man.form("-8,-2! 9,-2! 7,11 1,17 -6,11", "#9aa09a", 0.8, 0.9, 5, SUMI)
            man.stroke("-4,5,4 -3,6,4 | 5,5,4 4,6,4 | 1,11,2 1,14,2.6", 0, dry=0)
            man.fill("-33,3! -14,-7 0,-17! 14,-7 33,3! 0,2")
    man.fade((x, y - 36, x, y + 14))
    c.put(man)
