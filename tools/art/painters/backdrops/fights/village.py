"""A mountain village at dusk: steep thatch, shut doors, and pinwheels where the children should be."""

import numpy as np

from tools.art.brush.palette import EMBER, SUMI
from tools.art.brush.paths import box, curves, disc, even
from tools.art.brush.screen import Screen
from tools.art.brush.torn import torn
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.crow import flying_crow, perched_crow
from tools.art.scenery.houses import watchtower
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.lights import paper_lantern
from tools.art.scenery.plants import branch, cedar, pampas
from tools.art.scenery.stones import jizo
from tools.art.scenery.weather import clouds, haze, weather

AIR, TIMBER = "#b08c7c", "#181214"
# Far to near: how much air lies before the row, and its houses as x, y, zoom, lean and whether a lamp burns.
ROWS = (
    (0.55, ((520, 352, 0.2, 2, False), (585, 360, 0.15, -2, False), (800, 352, 0.22, -3, True))),
    (0.3, ((440, 388, 0.44, 3, False), (872, 384, 0.38, -2, False))),
    (0.04, ((170, 462, 1.06, 2.5, True), (1150, 452, 0.9, -5, False))),
)


def village() -> Stage:
    stage = Stage(89, "#272030")
    c = stage.far
    c.glow(640, 280, 980, "#8c6068", 0.95)
    c.glow(680, 250, 480, "#d08c58", 0.85)
    moon(c, 690, 226, 58, "#f0a068", "#c84c2c")
    clouds(c, 130, 80, "#2e2436", 0.65, "#d88c5c")
    mountain(c, "-20,110 150,90 340,170 480,190 640,272 780,230 900,150 1040,160 1300,80", "#5c4654", 150, 0.9)
    mountain(c, "-20,200 300,226 520,290 660,322 800,280 1000,220 1300,190", "#3c2e3c", 110, 0.95, 200)
    watchtower(c, 764, 350, 0.5, "#2c222c")
    for x, y, zoom in ((590, 170, 0.3), (550, 196, 0.22), (626, 148, 0.2)):
        flying_crow(c, x, y, zoom, "#201822")
    c.fog(342, 26, 0.7, AIR)

    c = stage.middle
    ground(c, "-20,350 400,346 660,358 900,346 1300,350", "#382c30", 5)
    c.fog(362, 16, 0.4, AIR)
    trodden_path(c, "680,358,30 640,384,110 690,430,260 620,520,520 600,720,900", "#e0a474", 0.62)
    for air, houses in ROWS:
        row = c.layer(int(air * 100))
        for x, y, zoom, lean, lit in houses:
            if zoom < 0.5:
                cedar(row, x + (x - 640) * 0.34, y, 430 * zoom, "#201a22")
            with row.at(x, y, lean, zoom, x > 640):
                _house(row, lit)
        weather(row, 0.55)
        haze(row, "#96706a", air)
        c.put(row)
    _boundary(c)
    jizo(c, 366, 486, 0.5, -3, "#8c7c74")
    for x, y, zoom in (
        (420, 496, 0.9),
        (462, 480, 0.7),
        (520, 440, 0.5),
        (560, 412, 0.36),
        (800, 432, 0.44),
        (846, 470, 0.7),
        (900, 494, 0.95),
        (322, 506, 0.8),
    ):
        _pinwheel(c, x, y, zoom)
    c.stroke("290,356,1.4 290,378,1.4", 0, dry=0)
    paper_lantern(c, 290, 396, 0.44, "#c8442a", "#e8703a")
    stage.light(290, 396, 140)
    for x in (140, 1140):
        c.glow(x, 320, 220, "#b09484", 0.26)
        stage.light(x, 330, 190, 0.45)

    c = stage.near
    c.fur("-10,706 640,770 1290,706", (10, -56), 420, 2.4)
    pampas(c, 30, 730, 1.3, "#a88870")
    pampas(c, 1240, 740, 1.4, "#a88870")
    branch(c, 1310, 40, 2.9, 300, 11)

    stage.air((330, 60, 0.36), (440, 60, 0.22), AIR)
    stage.motes(14, "#d8a070", 3, (10, -5))
    return stage.finish_for_battle()


