"""The weighing gate in a famine winter: its lintel is a balance, and rice outweighs the dead."""

import numpy as np

from tools.art.brush.palette import GOLD, SUMI
from tools.art.brush.paths import box, curves, disc, even
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.bones import skull
from tools.art.scenery.buildings import palisade, post, roof
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.houses import stone_wall
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.lights import paper_lantern
from tools.art.scenery.plants import branch
from tools.art.scenery.weather import clouds, weather

AIR, SNOW, STRAW = "#9c98b0", "#d4d4e0", "#988460"


def scales() -> Stage:
    stage = Stage(107, "#1c1a28")
    c = stage.far
    c.glow(640, 250, 940, "#605e7c", 0.95)
    c.glow(640, 300, 430, "#d0c098", 0.8)
    clouds(c, 90, 100, "#201c30", 0.7, "#a8a0b8")
    mountain(c, "-20,170 130,110 300,210 450,240 640,330 820,250 980,200 1120,120 1300,180", "#7c7c94", 150, 0.85)
    mountain(c, "-20,290 300,310 640,384 960,316 1300,280", "#38364c", 90, 0.95, 180)
    c.fog(400, 26, 0.6, AIR)

    c = stage.middle
    ground(c, "-20,424 300,420 640,414 980,420 1300,424", "#565868", 2)
    trodden_path(c, "640,416,60 630,470,200 650,560,340 640,720,520", "#1c1a24", 0.8)
    palisade(c, 270, 530, 428, 96)
    palisade(c, 760, 1020, 428, 96)
    built = c.layer(3)
    for x, zoom in ((124, 1), (1160, 0.94)):
        with built.at(x, 446, 0, zoom, x > 640):
            _granary(built)
    for x in (536, 744):
        post(built, x, 130, 446, 30, "#6c5444")
        built.form(box(x - 24, 418, 48, 34), "#5c5c68", 2, 0.9, 9, SUMI)
    built.stroke("506,146,18 774,146,18", 0, "#201818", dry=0.2)
    roof(built, 640, 128, 170, 52, sheen=SNOW)
    built.stroke("530,76,5 640,76,10 750,76,5", 0, SNOW, dry=0.35)
    weather(built, 0.5)
    c.put(built)
    for x in range(-20, 1280, 70):
        y = 452 + c.rng.normal(0, 5)
        if abs(x - 590) > 70:
            c.stroke(f"{x},{y},2 {x + 50},{y - 2},9 {x + 130},{y + 2},2", 0, "#8c8ca0", 0.8, 0.62)
    _balance(c)
    for x in (286, 1004):
        c.stroke(f"{x},256,1.4 {x},290,1.4", 0, dry=0)
        paper_lantern(c, x, 306, 0.4)
        stage.light(x, 306, 170)
    for x, y in ((20, 462), (76, 466), (46, 428), (1210, 464), (1262, 460), (1238, 426)):
        _bale(c, x, y, 1)
    c.fur("-10,474 300,462 480,470 | 800,466 1000,462 1290,474", (5, -16), 130, 1.3, "#1c1a24")

    c = stage.near
    branch(c, -20, 50, 0.25, 260, 10)
    palisade(c, -40, 200, 770, 170)
    palisade(c, 1100, 1330, 770, 170)
    c.fur("-10,706 640,770 1290,706", (10, -56), 300, 2.4)

    stage.air((370, 60, 0.3), (460, 60, 0.22), AIR)
    stage.motes(70, SNOW, 3, (-10, 26))
    return stage.finish_for_battle()


def _granary(c: Screen) -> None:
    """Plastered, locked and full."""
    c.form("-140,0! -134,-220! 0,-290! 134,-220! 140,0!", "#908c94", 3, 0.7, 36, "#201c2c")
    stone_wall(c, -146, 146, -56, 2, 24, "#626270")
    for x in range(-130, 130, 26):
        c.stroke(f"{x},-58 {x + 26},-96 | {x + 26},-58 {x},-96", 4, "#2c2a34", 0.7, 0.4)
    c.wash("-140,-210! 0,-296! 140,-210! 140,-120! -140,-120!", SUMI, 0.6, 4, grade=(0, -290, 0, -150), inside=True)
    c.form(box(-24, -222, 48, 44), "#18161e", 5, 0.4, 6, SUMI, "#5c5864")
    c.stroke("-10,-220,3 -10,-180,3 | 10,-220,3 10,-180,3 | -138,-97,5 138,-97,5", 0, "#4c4854", dry=0.4)
    eaves = "-172,-196,18 -84,-244,24 0,-300,24! 84,-244,24 172,-196,18"
    c.stroke(eaves, 0, "#14121a", dry=0.15)
    c.stroke(curves(eaves)[0] * (1, 1, 0.7) - (0, 13, 0), 0, SNOW, dry=0.3)
    c.fur("-168,-190 -84,-234 -20,-278 | 168,-190 84,-234 20,-278", (0, 22), 40, 2.4, SNOW, 0.8)


def _balance(c: Screen) -> None:
    beam = "380,226,13 500,202,22 640,176,27 780,152,22 900,134,13"
    c.stroke("640,140,10 640,178,10", 0, dry=0)
    c.stroke(beam, 0, "#18120e", dry=0.1)
    c.stroke(curves(beam)[0] * (1, 1, 0.5), 0, "#5c4830", dry=0.55)
    for x, y, width in even(curves(beam)[0], 25):
        c.stroke(f"{x},{y},2 {x + 1},{y + width * 0.4},2", 0, GOLD, dry=0)
        c.stroke(f"{x - 12},{y - width / 2 + 2} {x + 16},{y - width / 2 - 3}", 5, SNOW, 0.9, 0.3)
    c.form(disc(640, 176, 17), "#8c7440", 3, 0.8, 9, SUMI)
    c.stroke("640,176,7 654,262,1", 0, dry=0.1)
    c.wash(disc(392, 466, 96, 0.12), SUMI, 0.6, 5)
    for x, y in ((362, 420), (420, 420), (391, 380)):
        _bale(c, x, y, 1.05)
    for row, count in enumerate((6, 5, 4, 2)):
        for k in range(count):
            skull(c, 890 + (k - (count - 1) / 2) * 23, 306 - row * 20, 0.68, c.rng.normal(0, 22), "#d0c8b0")
    for x, hook, pan in ((391, 226, 438), (890, 136, 316)):
        c.stroke(f"{x},{hook},2.6 {x - 82},{pan},2.6 | {x},{hook},2.6 {x + 82},{pan},2.6", 0, dry=0.15)
        c.form(
            f"{x - 88},{pan - 2}! {x},{pan + 3} {x + 88},{pan - 2}! {x + 52},{pan + 20} {x - 52},{pan + 20}",
            "#7c6438",
            2.4,
            0.9,
            9,
            SUMI,
        )
    perched_crow(c, 836, 136, 0.55, True)


def _bale(c: Screen, x: float, y: float, zoom: float) -> None:
    """Of rice, seen from its end."""
    with c.at(x, y, c.rng.normal(0, 6), zoom):
        c.form(disc(0, 0, 29, 0.84), STRAW, 2.4, 0.95, 13, "#18120c")
        for turn in np.linspace(0, 360, 22, endpoint=False):
            with c.at(0, 0, turn):
                c.stroke("5,0 22,2", 1.6, "#302414", 0.6, 0.4)
        c.stroke(disc(0, 0, 15, 0.86), 3, "#302414")
        c.stroke("-22,-15 0,-24 22,-15", 7, SNOW, 0.9, 0.35)
