"""The picture scroll under the node map: from the temple at dusk, over the river, up to the red mountain."""

import numpy as np

from tools.art.brush.fields import noise, step
from tools.art.brush.palette import GOLD, LACQUER, ONIBI, SUMI
from tools.art.brush.paths import box, curves, disc, even
from tools.art.brush.screen import ALL, Screen
from tools.art.figures.spirits.skeleton import skeleton
from tools.art.figures.spirits.yurei import yurei
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.bones import skull
from tools.art.scenery.buildings import palisade, torii
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.houses import arched_bridge, farmhouse, hall, pagoda, watchtower
from tools.art.scenery.land import mountain
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import branch, cedar, lily, pine, reeds, willow
from tools.art.scenery.stones import grave
from tools.art.scenery.water import floating_lantern, skiff
from tools.art.scenery.weather import haze

LENGTH, TOP, FOOT = 2720, 98, 552
PAPER, INK, MALACHITE, AZURITE = "#93876a", "#2c2c2a", "#46564a", "#414e58"


def emaki() -> Stage:
    stage = Stage(127, PAPER, (2000, LENGTH, 3100))
    _distance(stage.far)

    c = stage.middle
    for paint in (_temple, _fields, _river, _graves, _crags, _last_mountain):
        paint(c, stage)
    haze(c, PAPER, 0.2)

    for x, y, length in (
        (330, 122, 420),
        (620, 520, 520),
        (1180, 130, 380),
        (1500, 528, 460),
        (1930, 118, 480),
        (2420, 524, 520),
        (2800, 126, 300),
    ):
        _cloud_band(stage.near, x, y, length)
    for c in stage.planes:
        _nightfall(c)
    _mounting(stage.middle)
    stage.near.px *= (step(TOP - 1, TOP + 30, stage.near.y / 2) * step(FOOT + 1, FOOT - 12, stage.near.y / 2))[
        ..., None
    ]
    for c in stage.planes:
        c.tooth()
    stage.air((250, 110, 0.4), (420, 70, 0.26), "#a09c8c")
    return stage


def _hill(c: Screen, x: float, y: float, ridge: str, colour: str, depth: float, trees: int = 0) -> None:
    """On a sheet of its own, since the scroll is too long to wet for each hill. Its ends melt away."""
    width = int(curves(ridge)[0][:, 0].max())
    sheet = Screen(width, int(depth * 1.4 + curves(ridge)[0][:, 1].max()), abs(int(x)), c.density)
    mountain(sheet, ridge, colour, depth, 1, trees)
    sheet.px *= (step(0, 70, sheet.x / 2) * step(width, width - 70, sheet.x / 2))[..., None]
    c.paste(sheet.px, x, y)


def _distance(c: Screen) -> None:
    c.glow(240, 170, 420, "#c0a068", 0.6)
    c.wash(disc(1010, 168, 34), "#d8d2b8", 0.9, 1.5, 0.4)
    for figure, x, y, size, alpha in ((yurei(500), 640, 230, 300, 0.22), (skeleton(700), 1740, 270, 440, 0.4)):
        ghost = c.layer(1)
        ghost.spirit(figure, x, y, size, True)
        ghost.fade((x, y - 40, x, y + size * 0.3))
        c.paste(ghost.px * alpha, 0, 0)
    ranges = c.layer(3)
    for x, ridge in (
        (-60, "0,120 120,60 230,100 380,30 500,90 700,130"),
        (520, "0,140 160,90 300,120 470,80 640,130"),
        (1060, "0,130 130,50 200,90 320,20 420,100 620,150"),
        (1520, "0,190 160,170 300,200 560,120"),
    ):
        _hill(ranges, x, 100, ridge, "#66686a", 70)
    c.paste(ranges.px * 0.45, 0, 0)


def _temple(c: Screen, stage: Stage) -> None:
    _hill(c, -40, 170, "0,60 110,20 250,50 400,110 520,130", MALACHITE, 90, 60)
    pagoda(c, 232, 250, 0.46, INK)
    hall(c, 140, 272, 0.36)
    torii(c, 212, 316, 0.2, 0, LACQUER)
    _hill(c, -30, 430, "0,20 120,10 260,60 440,100", MALACHITE, 80, 40)
    pine(c, "70,520,9 84,470,7 70,430,3", [(66, 426, 34), (110, 456, 30)], INK)
    stage.light(140, 254, 70)


