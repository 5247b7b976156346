"""A fork in the road, kept by six stone Jizo and one more."""

from tools.art.brush.palette import GOFUN, GOLD, MIST, SUMI
from tools.art.brush.paths import disc
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.painters.backdrops.stops._valley import FAR_HILLS, valley
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.plants import lily, pampas, pine
from tools.art.scenery.stones import jizo

ROW = (
    (64, 504, 0.7, -3),
    (106, 512, 0.76, 2),
    (151, 521, 0.8, -2),
    (199, 531, 0.9, 1),
    (252, 543, 0.94, -4),
    (311, 556, 1.04, 2),
)


def tale() -> Stage:
    stage = valley(53)
    c = stage.far
    moon(c, 120, 170, 66)
    c.wash("10,190 110,176 200,184 330,168 250,198 120,204", "#4a545c", 0.45, 10, 2)
    mountain(c, FAR_HILLS, "#333c45", 130, 0.9, 60)
    c.fog(430, 36, 0.5)

    c = stage.middle
    ground(c, "-20,446 200,436 460,446 800,490 1300,500", "#171b21", 8)
    trodden_path(c, "20,530,90 120,590,200 240,660,300 300,740,380", "#aab2b2", 0.7)
    trodden_path(c, "430,446,14 480,490,50 490,570,90 420,670,190 300,740,300", "#aab2b2", 0.5)
    pine(c, "1230,520,30 1206,400,22 1240,290,18 1200,190,6", [(1160, 190, 84), (1256, 260, 50), (1110, 300, 60)])
    for x in (560, 700, 880, 1060):
        pampas(c, x, 500 + x / 30, 0.6)
    c.fog(470, 30, 0.16)
    with c.at(262, 510, 4):
        c.stroke("0,0,15 0,-290,14", 0, "#15120f", dry=0.1)
        c.stroke("3,-286,6 3,0,6", 0, "#7a6e58", 0.7, 0.6)
        for y, turn, flip in ((-258, -8, False), (-212, -5, True)):
            with c.at(0, y, turn, 1, flip):
                c.form("-24,-15! 68,-15! 88,0! 68,15! -24,15! -18,5! -26,-3!", "#7d7158", 2.4, 0.85, 9, SUMI)
                c.stroke("-20,-8 30,-9 70,-7 | -16,9 30,8 66,10", 2, alpha=0.4, dry=0.6)
    c.text(312, 250, "此岸", 26, SUMI, anchor="mm", bold=0.4)
    c.text(244, 298, "黄泉", 26, "#4a0c08", anchor="mm", bold=0.4)
    perched_crow(c, 282, 216, 0.95, True)
    for x, y, zoom, turn in ROW:
        jizo(c, x, y, zoom, turn, "#949a9a")
    c.fur("30,514 150,534 300,570", (4, -14), 160, 1.4)
    _seventh(c)
    stage.light(374, 596, 110, 0.5)

    c = stage.near
    pampas(c, 16, 730, 1.3)
    pampas(c, 500, 740, 1.1)
    lily(c, 170, 676, 0.9)
    lily(c, 76, 668, 0.8)

    stage.air((420, 70, 0.4), (660, 60, 0.16))
    stage.motes(14, MIST, 3, (12, 4))
    return stage.finish_for_text()


def _seventh(c: Screen) -> None:
    """It stands a step out of line. Its bib drips, and its eyes are not quite shut."""
    with c.at(404, 590, 2, 1.6):
        c.wash("-56,20 -30,10 40,10 58,18 30,24 36,34 -10,38 -40,30", "#0c1016", 0.85, 3)
        c.stroke("6,15 28,14 50,16 | 4,21 16,20 28,21 | -24,32 0,31 26,32", 1.6, GOFUN, 0.6, 0.4)
        jizo(c, 0, 0, 1, stone="#b4b8b2")
        c.stroke("-34,-11 0,-12 37,-12", 3, MIST, 0.6, 0.5)
        c.wash("-22,-84 0,-80 22,-86 22,-74 0,-62 -22,-74", "#2c0606", 0.7, 2)
        for x, top, foot in ((-17, -72, -24), (-9, -66, -12), (8, -66, -34), (16, -72, -14)):
            c.stroke(f"{x},{top},5 {x + 1},{(top + foot) / 2},3 {x},{foot},3.6", 0, "#14181e", 0.7, 0.1)
            c.stroke(f"{x + 1},{top},0.4 {x + 1.6},{top + 12},0.7 {x + 1.4},{top + 17},1.8", 0, GOFUN, 0.6, 0)
        c.stroke("12,-96 15,-87 14,-78 | -4,-93 -3,-85 -5,-77", 1, GOFUN, 0.5, 0.3)
        for x in (-7, 10):
            c.fill(disc(x, -119, 3.6, 0.45))
            c.fill(disc(x - 0.6, -119, 0.8), GOFUN)
        c.form("-40,8! 2,8! -3,19 -12,25! -26,25! -35,19", "#70523a", 1.4, 0.8, 6, SUMI)
        c.fill(disc(-19, 8, 21, 0.22))
        for x, y in (
            *c.rng.uniform((-30, 1), (-8, 5), (7, 2)),
            *c.rng.uniform((-35, 6), (-3, 9), (9, 2)),
            (8, 25),
            (-46, 27),
        ):
            c.form(disc(x, y, 4, 0.6), "#d4b468", 0.6, 0.4, 2, SUMI)
            c.fill(disc(x, y, 0.9))
        c.glow(-19, 4, 30, GOLD, 0.25)
