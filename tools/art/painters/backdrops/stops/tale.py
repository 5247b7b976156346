"""A fork in the road, kept by stone Jizo."""

from tools.art.brush.palette import MIST, SUMI
from tools.art.brush.paths import disc
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import FAR_HILLS, valley
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.plants import lily, pampas, pine
from tools.art.scenery.stones import jizo, jizo_head


def tale() -> Stage:
    stage = valley(53)
    c = stage.far
    moon(c, 130, 170, 66)
    c.wash("10,190 110,176 200,184 330,168 250,198 120,204", "#4a545c", 0.45, 10, 2)
    mountain(c, FAR_HILLS, "#333c45", 130, 0.9, 60)
    c.fog(430, 36, 0.5)

    c = stage.middle
    ground(c, "-20,446 200,436 460,446 800,490 1300,500", "#171b21", 8)
    trodden_path(c, "130,440,14 60,476,56 36,560,90 130,660,190 230,740,300", "#aab2b2", 0.85)
    trodden_path(c, "350,446,14 400,480,56 396,560,100 320,660,190 230,740,300", "#aab2b2", 0.85)
    pine(c, "1230,520,30 1206,400,22 1240,290,18 1200,190,6", [(1160, 190, 84), (1256, 260, 50), (1110, 300, 60)])
    for x in (560, 700, 880, 1060):
        pampas(c, x, 500 + x / 30, 0.6)
    c.fog(470, 30, 0.16)
    with c.at(322, 560, 4):
        c.stroke("0,0,15 0,-290,14", 0, "#15120f", dry=0.1)
        c.stroke("3,-286,6 3,0,6", 0, "#7a6e58", 0.7, 0.6)
        for y, turn, flip in ((-258, -8, False), (-212, -5, True)):
            with c.at(0, y, turn, 1, flip):
                c.form("-24,-15! 68,-15! 88,0! 68,15! -24,15! -18,5! -26,-3!", "#7d7158", 2.4, 0.85, 9, SUMI)
                c.stroke("-20,-8 30,-9 70,-7 | -16,9 30,8 66,10", 2, alpha=0.4, dry=0.6)
    c.text(372, 300, "此岸", 26, SUMI, anchor="mm", bold=0.4)
    c.text(304, 344, "黄泉", 26, "#4a0c08", anchor="mm", bold=0.4)
    perched_crow(c, 342, 266, 0.95, True)
    for x, y, zoom, turn, headless in (
        (104, 556, 0.95, -5, False),
        (276, 572, 1.05, 5, True),
        (186, 596, 1.62, -1, False),
    ):
        jizo(c, x, y, zoom, turn, headless=headless)
    with c.at(290, 606):
        jizo_head(c, 0, 0, "#7c8385", 68)
    c.fur("70,570 130,610 220,616 330,622", (4, -20), 220, 1.6)
    for i, half in enumerate((17, 13, 10, 6)):
        c.form(disc(112 + i % 2 * 2, 622 - i * 11, half, 0.45), "#565d62", 1.4, 0.9, 4, SUMI)

    c = stage.near
    pampas(c, 16, 730, 1.3)
    pampas(c, 440, 730, 1.2)
    lily(c, 366, 650, 0.9)
    lily(c, 76, 668, 0.8)

    stage.air((420, 70, 0.4), (620, 80, 0.2))
    stage.motes(14, MIST, 3, (12, 4))
    return stage.finish_for_text()
