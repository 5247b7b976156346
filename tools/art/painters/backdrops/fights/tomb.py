"""Inside a barrow: painted boulders, clay mourners, and a stone coffin that has been opened."""

import numpy as np

from tools.art.brush.palette import SUMI
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.screen import Screen
from tools.art.brush.torn import torn
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.bones import root, skull
from tools.art.scenery.buildings import sacred_rope
from tools.art.scenery.land import ground, trodden_path
from tools.art.scenery.lights import candle
from tools.art.scenery.weather import haze, shaft, weather

AIR, STONE, OCHRE, CLAY = "#7c948c", "#7c867c", "#7c2818", "#947454"
DEPTHS = (690, 330)  # where the passage runs to
JAMBS = (
    "-720,140! -730,-100 -690,-270! -480,-262 -372,-236! -346,-120! -356,10 -330,128! -520,146",
    "720,140! 730,-100 690,-280! 470,-270 350,-232! 318,-90 334,20! 312,124! 520,146",
)
LINTEL = "-600,-250! -560,-400! 540,-400! 600,-262! 330,-208 90,-222! -120,-204 -380,-222"


def tomb() -> Stage:
    stage = Stage(103, "#0c100f")
    c = stage.far
    c.glow(*DEPTHS, 520, "#34443e", 0.9)
    for zoom, turn in ((0.17, 3), (0.27, -3), (0.42, 2), (0.64, -2)):
        ring = c.layer(int(zoom * 100))
        with ring.at(*DEPTHS, turn, zoom):
            for outline in (*JAMBS, LINTEL):
                _boulder(ring, outline)
            if zoom > 0.6:
                sacred_rope(ring, "-350,-190 -20,-130 330,-186", 12)
        haze(ring, "#0c1412", 0.86 - zoom * 0.9)
        c.glow(*DEPTHS, 560 * zoom, SUMI, 0.5)
        c.put(ring)
    c.wash("-20,450! 470,412! 660,350! 720,350! 900,410! 1300,450! 1300,740! -20,740!", "#222a26", 1, 3, 0.5)
    c.fog(372, 22, 0.3, AIR)

    c = stage.middle
    floor = c.layer(5)
    ground(floor, "-20,440 300,430 640,420 1000,428 1300,440", "#262a25", 2)
    floor.fade((640, 470, 640, 410))
    c.put(floor)
    trodden_path(c, "690,400,160 660,470,520 640,720,1100", AIR, 0.45)
    with c.at(640, 330):
        for outline, side in zip(JAMBS, (-1, 1), strict=True):
            wall = c.layer(side + 2)
            with wall.at(640, 330):
                _boulder(wall, outline)
                _paintings(wall, side)
            weather(wall, 0.62)
            wall.dim((640 + side * 300, 300, 640 + side * 440, 300), 0.5)
            wall.glow(640 + side * 500, 290, 260, "#a8bcb0" if side < 0 else "#c4ac7c", 0.3, True)
            c.put(wall)
        _boulder(c, LINTEL, "#4c544c")
    c.wash(torn(c, "510,96 560,76 610,72 664,62", "664,62 630,88 570,98 510,96", 4), "#dcece8", 1, 2.5, 0.6)
    c.glow(586, 90, 110, "#c4dcd8", 0.4)
    for x in (300, 352, 420, 490, 670, 770, 850, 900, 972, 30, 1250):
        root(c, x, c.rng.uniform(50, 100), c.rng.uniform(110, 230), c.rng.uniform(5, 12), "#10120f")
    for x, y, zoom, turn in (
        (500, 420, 0.46, -4),
        (846, 416, 0.44, 5),
        (440, 446, 0.7, 3),
        (906, 444, 0.72, -6),
        (350, 484, 1.05, -4),
        (990, 486, 1.0, 7),
    ):
        _mourner(c, x, y, zoom, turn)
    _coffin(c, 650, 474)
    shaft(c, "540,84! 636,80! 780,480! 530,480!", "#c4dcd8", 0.56, 0.16, 60, 640)
    stage.light(640, 380, 200, 0.4)
    for x, y, zoom in ((36, 476, 0.9), (70, 486, 0.7), (420, 490, 0.6), (868, 486, 0.66), (1196, 486, 0.8)):
        skull(c, x, y, zoom, c.rng.normal(0, 30), "#8c8872")
    for x, y, height in ((1226, 480, 56), (1252, 474, 90), (486, 484, 44), (820, 476, 56)):
        candle(c, x, y, height, 0.4)
        stage.light(x, y - 30, 130, 0.8)

    c = stage.near
    for x, length, width in ((-4, 420, 26), (250, 190, 14), (1030, 210, 15), (1286, 440, 28)):
        root(c, x, -20, length, width, "#090909")
    c.wash("-20,620 120,660 360,716 900,720 1160,664 1300,620! 1300,750! -20,750!", "#090909", 1, 4, 0.3)

    stage.air((390, 80, 0.26), (470, 50, 0.24), AIR)
    stage.motes(30, "#90a89c", 2.4, (1, 12))
    return stage.finish_for_battle()