def _house(c: Screen, lit: bool) -> None:
    """A roof like praying hands, about 330 tall. Its gable faces us and its flank runs away to the right."""
    r = c.rng
    c.wash("-200,-6 0,-20 230,-26 250,0 60,26 -190,24", SUMI, 0.6, 8)
    c.form("84,2! 84,-110! 190,-100! 192,-20!", "#2c2020", 2, 0.8, 14, SUMI)
    c.form("-166,0! -160,-110! -40,-300! 84,-110! 86,2!", "#7c6656", 2, 0.7, 30, "#1c1418")
    for x in np.arange(-156, 84, 11):
        c.stroke(f"{x},{-290 + abs(x + 40) * 1.55} {x + r.normal(0, 1.5)},-4", r.uniform(1.5, 6), TIMBER, 0.5, 0.55)
    for x, y, w, h in ((-60, -232, 38, 30), (-96, -170, 46, 38), (-28, -170, 46, 38), (-144, -84, 84, 52)):
        burning = lit and r.random() < 0.6
        c.form(box(x, y, w, h), "#e0a458" if burning else "#988880", 2, 0.55, 9, "#2a1410")
        if burning:
            c.glow(x + w / 2, y + h / 2, w * 1.1, EMBER, 0.3)
        for bar in np.arange(x + 9, x + w - 3, 10):
            c.stroke(f"{bar},{y},1.3 {bar},{y + h},1.3", 0, TIMBER, 0.8, 0.2)
        c.stroke(f"{x},{y + h / 2},1.3 {x + w},{y + h / 2},1.3", 0, TIMBER, 0.8, 0.2)
        c.wash(disc(x + r.uniform(0.2, 0.8) * w, y + h * 0.72, 3.4, 1.6), TIMBER, 0.7, 1.5)
    c.wash("-40,-300! 84,-110! -160,-110!", SUMI, 0.7, 4, grade=(-40, -290, -40, -150))
    c.form(box(-24, -88, 70, 88), "#241a1a", 2, 0.6, 10, SUMI)
    c.stroke("-32,-76,8 54,-24,8 | -30,-20,7 52,-70,8", 0, "#8c7458", dry=0.3)
    c.stroke("4,-92,9 5,-62,8 | 22,-90,8 20,-68,8", 0, "#d8ccb0", dry=0.1)
    beams = "-160,-104,9 -40,-98,10 86,-104,9 | -116,-184,7 36,-186,7 | -162,-106,9 -167,2,10 | 84,-106,9 86,4,10 | -42,-100,7 -42,2,8"
    c.stroke(beams, 0, TIMBER, dry=0.25)
    c.form("-40,-330! 40,-304 116,-296! 160,-190 222,-88! 160,-82 104,-88! 30,-200", "#70563e", 0, 0.7, 26, "#181014")
    flank = "-40,-328 34,-200 104,-86 | 40,-304 100,-190 160,-80 | 116,-296 162,-188 222,-86"
    c.hair(flank, 160, 2.6, TIMBER, 0.6, 4, 0.4)
    c.hair(flank, 200, 1.6, "#d8a068", 0.5, 4, 0.3)
    for x, y in r.uniform((60, -250), (110, -150), (4, 2)):
        c.stroke(f"{x},{y} {x + 22},{y + 44} {x + 50},{y + 90}", 24, "#1c2014", 0.5, 0.62)
    if not lit:
        c.fill(torn(c, "66,-250 104,-262 134,-196 96,-170", "96,-170 66,-250", 5), "#100c0e")
        c.stroke("74,-262 112,-166 | 92,-268 128,-182 | 70,-222 130,-232", 4, "#7c6448")
    for verge in ("-40,-326 -108,-200 -192,-92", "-40,-326 26,-200 102,-92"):
        p = even(curves(verge)[0], 30)
        c.stroke(np.c_[p + np.array([0, 14]), np.full(30, 30)], 0, SUMI, 0.7, 0.3)
        c.stroke(np.c_[p, np.linspace(22, 32, 30)], 0, "#4c3a2e", dry=0.12)
        c.fur(p, (np.sign(p[-1, 0]) * 8, 24), 170, 1.8, TIMBER, 0.8)
        c.fur(p - (0, 8), (np.sign(p[-1, 0]) * 12, 16), 150, 1.3, "#b88c60", 0.7)
    c.fur("104,-90 160,-84 222,-90", (4, 20), 160, 1.8, TIMBER)
    c.stroke("-52,-334,14 40,-306,16 124,-298,10", 0, TIMBER, dry=0.3)
    c.fur("-40,-336 40,-310 116,-302", (5, -18), 40, 1.3, TIMBER)
    c.fur("-190,8 -40,10 90,10 200,-14", (4, -22), 220, 1.6, TIMBER)


def _boundary(c: Screen) -> None:
    """The rope that keeps sickness out, hung with small straw dolls."""
    c.stroke("396,476,11 388,300,8 400,128,6 | 940,476,11 950,320,8 934,150,6", 0, TIMBER, dry=0.25)
    rope = even(curves("398,146 530,186 680,196 820,186 936,164")[0], 40)
    c.stroke(np.c_[rope, np.full(40, 5)], 0, TIMBER, dry=0.2)
    c.fur(rope, (2, 14), 110, 1.2, TIMBER)
    for x, y in rope[[4, 9, 13, 19, 23, 30, 35]]:
        drop = c.rng.uniform(10, 34)
        c.stroke(f"{x},{y},1 {x},{y + drop},1", 0, TIMBER, dry=0)
        with c.at(x, y + drop, c.rng.normal(0, 8), c.rng.uniform(0.8, 1.1)):
            c.fill(disc(1, 3, 4.6), TIMBER)
            c.stroke("0,6,6 0,24,8 | -12,16,3 0,11,5 12,15,3 | -2,22,5 -6,40,4 | 2,22,5 5,39,4", 0, TIMBER, dry=0.35)
            c.stroke("-4,19,2.6 4,19,2.6", 0, "#c8442a", dry=0)
    perched_crow(c, 400, 130, 0.6)


def _pinwheel(c: Screen, x: float, y: float, zoom: float) -> None:
    with c.at(x, y, c.rng.normal(0, 9), zoom):
        c.stroke("0,0,2.4 0,-58,1.8", 0, TIMBER, dry=0.1)
        for blade, turn in enumerate(np.arange(4) * 90 + c.rng.uniform(0, 90)):
            with c.at(0, -58, turn):
                c.form("0,0! 2,-20! 10,-12 10,-4", "#d8c8b0" if blade == 1 else "#d04428", 0.8, 0.5, 4, SUMI)
        c.fill(disc(0, -58, 2))
