"""A ruined house. The moon is behind the paper screens, and so is something else."""

import numpy as np

from tools.art.brush.fields import blur
from tools.art.brush.palette import EMBER, ONIBI, SUMI
from tools.art.brush.paths import box
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import post
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.plants import bamboo_leaves, branch, pampas
from tools.art.scenery.stones import stone_lantern
from tools.art.scenery.weather import weather

LINTEL, SILL, PANEL = 118, 436, 160


def interior() -> Stage:
    stage = Stage(97, "#1a2026")
    c = stage.far
    c.glow(640, 260, 620, "#647884", 0.95)
    moon(c, 590, 200, 30, "#b4bab0")
    mountain(c, "-20,330 300,300 520,270 680,320 900,280 1300,320", "#34424c", 110, 0.9, 120)
    c.fog(370, 40, 0.5)
    ground(c, "-20,400 640,392 1300,400", "#1e272e", 20)
    stone_lantern(c, 560, 408, 0.5, ONIBI, "#28323a")
    branch(c, 470, 190, -0.1, 190, 5)
    pampas(c, 740, 420, 0.6)

    c = stage.middle
    for left in (0, 160, 320, 800, 960, 1120):
        _screen(c, left, "#b09c7c" if left > 640 else "#98a4a8")
    c.fill(box(-10, -10, 1300, LINTEL + 10), "#34302c")
    for x in range(8, 1280, 12):
        c.stroke(f"{x},70,3 {x},{LINTEL},3", 0, dry=0.2)
    _mats(c)
    _fallen_screen(c)
    for y, width in ((62, 22), (LINTEL, 18), (SILL, 10)):
        c.stroke(f"-30,{y},{width} 640,{y + 3},{width} 1310,{y},{width}", 0, "#16110f", dry=0.12)
        c.stroke(f"-30,{y + 3},3 640,{y + 6},3 1310,{y + 3},3", 0, "#6a5640", 0.6, 0.6)
    for x in (0, 320, 480, 800, 960, 1280):
        post(c, x, 0, SILL + 8, 20 if x % 320 == 0 else 12)
    weather(c, 0.55)
    c.wash("480,440! 800,440! 760,620! 280,620!", "#8ca0a8", 0.3, 8, grade=(600, 440, 560, 680))
    for x in c.rng.uniform(300, 980, 12):
        c.fur(f"{x},490 {x + 14},{c.rng.uniform(484, 496)}", (3, -26), 14, 1.5, "#10140f")
    _floor_lamp(c, 1014, 470)

    c = stage.near
    c.stroke("-30,30,44 640,8,36 1310,34,44 | 1310,150,26 1160,20,26 | -30,170,26 110,20,26", 0, "#0b0a0b", dry=0.16)
    _cobweb(c, 26, 100, False)
    _cobweb(c, 1256, 96, True)
    c.stroke("-20,600,30 200,690,26 380,760,22 | 1300,620,24 1100,700,22 1000,750,20", 0, "#0b0a0b", dry=0.3)

    stage.air((360, 80, 0.45), (470, 50, 0.14))
    stage.light(1014, 410, 300, 1.1)
    stage.light(560, 356, 70)
    stage.motes(34, "#a0a498", 2.4, (3, 4))
    return stage.finish_for_battle()


def _screen(c: Screen, left: int, paper: str) -> None:
    sheet = c.layer(left)
    r, columns, rows = sheet.rng, np.linspace(left, left + PANEL, 5), np.linspace(LINTEL, SILL - 56, 8)
    sheet.fill(box(left, LINTEL, PANEL, SILL - LINTEL), paper)
    sheet.glow(left + 80, 280, 260, SUMI, 0.7 if 300 < left < 900 else 0.12, True)
    shadow = sheet.layer(left + 1)
    bamboo_leaves(shadow, left - 10, r.uniform(140, 190), 1.2)
    if left == 160:
        _woman(shadow, left + 96)
    sheet.px[..., :3] *= 1 - 0.5 * blur(shadow.px[..., 3], 2)[..., None]
    if left == 960:
        for x, y in ((1016, 200), (1050, 250), (1004, 300)):
            _handprint(sheet, x, y)
    for _ in range(8):
        x, y = columns[r.integers(4)], rows[r.integers(7)]
        if min(abs(x + 20 - 140), abs(x + 20 - 1140)) > 70:
            turns = np.sort(r.uniform(0, 2 * np.pi, 13))
            rip = np.c_[np.cos(turns), np.sin(turns) * 1.5] * r.uniform(4, 26, (13, 1))
            sheet.fill(np.clip(rip, -18, 18) + np.array([x + 20, y + 19]), "#14181c", 0.92)
    for x in columns:
        sheet.stroke(f"{x},{LINTEL},2.6 {x + r.normal(0, 1)},{SILL},2.6", 0, "#221a16", 0.8, 0.3)
    for y in rows:
        sheet.stroke(f"{left},{y},2.2 {left + PANEL},{y + r.normal(0, 1.2)},2.2", 0, "#221a16", 0.8, 0.3)
    sheet.form(box(left, SILL - 56, PANEL, 56), "#4a3a2c", 3, 0.8, 12, SUMI)
    sheet.stroke(f"{left},{LINTEL},6 {left},{SILL},6", 0, "#16110f", dry=0.2)
    c.put(sheet)