def _boulder(c: Screen, outline: str, colour: str = STONE) -> None:
    """Undressed, with axe-cut strokes and cracks that start from its edge."""
    r, edge = c.rng, even(curves(outline, True)[0], 120)
    c.form(edge + r.normal(0, 2, edge.shape), colour, 7, 0.95, 46, "#0c100e")
    for start in edge[r.integers(0, 120, 26)]:
        way = (edge.mean(0) - start) * r.uniform(0.2, 0.55) * (0.5, 1)
        cut = start + np.linspace(0.05, 1, 4)[:, None] * way + r.normal(0, 6, (4, 2))
        c.stroke(cut, r.uniform(20, 56), SUMI, 0.26, 0.68, 0.8, True)
        if r.random() < 0.4:
            c.stroke(cut + r.normal(0, 7, (4, 2)), 3.4, SUMI, 0.8, 0.3, inside=True)


def _paintings(c: Screen, side: int) -> None:
    """Coils in red earth, and the hands of whoever was walled in."""
    t = np.linspace(0, 1, 80)
    for x, y, radius, way in ((440, -140, 46, 1), (560, -120, 56, -1)) if side < 0 else ((520, -130, 62, 1),):
        turn, reach = t * 13, radius * (1 - t * 0.9)
        curl = np.c_[-np.cos(turn) * reach * way, -np.sin(turn) * reach]
        curl += np.c_[np.sin(t * 23 + x), np.cos(t * 17 + x)] * 3 + (side * x, y)
        c.stroke(curl, 16, "#5c2014", 0.6, 0.62, inside=True)
        for run in curl[c.rng.integers(18, 38, 4)]:
            c.stroke(np.array([run, run + np.array([1, c.rng.uniform(30, 80)])]), 4, "#5c2014", 0.5, 0.5, inside=True)
    for x, y in ((390, 10), (424, 56), (600, 40), (396, -90), (470, 30))[: 4 + side]:
        with c.at(side * x, y, c.rng.normal(0, 16), 0.9):
            hand = "0,6,17 0,-8,20 | -8,-10,5 -13,-30,4 | -2,-12,5 -4,-36,4 | 4,-12,5 5,-35,4 | 9,-8,5 13,-26,3 | -8,4,6 -21,-8,4"
            c.stroke(hand, 0, "#4c1810", 0.75, 0.2, inside=True)
            c.stroke("-4,8 -5,50 | 4,8 5,34", 4, "#4c1810", 0.5, 0.5, inside=True)


def _mourner(c: Screen, x: float, y: float, zoom: float, turn: float) -> None:
    """A haniwa, about 170 tall, with holes for a face."""
    with c.at(x, y, turn, zoom, x > 640):
        c.wash(disc(0, 2, 44, 0.2), SUMI, 0.7, 4)
        c.form(
            "-24,0! -21,-44! -32,-48! -19,-84 -22,-110 -12,-122! 12,-122! 23,-110 19,-84 32,-48! 21,-44! 24,0! 0,5",
            CLAY,
            2,
            1,
            14,
            "#140e0a",
        )
        c.stroke("-22,-112,11 -31,-90,10 -4,-92,7 | 22,-112,11 32,-98,9 18,-124,7", 0, "#5c402c", dry=0.2)
        c.stroke("-20,-78 0,-74 20,-78 | -30,-48 0,-43 30,-48 | 8,-74 2,-60! 10,-52! 6,-44", 2.4, alpha=0.8)
        c.fill(disc(2, -22, 6))
        c.form("-16,-160! 17,-160! 20,-138 12,-118 2,-114 -12,-120 -19,-138", CLAY, 1.6, 0.85, 9, "#140e0a")
        c.form("-28,-160! -22,-174! 24,-176! 30,-161! 0,-157", "#7c583c", 1.6, 0.9, 6, SUMI)
        c.stroke("-8,-142,5 -10,-124,2 | 11,-142,5 12,-126,2", 0, OCHRE, 0.8)
        c.fill("-14,-143! -8,-148 -2,-145! -7,-141 | 6,-145! 11,-148 17,-143! 11,-141")
        c.fill(disc(2, -126, 3.2, 1.5))
        c.splatter(0, -60, 30, 50, 1.8, SUMI, 0.5, True)


def _coffin(c: Screen, x: float, y: float) -> None:
    """Red within, and empty. The lid leans where it fell."""
    with c.at(x, y):
        c.wash(disc(10, 4, 190, 0.13), SUMI, 0.8, 6)
        c.form("-122,-66! -92,-92! 104,-92! 126,-66!", "#a4aca0", 2, 0.4, 8, SUMI)
        c.form("-104,-70! -86,-87! 98,-87! 110,-70!", OCHRE, 2, 1, 12, SUMI)
        c.form("-122,-66! 126,-66! 122,-30 120,4! 0,7 -118,4!", "#8c968a", 3, 0.95, 26, "#0c100e")
        c.stroke("-30,-66 -22,-44! -34,-30! -26,0 | -110,-50 0,-48 116,-51", 2.4, alpha=0.7, dry=0.45)
        for finger in range(4):
            c.stroke(f"{-78 + finger * 7},-68,4 {-79 + finger * 8},{-34 - finger % 3 * 6},1", 0, OCHRE, 0.9, 0.4)
        with c.at(124, -50, 40):
            c.form("-84,4! -68,-28! 70,-28! 90,4! 88,16! -84,16!", "#98a296", 3, 0.9, 14, "#0c100e")
            c.stroke("-82,4 0,3 88,4", 2.4, alpha=0.8)
            for lug in (-40, 44):
                c.form(disc(lug, -10, 10), "#98a296", 2, 1, 6, SUMI)