def _fields(c: Screen, stage: Stage) -> None:
    _hill(c, 400, 170, "0,80 120,30 220,60 340,16 520,90", MALACHITE, 80, 90)
    for row in range(5):
        for column in range(4 - row % 2):
            x, y = 400 + column * 96 + row * 26 + row % 2 * 30, 366 + row * 28
            field = np.array([(0, 0), (88, 0), (110, 24), (22, 24)]) + c.rng.normal(0, 2, (4, 2)) + (x, y)
            c.wash(field, MALACHITE if c.rng.random() < 0.6 else AZURITE, c.rng.uniform(0.2, 0.42), 2)
            c.stroke(field[[0, 3, 2]], 2, INK, 0.5, 0.45)
            c.fur(f"{x + 22},{y + 16} {x + 92},{y + 16}", (1, -7), 22, 0.8, INK, 0.6)
    for x, y, zoom, lit in (
        (610, 276, 0.3, False),
        (690, 292, 0.38, True),
        (780, 280, 0.28, False),
        (838, 318, 0.34, True),
    ):
        farmhouse(c, x, y, zoom, lit, "#5c5440")
    watchtower(c, 742, 268, 0.36, INK)
    stage.light(706, 284, 60)


def _river(c: Screen, stage: Stage) -> None:
    spine = curves("1130,224,6 1066,250,40 1130,306,90 1090,380,130 1010,460,170 1060,570,220")[0]
    side = spine[:, 2:] * (0.5, 0)
    c.wash(np.vstack([spine[:, :2] - side, (spine[:, :2] + side)[::-1]]), "#3c5468", 0.62, 4)
    for bank in (-1, 1):
        c.stroke(spine[:, :2] + side * bank, 4, INK, 0.7, 0.55)
    c.hair([spine[:, :2] - side * 0.8, spine[:, :2] + side * 0.8], 26, 1.1, "#c4c8bc", 0.5, 4, 0.7)
    arched_bridge(c, 1010, 1196, 366, 30, "#5c2018", 0.5)
    skiff(c, 1030, 478, 0.3)
    for x, y in ((1070, 420), (986, 510), (1084, 516)):
        floating_lantern(c, x, y, 0.3)
    for x, y in ((930, 450), (1130, 470), (1180, 540), (1010, 260)):
        reeds(c, x, y, 0.26, INK)
    willow(c, "1230,340,8 1216,290,6 1180,266,4 1140,268,1", 60, INK, 14)


def _graves(c: Screen, stage: Stage) -> None:
    _hill(c, 1200, 150, "0,110 110,60 230,70 330,20 440,60 560,120", AZURITE, 90, 110)
    edge = "0,80 130,30 290,20 420,50 540,100"
    _hill(c, 1220, 400, edge, MALACHITE, 90)
    for x, y in even(curves(edge)[0], 17)[2:-2] + c.rng.normal((1220, 414), 7, (13, 2)):
        grave(c, x, y, c.rng.uniform(0.2, 0.3), "#6c6c68")
    for x in c.rng.uniform(1330, 1640, 9):
        lily(c, x, c.rng.uniform(462, 500), 0.3)
    for x, y in ((1400, 380), (1560, 372)):
        flame(c, x, y, 0.09, ONIBI)
        stage.light(x, y, 60)
    for x in c.rng.uniform(1380, 1640, 12):
        cedar(c, x, c.rng.uniform(290, 320), c.rng.uniform(50, 80), "#3c4640")


def _crags(c: Screen, stage: Stage) -> None:
    _hill(c, 1680, 108, "0,200 80,150 130,40 180,20 230,110 290,70 340,30 400,130 500,190", "#3c424a", 150, 40)
    c.hair("1924,200 1920,270 1912,350 | 1936,196 1942,270 1950,350", 60, 1.8, "#d0d0c4", 0.8, 1.5, 0.7)
    c.glow(1932, 346, 50, "#c8c8bc", 0.7)
    _hill(c, 1720, 390, "0,130 90,70 150,20 220,60 330,90 420,40 540,120", "#383e44", 90, 60)
    for index in range(6):
        torii(c, 2010 + index * 22, 486 - index * 10, 0.2 - index * 0.012, 0, LACQUER)
    pine(c, "1866,420,7 1850,386,5 1820,366,2", [(1812, 362, 28), (1868, 378, 20)], INK)


