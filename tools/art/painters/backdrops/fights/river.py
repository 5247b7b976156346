"""The last crossing: a long bridge, an empty ferry, and lanterns going downstream."""

from tools.art.brush.palette import GOFUN
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.houses import arched_bridge
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.plants import reeds, willow
from tools.art.scenery.stones import cairn
from tools.art.scenery.water import floating_lantern, reflect, ripples, skiff
from tools.art.scenery.weather import clouds

WATERLINE = 352


def river() -> Stage:
    stage = Stage(23, "#161f2a")
    c = stage.far
    c.glow(640, 320, 760, "#587488", 0.9)
    c.glow(140, 280, 380, "#94b0bc", 0.9)
    c.glow(1130, 260, 380, "#9cb0b4", 0.9)
    moon(c, 1040, 168, 46, "#dcdccc")
    clouds(c, 130, 80, "#202c3a", 0.6, "#a4b4b8")
    mountain(
        c,
        "-20,220 70,170 150,230 280,260 400,210 470,250 640,310 800,270 900,290 1060,270 1200,190 1300,230",
        "#364a5a",
        130,
        0.85,
    )
    mountain(c, "-20,300 140,310 330,334 640,346 900,336 1120,314 1300,290", "#243442", 70, 0.95, 160)
    reflect(c, WATERLINE, 0.9)
    c.dim((640, 760, 640, 300), 0.55, "#101a24")
    c.fog(WATERLINE, 14, 0.55, "#9ab0ba")
    ripples(c, 0, 1280, WATERLINE + 8, 640, 110, "#b0c4cc")
    ripples(c, 1020, 1060, 470, 600, 20, GOFUN)

    c = stage.middle
    arched_bridge(c, 220, 1060, 384, 104, "#18222c")
    reflect(c, 384, 0.5)
    c.fog(380, 16, 0.3, "#9ab0ba")
    ground(c, "-20,384 120,376 230,374 300,392 250,420 300,470 380,560 330,740", "#202c36", 10)
    ground(c, "960,740 910,570 990,480 1030,424 984,394 1050,374 1170,378 1300,386", "#202c36", 10)
    for x in (140, 1140):
        c.glow(x, 420, 170, "#7c94a0", 0.5)
    skiff(c, 800, 470, 0.8)
    for x, y, zoom in (
        (470, 412, 0.4),
        (560, 402, 0.3),
        (690, 408, 0.34),
        (420, 470, 0.66),
        (600, 446, 0.52),
        (540, 540, 0.95),
        (760, 580, 1.1),
        (312, 424, 0.46),
        (966, 432, 0.5),
    ):
        floating_lantern(c, x, y, zoom)
        stage.light(x, y - 8 * zoom, 110 * zoom)
    for x, y, zoom in ((40, 452, 0.95), (250, 446, 0.7), (1030, 452, 0.7), (1240, 456, 1)):
        cairn(c, x, y, zoom)
    for x in (10, 228, 1064, 1262):
        reeds(c, x, 404, 0.62, "#1a2630")

    c = stage.near
    willow(c, "-30,150,20 30,84,14! 110,66,9! 190,40,6 290,44,1", 190, "#0b1016", 28)
    for x, y, zoom in (
        (0, 730, 2.1),
        (110, 750, 1.4),
        (290, 760, 1.1),
        (1000, 760, 1.1),
        (1160, 750, 1.4),
        (1262, 730, 2.2),
    ):
        reeds(c, x, y, zoom, "#090d12")

    stage.air((340, 60, 0.45), (430, 60, 0.26), "#94aab6")
    stage.motes(26, "#c8dc8c", 4.5, (5, -3))
    return stage.finish_for_battle()
