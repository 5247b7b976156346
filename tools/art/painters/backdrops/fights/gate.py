"""A general's barrier: a gate of two storeys, white walls, banners and watch fires."""

from tools.art.brush.palette import EMBER, MIST, SUMI
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import palisade, post, roof
from tools.art.scenery.camp import banner, brazier
from tools.art.scenery.houses import stone_wall
from tools.art.scenery.land import mountain, trodden_path
from tools.art.scenery.weather import clouds, weather

AIR = "#9c8480"


def gate() -> Stage:
    stage = Stage(101, "#1e171a")
    c = stage.far
    c.glow(640, 240, 860, "#70403a", 0.95)
    c.glow(140, 220, 340, "#9c8c8c", 0.8)
    c.glow(1140, 220, 360, "#c07050", 0.85)
    clouds(c, 90, 110, "#1e1418", 0.75, "#c0684c")
    mountain(c, "-20,130 60,110 170,200 300,230 640,300 980,220 1120,200 1220,100 1300,120", "#382a30", 190, 0.9, 90)

    c = stage.middle
    c.wash("-20,428! 1300,428! 1300,740! -20,740!", "#262024", 1, 2, 0.4)
    for side in (-1, 1):
        with c.at(640, 0, flip=side < 0):
            _wall(c)
    _gatehouse(c)
    weather(c, 0.55)
    c.text(640, 168, "関", 40, "#b89448", anchor="mm", bold=0.4)
    c.glow(640, 340, 330, "#6c5456", 0.4)
    trodden_path(c, "640,440,280 640,520,520 640,720,900", "#b08868", 0.36)
    for side in (-1, 1):
        c.glow(640 + side * 500, 330, 200, "#b8a098", 0.3)
        banner(c, 640 + side * 300, 448, 0.98, side * 2, flip=side < 0)
        banner(c, 640 + side * 636, 462, 1.1, -side * 2, flip=side > 0)
        brazier(c, 640 + side * 378, 468, 0.8)
        stage.light(640 + side * 378, 370, 260, 1.2)

    c = stage.near
    palisade(c, -40, 250, 760, 190)
    palisade(c, 1050, 1330, 760, 190)
    c.fur("-10,706 640,770 1290,706", (10, -56), 420, 2.4)

    stage.air((230, 70, 0.3), (450, 60, 0.28), AIR)
    stage.motes(36, EMBER, 3, (16, -30), 1.5)
    return stage.finish_for_battle()


def _wall(c: Screen) -> None:
    c.form(box(200, 236, 460, 140), "#a0968e", 2, 0.6, 26, "#241c20")
    for x in (290, 610):
        c.fill(f"{x},290! {x + 11},310! {x - 11},310!")
    stone_wall(c, 200, 660, 366, 440, 25, "#625c5c")
    c.form("196,244! 204,214! 660,214! 660,244!", "#1a181e", 2, 0.6, 6, SUMI)
    for x in range(206, 660, 11):
        c.stroke(f"{x},242 {x + 1},216", 3, MIST, c.rng.uniform(0.15, 0.4), 0.4)
    c.stroke("196,213,7 660,212,7", 0, dry=0.15)


def _gatehouse(c: Screen) -> None:
    c.fill(box(420, 230, 440, 208), "#120d0e")
    for left in (530, 641):
        c.form(box(left, 262, 109, 176), "#4a2a20", 2, 0.9, 20, SUMI)
        for x in range(left + 18, left + 109, 18):
            c.stroke(f"{x},264,1.4 {x},436,1.4", 0, dry=0.3)
        for y in (290, 350, 410):
            c.stroke(f"{left},{y},8 {left + 109},{y},8", 0, dry=0.15)
            for x in range(left + 9, left + 109, 18):
                c.fill(disc(x, y, 2.2), "#8a6c3c")
    c.stroke("640,264,1 640,350,2.4 640,436,2", 0, "#e85c30", dry=0.2)
    for x in (*range(440, 516, 12), *range(768, 846, 12)):
        c.stroke(f"{x},270,3 {x},436,3", 0, "#3a2018", dry=0.3)
    for x in (424, 520, 760, 856):
        post(c, x, 240, 444, 22, "#8e2c1c")
    c.stroke("410,262,13 870,262,13", 0, "#5c1c14", dry=0.3)
    roof(c, 640, 244, 290, 50)
    c.fill(box(470, 128, 340, 66), "#1a1012")
    for x in range(474, 810, 55):
        post(c, x, 128, 194, 10, "#8e2c1c")
    c.stroke("450,176,3.4 830,176,3.4", 0, "#7d2016", dry=0.3)
    roof(c, 640, 132, 250, 78)
    c.form(box(614, 142, 52, 52), "#16141c", 2.4, 0.3, 4, ink="#8a6c3c")
