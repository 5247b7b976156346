"""The key art, and the logo that lies over it."""

from tools.art.brush.fields import noise, step
from tools.art.brush.palette import GOFUN, MIST, ONIBI, SUMI
from tools.art.brush.paths import disc
from tools.art.brush.screen import ALL, Screen
from tools.art.figures.spirits.skeleton import skeleton
from tools.art.figures.spirits.yurei import yurei
from tools.art.modelling.hands import bone_hand
from tools.art.modelling.limbs import bone
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import torii
from tools.art.scenery.land import mountain
from tools.art.scenery.lights import flame
from tools.art.scenery.plants import branch, lily
from tools.art.scenery.seal import seal
from tools.art.scenery.stones import grave
from tools.art.sources import LOGO_FONT


def title() -> Stage:
    stage = Stage(3, "#20252d")
    c = stage.far
    c.glow(700, 320, 900, "#7d8a91", 0.9)
    c.glow(742, 300, 330, "#c9cbbd", 0.6)
    full_moon = c.layer(8)
    full_moon.wash(disc(742, 296, 168), "#e6dfc6", 1, 1.5, 0.15)
    full_moon.lay(ALL, step(-0.5, 1.4, noise(full_moon.x / 260, full_moon.y / 200, 6, True)) * 0.3, "#7d8282", True)
    full_moon.glow(620, 400, 260, "#7d8282", 0.55, True)
    c.put(full_moon)
    c.wash("300,90 560,40 900,60 1290,20 1290,-20 -10,-20 -10,130", SUMI, 0.55, 36)
    c.wash(
        "470,214 600,196 690,200 760,182 900,178 800,198 720,216 600,218 | 790,250 860,236 990,240 880,256",
        "#4a545c",
        0.5,
        9,
        2,
    )
    mountain(
        c,
        "-20,300 90,330 230,250 330,300 430,230 490,160 530,240 580,350 660,430 800,455 1000,470 1300,400",
        "#4b565f",
        190,
        0.8,
    )
    giant, bones = c.layer(), skeleton(1000)
    for part in ("arm", "near_arm", "night"):  # one hand is painted on the ridge instead
        del bones.parts[part]
    giant.spirit(bones, 1116, 340, 660, True)
    giant.lay(ALL, 0.22 + 0.6 * step(1950, 2600, giant.x + giant.y * 0.25 - 100), "#1a2027", True)
    giant.fade((1080, 290, 1100, 540))
    c.put(giant)
    mountain(
        c,
        "-20,330 70,270 130,220 190,290 270,330 360,290 420,350 470,320 540,410 640,460 800,470 1000,480 1300,420",
        "#303943",
        140,
        0.95,
        50,
    )
    c.fog(455, 44, 0.5)
    mountain(
        c,
        "-20,400 90,420 200,385 300,440 400,430 460,400 530,455 640,495 860,500 960,455 1030,430 1130,440 1200,390 1300,430",
        "#1c222a",
        130,
        1,
        110,
    )
    hand = c.layer(4)
    with hand.at(1196, 392, 0, 0.62):
        bone(hand, 250, -150, 0, -16, 30)
        bone(hand, 270, -110, 22, 12, 26)
        bone_hand(hand, 0, 0, 44, 1)
    hand.lay(ALL, 0.3 + 0.65 * step(2280, 2540, hand.x), "#1a2027", True)
    c.put(hand)
    c.fog(540, 40, 0.62)

    c = stage.middle
    mountain(
        c,
        "-20,470 100,500 260,540 420,560 560,530 660,498 760,490 860,502 960,540 1100,545 1300,500",
        "#12151a",
        330,
        1,
        0,
    )
    for x, y, z in (
        (566, 534, 0.42),
        (520, 548, 0.5),
        (470, 560, 0.36),
        (905, 524, 0.46),
        (950, 542, 0.55),
        (1010, 550, 0.42),
    ):
        grave(c, x, y, z, "#1b1f26")
    c.fur("420,562 560,532 660,500 760,492 860,504 960,542 1100,547", (5, -15), 520, 1.4, "#12151a")
    torii(c, 742, 492, 0.98, -2.5)
    for i in range(11):
        sy, sx, w = 502 + i * 9 + i * i * 1.15, 742 - i * i * 1.1 - i * 3, 56 + i * 8
        c.stroke(
            f"{sx + w},{sy} {sx},{sy + c.rng.normal(1, 1.5)} {sx - w},{sy + 1}",
            4 + i * 1.1,
            MIST,
            0.62 - i * 0.035,
            0.62,
            -0.6,
        )
    c.fog(590, 34, 0.26)
    c.spirit(yurei(400), 752, 428, 150, True)
    c.glow(640, 620, 130, MIST, 0.35)

    c = stage.near
    c.wash("-20,640 200,670 480,700 760,720 900,680 1100,630 1300,600! 1300,740! -20,740!", SUMI, 0.95, 6)
    for x, y, z in ((915, 690, 1.0), (1040, 668, 1.25), (1180, 690, 1.8)):
        grave(c, x, y, z, "#2b3038")
    c.fog(690, 26, 0.13)
    c.fur("820,730 1000,715 1290,700", (-14, -70), 260, 2.6)
    c.fur("-10,700 300,725 520,730", (16, -60), 200, 2.4)
    for x, y, z in (
        (868, 672, 0.8),
        (975, 650, 0.95),
        (1002, 688, 1.15),
        (1104, 660, 1.1),
        (1128, 700, 0.9),
        (1246, 668, 1.2),
        (452, 684, 0.8),
        (492, 700, 0.65),
    ):
        lily(c, x, y, z)
    branch(c, 420, -14, 0.5, 270, 13)

    for x, y, zoom in ((968, 560, 0.2), (500, 486, 0.14)):
        flame(stage.middle, x, y, zoom, ONIBI)
        stage.light(x, y, 600 * zoom)
    for c in stage.planes:
        c.lay(ALL, step(1150, 150, c.x + 50 * noise(c.x / 240, c.y / 240, 1, True)) * 0.56, SUMI, True)
    stage.air((490, 70, 0.45), (560, 46, 0.22))
    stage.light(1030, 196, 90, 1.4)
    stage.motes(30, ONIBI, 4, (5, -8))
    stage.logo = _logo()
    return stage.finish(0.7)


def _logo() -> Screen:
    c = Screen(1280, 720, 9, 2)
    sun = c.layer(2)
    sun.wash(disc(262, 176, 124), "#8e2418", 0.96, 2.5, 1.3)
    sun.glow(190, 260, 200, "#30080a", 0.85, True)
    for x in (200, 262, 324):
        sun.stroke(f"{x},40 {x + 2},180 {x},320", 3.4, SUMI, 0.7, 0.5, inside=True)
    for y in (134, 218):
        sun.stroke(f"120,{y} 260,{y + 2} 420,{y}", 3.4, SUMI, 0.7, 0.5, inside=True)
    c.put(sun)
    c.text(62, 172, "霊", 224, dry=0.3, halo=0.4, bold=0.8)
    c.text(240, 190, "盤", 224, dry=0.3, halo=0.4, bold=0.8)
    c.splatter(300, 250, 100, 22, 2.2, GOFUN, 0.7)
    c.text(84, 346, "Spiritboard", 78, font=LOGO_FONT, halo=0.5, bold=0.3)
    seal(c, 456, 348, 34, "封")
    return c