def _woman(c: Screen, x: float) -> None:
    c.wash(
        f"{x},168 {x - 20},186 {x - 22},222 {x - 42},250 {x - 46},390! {x + 44},390! {x + 38},250 {x + 22},220 {x + 22},184",
        SUMI,
        1,
        3,
        0.3,
    )
    c.hair(f"{x},168 {x - 30},200 {x - 40},290 | {x},168 {x + 30},200 {x + 34},280", 60, 2)


def _handprint(c: Screen, x: float, y: float) -> None:
    with c.at(x, y, c.rng.normal(0, 14), 0.66):
        c.stroke("0,-4,19 0,10,16 | -8,4,6 -20,-6,3.4 | -3,14,2.6 -3,52,1 | 4,14,2 4,36,1", 0, "#4a0e0c", 0.85, 0.3)
        c.stroke(
            "-7,-8,5 -12,-34,3.4 | -2,-9,5 -3,-40,3.4 | 3,-9,5 6,-37,3.4 | 8,-6,4.4 15,-26,3", 0, "#4a0e0c", 0.85, 0.3
        )


def _fallen_screen(c: Screen) -> None:
    """It leans across the doorway, with its paper gone."""
    with c.at(742, SILL + 6, -13):
        for x in (0, 38, 76):
            c.stroke(f"{x},0,{3 if x else 6} {x},{-300 + x},{2 if x else 5}", 0, "#16110f", dry=0.25)
        for y in range(-290, 0, 40):
            c.stroke(f"0,{y},2.6 {c.rng.uniform(30, 80)},{y + c.rng.normal(0, 3)},2", 0, "#16110f", dry=0.25)


def _mats(c: Screen) -> None:
    def spot(across: float, y: float) -> tuple[float, float]:
        return 640 + across * (y - 180) / (SILL - 180), y

    c.fill(box(-10, SILL, 1300, 300), "#0e0d0c")
    for row, (top, foot) in enumerate(((SILL, 486), (486, 566), (566, 730))):
        for left in np.arange(-800, 800, 320) + row % 2 * 160:
            mat = np.array(
                [
                    spot(left + 2, top + 2),
                    spot(left + 318, top + 2),
                    spot(left + 318, foot - 2),
                    spot(left + 2, foot - 2),
                ]
            )
            c.form(mat, "#54503a", 3, c.rng.uniform(0.5, 1.1), 14, SUMI)
            c.hair([mat[:2], mat[:1:-1]], 40, 1, SUMI, 0.4, 0.5, 0.8)


def _floor_lamp(c: Screen, x: float, y: float) -> None:
    with c.at(x, y, 2):
        c.glow(0, -56, 170, EMBER, 0.42)
        c.form("-21,-30! -19,-96! 19,-96! 21,-30!", "#dca45c", 1.4, 0.6, 9, "#3a180c")
        c.glow(0, -52, 30, "#fff4d4", 1.1)
        c.stroke(
            "-19,-102,3 -23,2,3.4 | 19,-102,3 23,2,3.4 | -21,-96,3 21,-96,3 | -22,-30,3 22,-30,3 | -24,-4,6 24,-4,6 | -20,-72,1 20,-72,1",
            0,
            dry=0.1,
        )


def _cobweb(c: Screen, x: float, y: float, flip: bool) -> None:
    with c.at(x, y, flip=flip):
        turns = np.radians((-30, -4, 22, 50, 78, 104))
        spokes = np.c_[np.cos(turns), np.sin(turns)]
        for spoke in spokes:
            c.stroke(np.c_[np.array([(0, 0), spoke * 120]), (0.8, 0.5)], 0, "#c4c8c4", 0.6, 0)
        for reach in range(22, 104, 15):
            for a, b in zip(spokes * reach, spokes[1:] * reach, strict=False):
                sag = (a + b) * 0.45
                c.stroke(
                    f"{a[0]},{a[1]},0.7 {sag[0]},{sag[1]},0.7 {b[0]},{b[1]},0.7",
                    0,
                    "#c4c8c4",
                    c.rng.uniform(0.1, 0.6),
                    0,
                )
