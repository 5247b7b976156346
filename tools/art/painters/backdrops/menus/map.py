"""The country behind pages of cards and text: low in contrast, so that they stay readable."""

from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import torii
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.plants import pampas, pine


def map() -> Stage:
    stage = Stage(21, "#1b2027")
    c = stage.far
    c.glow(1040, 120, 800, "#56626a", 0.8)
    c.glow(200, 300, 600, "#3c464e", 0.6)
    moon(c, 1090, 96, 40, "#a9a996")
    c.wash("940,112 1040,100 1130,108 1240,98 1160,120 1030,122", "#39424a", 0.7, 7, 2)
    mountain(
        c,
        "-20,230 90,170 190,210 300,130 380,190 520,230 660,180 760,110 830,170 940,220 1080,190 1200,140 1300,190",
        "#2a323b",
        150,
        0.9,
    )
    c.fog(290, 44, 0.2)

    c = stage.middle
    mountain(
        c,
        "-20,350 110,310 230,350 400,290 500,330 620,370 780,330 900,280 980,320 1100,300 1190,262 1300,300",
        "#1d232b",
        150,
        0.95,
        120,
    )
    torii(c, 1192, 266, 0.16, 0)
    c.fog(430, 44, 0.2)
    mountain(
        c, "-20,450 120,480 280,440 420,490 600,500 760,450 880,470 1040,500 1180,440 1300,460", "#161b21", 160, 1, 160
    )
    c.fog(570, 40, 0.17)

    c = stage.near
    ground(c, "-20,600 160,630 420,670 760,680 1040,650 1300,600", "#0e1014")
    pine(c, "10,680,20 34,610,15 22,560,11 52,516,4", [(64, 512, 46), (100, 570, 40), (6, 548, 30)], "#0e1014")
    for x in (1150, 1210, 1262):
        pampas(c, x, 700, 0.7, "#5c6364")

    for c in stage.planes:
        c.dim((640, -900, 640, 2400), 0.3)
    stage.air((300, 90, 0.2), (540, 90, 0.16))
    return stage.finish(0.55)
