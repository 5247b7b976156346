"""Battlegrounds. The scroll hides x 288..992, so the scenery keeps to the wings, behind and around the leaders."""

from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import finish_for_battle, night_paper
from tools.art.scenery.buildings import torii
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.plants import branch, pampas, pine, willow
from tools.art.scenery.stones import grave, jizo, stone_lantern


def cemetery() -> Screen:
    c = night_paper(5)
    c.glow(130, 270, 360, "#a5adae", 0.95)
    c.glow(1140, 270, 360, "#b58468", 1)
    mountain(
        c,
        "-20,230 60,150 130,210 220,170 330,110 500,60 700,90 900,70 1020,170 1120,220 1200,150 1300,200",
        "#232830",
        150,
        0.7,
        40,
    )
    for x in (60, 104, 190, 228, 1046, 1090, 1180, 1222):
        grave(c, x, 372 + c.rng.normal(0, 6), 0.42, "#434950")
    c.fog(376, 22, 0.7, "#787f82")
    for x, y, zoom in ((22, 424, 0.95), (256, 414, 0.72), (1010, 412, 0.66), (1256, 424, 0.9)):
        grave(c, x, y, zoom, "#20242b")
    willow(c, "-20,150,13 30,104,9! 84,98,6! 130,78,4 180,84,1", 150, "#12151a", 18)
    branch(c, 1300, 190, 3.5, 170, 8)
    c.fog(424, 24, 0.34, "#5c6266")
    ground(c, "-20,428 140,446 290,420 640,430 990,418 1140,446 1300,426", "#1a1d23", 18)
    return finish_for_battle(c)


def road() -> Screen:
    c = night_paper(11, "#1a2122")
    c.glow(140, 280, 370, "#a3b0a4", 0.95)
    c.glow(1140, 280, 370, "#b09c74", 1)
    mountain(
        c,
        "-20,300 90,250 190,290 300,220 480,120 640,60 800,130 980,240 1090,280 1190,220 1300,270",
        "#2c3636",
        140,
        0.65,
        70,
    )
    c.fog(370, 44, 0.36, "#9aa69c")
    trodden_path(c, "230,350,14 170,376,70 130,420,190 150,500,320", "#b3b8a8", 0.4)
    trodden_path(c, "1050,350,14 1110,376,70 1150,420,190 1130,500,320", "#b8ac8c", 0.4)
    pine(
        c, "6,470,34 20,350,26 -2,240,22 30,150,14 80,104,5", [(110, 100, 74), (20, 150, 50), (220, 84, 50)], "#101515"
    )
    pine(c, "1284,470,34 1264,340,24 1286,240,20 1256,150,12 1220,116,4", [(1196, 112, 66), (1262, 196, 42)], "#101515")
    jizo(c, 262, 424, 0.56, 3, "#4c5554")
    ground(c, "-20,424 140,456 290,420 640,430 990,420 1140,456 1300,424", "#161c1c", 18)
    for x in (40, 226, 1012, 1236):
        pampas(c, x, 450, 0.7)
    return finish_for_battle(c)


def shrine() -> Screen:
    c = night_paper(17, "#201a1e")
    c.glow(140, 280, 370, "#aaa3a8", 0.95)
    c.glow(1140, 270, 380, "#c47a5c", 1)
    mountain(c, "-20,280 100,230 220,270 340,160 640,80 940,160 1060,260 1180,230 1300,280", "#2c252c", 150, 0.6, 120)
    far = c.layer(2)
    for x in (140, 1140):
        torii(far, x, 400, 0.56, 0, "#6a2018")
    far.fade((0, 250, 0, 440))
    far.px *= 0.4
    c.put(far)
    c.fog(380, 50, 0.3, "#a0949a")
    torii(c, 136, 440, 1.3, -1, "#6a1c14")
    torii(c, 1144, 440, 1.3, 1.5, "#6a1c14")
    c.fog(250, 220, 0.2, "#4c4048")
    c.glow(140, 270, 220, "#aaa3a8", 0.5)
    c.glow(1140, 270, 220, "#c48a6c", 0.5)
    for x in (44, 1238):
        stone_lantern(c, x, 436, 0.62)
    ground(c, "-20,436 140,450 290,434 990,434 1140,450 1300,436", "#1a161a", 10)
    c.fog(430, 24, 0.14, "#a0949a")
    return finish_for_battle(c)