def _last_mountain(c: Screen, stage: Stage) -> None:
    _hill(c, 2140, 130, "0,230 110,190 200,210 300,130 380,110 450,30 520,10 640,80", "#34282a", 220)
    _hill(c, 2220, 440, "0,90 120,40 260,60 400,20 560,40", "#2a2224", 100)
    palisade(c, 2360, 2470, 494, 40)
    for x, y in ((2290, 492), (2650, 470)):
        branch(c, x, y, -1.5, 80, 6)
    for x, y in c.rng.normal((2400, 170), (70, 20), (7, 2)):
        flying_crow(c, x, y, c.rng.uniform(0.2, 0.34))
    for x in c.rng.uniform(2400, 2660, 6):
        skull(c, x, c.rng.uniform(500, 530), 0.3, c.rng.normal(0, 30))


def _cloud_band(c: Screen, x: float, y: float, length: float) -> None:
    """The gilt mist that parts the scenes of a scroll: level tongues with round ends."""
    sheet = Screen(int(length) + 200, 130, int(x), c.density)
    for row, (start, share) in enumerate(((0.2, 0.55), (0, 0.9), (0.35, 0.65))):
        left, right, level = 100 + start * length, 100 + (start + share) * length, 42 + row * 22
        ends = (disc(right, level, 13)[np.r_[68:90, :23]], disc(left, level, 13)[23:68])
        sheet.wash(np.vstack(ends), "#b8a068", 0.9, 1.2, 0.7)
        sheet.stroke(np.vstack([ends[1][::-1], (right, level + 13)]), 1.8, "#5c4c2c", 0.6, 0.3)
    for spot in np.linspace(120, length + 80, 8):
        sheet.splatter(spot, 64, 50, 40, 1.8, "#e0c880", 0.8, True)
    c.paste(sheet.px * 0.8, x - length / 2 - 100, y - 64)


def _nightfall(c: Screen) -> None:
    """Dusk turns to blue night along the scroll, and night to red."""
    along = c.x / c.x.max() + 0.015 * noise(c.x / 400, c.y / 200, 5, True)
    tints = np.array(
        [(0.92, 0.88, 0.82), (0.84, 0.86, 0.86), (0.72, 0.8, 0.94), (0.76, 0.74, 0.84), (0.94, 0.58, 0.54)]
    )
    for channel in range(3):
        c.px[..., channel] *= np.interp(along, (0, 0.25, 0.5, 0.75, 0.97), tints[:, channel])
    edge = np.abs(c.y / 2 - (TOP + FOOT) / 2) / (FOOT - TOP) * 2 + 0.06 * noise(c.x / 260, c.y / 200, 2, True)
    c.lay(ALL, step(0.5, 1.15, edge) * 0.5, "#1c1814", True)


def _mounting(c: Screen) -> None:
    """Dark brocade above and below, where the game sets its text, and a roller at each end."""
    cloth = c.layer(6)
    cloth.fill(f"{box(-10, -10, LENGTH + 20, TOP + 10)} | {box(-10, FOOT, LENGTH + 20, 190)}", "#12131a")
    x, y = c.x / 2, c.y / 2
    rings = [np.abs(np.hypot((x + shift) % 44 - 22, (y + shift) % 44 - 22) - 22) for shift in (0, 22)]
    wear = step(-1.5, 1.5, noise(x / 160, y / 90, 3, True))
    cloth.lay(ALL, step(1.3, 0.2, np.minimum(*rings)) * 0.1 * wear, GOLD, True)
    c.put(cloth)
    for level in (TOP, FOOT):
        c.fill(box(-10, level - 4, LENGTH + 20, 8), "#3c1410")
        for left in range(-20, LENGTH, 300):
            c.stroke(f"{left},{level},2.6 {left + 310},{level},2.6", 0, "#a88440", 0.8, 0.3)
    for x in (16, LENGTH - 16):
        c.form(box(x - 22, TOP - 8, 44, FOOT - TOP + 16), "#3a2418", 2, 0.9, 12, SUMI)
        c.stroke(f"{x + 8},{TOP},4 {x + 8},{FOOT},4", 0, GOLD, 0.5, 0.55)
