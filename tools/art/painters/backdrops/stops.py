"""The places between battles. Each keeps its subject in the left third."""

import numpy as np

from tools.art.brush.palette import BLOOD, BONE, GOFUN, GOLD, LACQUER, ONIBI, RUST, SHU, SLATE, SUMI, WASHI
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen
from tools.art.brush.torn import torn
from tools.art.figures.spirits.fox import fox
from tools.art.figures.spirits.yurei import yurei
from tools.art.painters.backdrops.stage import finish_for_text, night_paper
from tools.art.scenery.buildings import palisade, post, roof, sacred_rope
from tools.art.scenery.crow import perched_crow
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.lights import camp_fire, flame, paper_lantern
from tools.art.scenery.plants import bamboo, bamboo_leaves, branch, lily, pampas, pine, willow
from tools.art.scenery.stones import grave, jizo, jizo_head

FAR_HILLS = "-20,380 90,330 210,380 330,350 480,400 640,330 760,260 860,330 1000,370 1150,300 1300,350"


def _valley(seed: int, light: str = "#7d8a91") -> Screen:
    c = night_paper(seed)
    c.glow(220, 300, 620, light, 0.9)
    c.glow(900, 330, 700, "#59646c", 0.6)
    return c


def graveyard() -> Screen:
    c = _valley(31)
    moon(c, 250, 220, 104)
    mountain(c, FAR_HILLS, "#333c45", 150, 0.9, 60)
    c.fog(450, 44, 0.5)
    ground(c, "-20,470 140,450 300,466 480,510 800,540 1300,520", "#1b2027", 10)
    for x, y, zoom in (
        (80, 462, 0.5),
        (150, 456, 0.42),
        (290, 470, 0.5),
        (350, 484, 0.6),
        (420, 500, 0.46),
        (500, 516, 0.4),
    ):
        grave(c, x, y, zoom, "#262c34")
    c.stroke("-6,640,64 30,430,42! 2,300,36! 26,170,26! 20,90,16! 60,-10,9", 0, dry=0.25)
    willow(c, "24,176,20 84,104,14! 150,88,10! 206,52,7! 300,60,2", 230, strands=34)
    c.fog(520, 40, 0.5)
    c.spirit(yurei(500), 352, 410, 210, True)
    ground(c, "-20,600 160,590 340,616 560,660 1300,680", "#0f1116")
    grave(c, 60, 622, 1.3, "#3c434b")
    with c.at(176, 640, -3, 1):
        for x, turn in ((52, 4), (-52, -5), (-66, -11)):
            with c.at(x, 0, turn):
                c.stroke(
                    "0,0,14 0,-226,14! 0,-234,6! 0,-243,15! 0,-252,6! 0,-260,13! 0,-278,1",
                    0,
                    "#4c4436",
                    dry=0.3,
                    side=0.4,
                )
                c.hair("-3,-216 -3,-90 | 3,-216 3,-90", 5, 1.6, stray=1)
        c.form(
            "-42,-50! -39,-224! 0,-234 39,-224! 42,-50! | -60,-22! -58,-54! 58,-53! 61,-22! | -80,18! -78,-24! 79,-25! 82,18!",
            "#646c72",
            3.5,
            1,
            26,
            "#0e1014",
        )
        c.stroke("30,-220 32,-140 33,-60", 14, "#b4bcbc", 0.45, 0.7)
        c.stroke("-20,-230 -14,-204! -26,-190! -22,-166", 2.4, dry=0.1)
        c.wash("-44,-110 -20,-84 10,-60 60,-40 20,-20 -60,-20", "#161e1a", 0.6, 12, 2, inside=True)
    for i, glyph in enumerate("無縁"):
        c.text(171 + i * 3, 456 + i * 54, glyph, 52, "#101217", anchor="mm", bold=0.7)
    perched_crow(c, 166, 408, 1.1)
    grave(c, 372, 664, 1.05, "#343a42")
    c.fog(670, 30, 0.14)
    c.fur("-10,712 300,716 600,730", (12, -62), 300, 2.4)
    for x, y, zoom in ((100, 640, 1.15), (138, 676, 0.9), (292, 646, 1.2), (322, 684, 0.85), (36, 680, 0.9)):
        lily(c, x, y, zoom)
    flame(c, 72, 350, 0.2, ONIBI)
    return finish_for_text(c)


def hunt() -> Screen:
    c = night_paper(37, "#161e1e")
    c.glow(240, 330, 560, "#8fa89a", 1)
    c.glow(250, 380, 230, "#cfd8c0", 0.6)
    for colour, width, foot, count in (("#4d625a", 6, 520, 46), ("#2b3a37", 11, 570, 26)):
        grove = c.layer(count)
        for x in np.linspace(-10, 1280, count) + c.rng.normal(0, 12, count):
            bamboo(grove, x, foot, width * c.rng.uniform(0.7, 1.2), c.rng.normal(0, 2.6), colour)
            bamboo_leaves(grove, x, c.rng.uniform(10, 250), width / 16 + 0.1, colour, c.rng.random() < 0.5)
        grove.fade((0, foot - 240, 0, foot))
        c.put(grove)
        c.fog(foot - 30, 60, 0.3, "#8fa398")
    ground(c, "-20,590 140,572 320,580 520,620 1300,640", "#111817")
    c.spirit(fox(700), 226, 466, 290)
    c.fog(600, 24, 0.3, "#8fa398")
    for x, width, lean in ((20, 30, 2), (78, 19, -2.5), (408, 24, 3), (470, 16, -1), (1220, 28, -2)):
        bamboo(c, x, 730, width, lean, "#0b100f", 0.4)
    for x, y, zoom, flip in (
        (40, 110, 1.3, False),
        (60, 240, 1, False),
        (436, 150, 1.3, True),
        (430, 50, 1.1, True),
        (130, 20, 1.2, False),
        (10, 610, 1.2, False),
    ):
        bamboo_leaves(c, x, y, zoom, "#0b100f", flip)
    c.fur("-10,716 300,720 600,730", (12, -66), 300, 2.6)
    for x, y in ((150, 630), (186, 648), (172, 674), (214, 694)):
        c.splatter(x, y, 12, 12, 5, BLOOD)
    flame(c, 350, 330, 0.2, ONIBI)
    flame(c, 122, 310, 0.14, ONIBI)
    return finish_for_text(c, "#0c1112")


def police() -> Screen:
    c = _valley(41)
    mountain(
        c,
        "-20,190 70,120 170,190 280,230 380,150 470,230 640,330 800,280 1000,370 1150,300 1300,350",
        "#2e363f",
        220,
        0.95,
        90,
    )
    c.fog(480, 80, 0.55)
    ground(c, "-20,560 220,556 520,566 1300,590", "#14171c", 8)
    c.glow(220, 490, 170, "#d9a868", 0.7)
    trodden_path(c, "220,556,130 226,620,220 250,730,380", "#b39468", 0.6)
    palisade(c, -20, 76, 574, 150)
    palisade(c, 372, 620, 576, 150)
    for left in (104, 276):
        c.form(box(left, 350, 60, 222), "#33261c", 2, 0.8, 16, SUMI)
        for x in range(left + 12, left + 60, 12):
            c.stroke(f"{x},352,1.6 {x},570,1.6", 0, dry=0.3)
        c.stroke(f"{left},470,7 {left + 60},470,7 | {left},540,7 {left + 60},540,7", 0, dry=0.2)
    _guard(c, 222, 566)
    c.fill(box(76, 280, 288, 72), "#120f0f")
    for x in (92, 348):
        post(c, x, 290, 582, 28)
    c.form("104,306! 336,306! 338,366! 280,358 222,368! 160,358 102,366!", "#a8a08c", 2, 0.8, 18)
    c.stroke("130,308 136,358 | 190,308 186,362 | 254,308 260,360 | 310,308 306,360", 5, SLATE, 0.5, 0.5)
    for x in (160, 282):
        c.stroke(np.c_[disc(x, 334, 15), np.full(90, 3.4)], 0, dry=0.2)
        c.stroke(f"{x - 10},330,4 {x + 10},330,4 | {x - 10},339,4 {x + 10},339,4", 0, dry=0.1)
    c.stroke("222,306,5 222,384,4", 0, LACQUER, dry=0.2)
    roof(c, 220, 296, 196, 84)
    perched_crow(c, 290, 208, 0.7, True)
    for x in (62, 380):
        c.stroke(f"{x},296,2 {x},370,2", 0, dry=0)
        paper_lantern(c, x, 410, 0.86)
        for i, glyph in enumerate("御用"):
            c.text(x, 394 + i * 32, glyph, 33, "#2a0a08", anchor="mm", bold=0.4)
    c.fog(584, 22, 0.24)
    c.fur("-10,700 60,720 110,740 | 420,740 520,716 700,724", (10, -60), 220, 2.4)
    return finish_for_text(c)


def _guard(c: Screen, x: float, y: float) -> None:
    """A constable with his catch-pole, too tall and too still."""
    man = c.layer(3)
    with man.at(x - 4, y, 0, 1.12):
        man.wash(
            "-6,-130! -34,-120! -27,-104 -31,-76! -15,-70! -22,-40 -31,0! 26,0! 20,-40 14,-72! 30,-82! 24,-104 31,-122! 8,-130!",
            SUMI,
            1,
            1.5,
            0.2,
        )
        man.stroke(
            "-24,-112,14 -35,-84,16 -36,-52,6 | -8,-70,16 -20,-34,22 -36,2,10 | 8,-70,14 18,-34,18 28,2,10", 0, dry=0.45
        )
        man.stroke("6,-82,3.4 -24,-72,3 -50,-54,2 | 22,-104,10 39,-96,7", 0, dry=0.1)
        man.stroke(
            "37,0,2.4 39,-156,2.4 | 39,-156,2.6 32,-163,2.2 31,-177,0.6 | 39,-156,2.6 46,-163,2.2 47,-177,0.6",
            0,
            dry=0.1,
        )
        with man.at(0, -137, -5):
            man.form("-8,-2! 9,-2! 7,11 1,17 -6,11", "#9aa09a", 0.8, 0.9, 5, SUMI)
            man.stroke("-4,5,4 -3,6,4 | 5,5,4 4,6,4 | 1,11,2 1,14,2.6", 0, dry=0)
            man.fill("-33,3! -14,-7 0,-17! 14,-7 33,3! 0,2")
    man.fade((x, y - 36, x, y + 14))
    c.put(man)


def rest() -> Screen:
    c = _valley(43, "#66737c")
    moon(c, 330, 170, 54)
    mountain(c, FAR_HILLS, "#2b333c", 170, 0.9, 100)
    c.fog(480, 50, 0.36)
    pine(
        c,
        "10,600,50 34,440,36! 8,310,30! 50,190,20! 120,120,6",
        [(150, 116, 90), (20, 170, 60), (236, 196, 70), (60, 70, 60)],
    )
    ground(c, "-20,550 160,546 360,560 600,610 1300,630", "#14151a")
    c.glow(230, 620, 270, "#8a5428", 0.65)
    with c.at(140, 580, -1.5, 1.2), c.at(-150, -570):
        _wayside_shrine(c)
    pampas(c, 24, 630, 1)

    c.fur("30,586 140,590 250,582", (3, -20), 150, 1.6)
    trodden_path(c, "250,596,140 230,640,300 240,700,220", "#c08448", 0.5)
    _seated_pilgrim(c, 362, 664)
    camp_fire(c, 224, 660, 0.95)
    c.fur("-10,716 300,730 600,730", (12, -44), 260, 2.2)
    return finish_for_text(c)


def _wayside_shrine(c: Screen) -> None:
    c.form("72,570! 78,530! 222,530! 230,570! | 90,531! 92,508! 208,508! 210,531!", "#585048", 2.5, 0.95, 16, SUMI)
    c.stroke("120,532 118,568 | 178,532 182,568 | 150,510 150,530", 2.4)
    c.fill(box(100, 366, 100, 143), "#140c0a")
    c.glow(150, 460, 70, "#a3602c", 0.8)
    jizo(c, 150, 502, 0.66, 0, "#9a8c74")
    for x in (100, 200):
        post(c, x, 362, 510, 12, "#6a3a20")
    c.fill("150,324! 206,374! 94,374!", "#21150f")
    c.stroke("150,336,5 150,372,5 | 112,360,4 188,360,4", 0, "#5a3a22", dry=0.4)
    c.stroke("150,312,26 112,354,25 60,384,13 | 150,312,26 188,354,25 240,384,13", 0, "#131113", dry=0.25)
    c.stroke("150,328,4 186,364,5 238,391,3 | 150,328,3 114,364,4 62,391,2", 0, "#a87444", 0.7, 0.5)
    c.stroke("138,280,4 156,306,7 | 162,280,4 144,306,7", 0, dry=0.15)
    c.fur("146,302 106,344 62,376 | 154,302 194,344 236,376", (1, -9), 90, 1.4, "#161c18")
    sacred_rope(c, "98,376 150,384 202,376", 5)


def _seated_pilgrim(c: Screen, x: float, y: float) -> None:
    with c.at(x, y, 0, 1.15, True):
        c.stroke("70,6,3.5 -62,-150,3.5", 0, "#a07c3a", dry=0.1)
        c.stroke("-62,-150 -78,-158 -76,-178! -58,-170 -62,-150", 3, GOLD)
        c.wash("4,-108 -26,-92 -44,-48 -58,0! 0,6 76,0! 66,-26 44,-44 32,-88", "#0e0d10", 1, 2, 0.2)
        c.stroke("-16,-90,16 -42,-44,26 -70,2,12 | 60,-4,14 0,2,18 -80,6,4", 0, dry=0.5)
        c.stroke("-12,-94,10 -8,-60,26 36,-28,22", 0, "#7a5c26", 0.9, 0.5, 0.6)
        c.stroke("30,-88 40,-52 62,-32 74,-4 | 20,-70 30,-46 52,-38", 5, "#d08a40", 0.7, 0.55)
        c.form("8,-108! 32,-104! 28,-88 16,-86", "#b8834c", 1, 0.8, 6, SUMI)
        with c.at(14, -112, 13, 0.27):
            c.form("-215,30! -130,-46 -10,-104! 110,-50 205,30! 100,46 0,48 -110,44", "#b58f56", 8, 1, 70, "#1c120c")
            c.hair(
                "-10,-102 -120,-40 -210,30 | -10,-102 -6,-30 0,46 | -10,-102 104,-44 200,30",
                50,
                3.4,
                "#2a1c10",
                0.8,
                1,
                0.9,
            )


def merchant() -> Screen:
    c = _valley(47, "#606a78")
    mountain(c, FAR_HILLS, "#272e38", 170, 0.9, 100)
    moon(c, 130, 170, 78)
    branch(c, -20, 190, -0.42, 300, 15)
    c.fog(510, 60, 0.36)
    ground(c, "-20,590 200,586 520,600 1300,630", "#14151a", 10)
    c.glow(230, 630, 240, "#8a5428", 0.55)
    c.fill(box(66, 290, 290, 220), "#1e120d")
    c.glow(214, 430, 170, "#c47c38", 0.95)
    _masked_seller(c, 214, 424)
    c.form(box(56, 508, 310, 112), "#4a3020", 3, 0.95, 30, SUMI)
    for x in range(76, 360, 24):
        c.stroke(f"{x},514 {x + 1},570 {x},630", 2.4, dry=0.5)
    for x in (64, 358):
        post(c, x, 280, 628, 13, "#7a4c28")
    c.form(box(42, 498, 338, 13), "#8a6238", 2, 0.7, 5, SUMI)
    _wares(c)
    for i in range(5):
        left = 72 + i * 56
        c.form(
            torn(c, f"{left + 54},344! {left},346!", f"{left},346! {left},292! {left + 54},292! {left + 54},344", 2),
            "#223244",
            1.5,
            0.85,
            14,
            SUMI,
        )
    c.stroke(np.c_[disc(211, 321, 14), np.full(90, 3)], 0, WASHI, dry=0.3)
    c.fill(box(206, 316, 10, 10), WASHI)
    c.form("16,298! 64,216! 356,210! 410,294! 210,290", "#3a3226", 3, 0.9, 26, SUMI)
    c.hair("66,216 40,260 10,312 | 210,212 210,260 210,306 | 356,210 384,256 416,308", 420, 1.8, "#77684a", 0.6, 2, 0.6)
    c.fur("18,292 210,286 408,288", (0, 18), 300, 1.8, "#1c1610")
    c.stroke("54,216,9 210,214,11 368,209,9", 0, dry=0.25)
    c.stroke("390,296,2 390,346,2", 0, dry=0)
    paper_lantern(c, 390, 386, 0.82, "#c8442a", "#e8703a")
    c.text(390, 388, "市", 40, "#1c0806", anchor="mm", bold=0.4)
    for y in (372, 416):
        _fox_mask(c, 40, y, 0.5, c.rng.normal(0, 10), "#a9a08a")
    for x in (110, 150, 290):
        with c.at(x, 514, c.rng.normal(0, 4)):
            c.form(box(-10, 0, 20, 62), "#a8966c", 1, 0.6, 6, RUST)
            c.stroke("-5,10 6,9! -4,20! 5,22 | 0,6 1,30 -1,56 | -6,34 6,33", 2, LACQUER)
    c.glow(60, 600, 240, SUMI, 0.7)
    c.glow(70, 250, 130, SUMI, 0.4)
    c.fur("30,632 200,636 390,634", (4, -26), 240, 1.8)
    c.fog(630, 24, 0.2)
    c.fur("-10,716 300,730 600,730", (12, -50), 260, 2.2)
    return finish_for_text(c)


def _masked_seller(c: Screen, x: float, y: float) -> None:
    with c.at(x, y):
        c.wash("0,-44 -28,-24 -36,16 -66,40 -84,86! 80,86! 64,40 36,16 28,-24", SUMI, 1, 2, 0.2)
        c.hair("-6,-44 -38,-14 -46,70 | -6,-40 -22,-4 -22,70", 50, 1.8, stray=4)
        c.stroke("-20,28 0,56 14,76 | 22,28 10,48 2,58", 6, LACQUER, dry=0.35)
        c.stroke("40,22 62,46 74,80", 5, "#d08a40", 0.5, 0.6)
    _fox_mask(c, x + 3, y - 4, 0.95, 11, GOFUN)


def _fox_mask(c: Screen, x: float, y: float, zoom: float, turn: float, colour: str) -> None:
    with c.at(x, y, turn, zoom):
        c.form(
            "0,-23 10,-24! 23,-46! 26,-14 24,6 10,24 0,36 -10,24 -24,6 -26,-14 -23,-46! -10,-24!",
            colour,
            1.6,
            0.55,
            9,
            RUST,
        )
        for flip in (False, True):
            with c.at(0, 0, flip=flip):
                c.stroke(
                    "21,-37,1 18,-23,6 | 6,-6,1 12,-13,3.4 20,-16,1 | 12,12,2 22,7,1 | 9,18,2 18,15,1", 0, SHU, dry=0.1
                )
                c.stroke("5,4,1 12,-1,4 21,-6,1 | 0,30,5 1,30,5", 0, dry=0)


def _wares(c: Screen) -> None:
    c.form("86,498! 76,474 88,454! 86,446! 108,446! 106,454! 118,474 108,498!", "#4a5a58", 2, 0.9, 10, SUMI)
    c.stroke("85,455,3 109,455,3", 0, SHU)
    c.form("136,498 125,486 133,473 130,464 137,453! 144,464 141,473 149,486", "#b5853c", 1.5, 0.8, 6, SUMI)
    for x, y in ((268, 491), (283, 491), (275, 478)):
        c.form(disc(x, y, 7), WASHI, 1.4, 0.6, 3)
        c.fill(disc(x, y, 2.4), LACQUER)
    c.form("312,498! 311,489! 303,480 306,463 322,457 338,464 340,480 333,489! 332,498!", BONE, 1.6, 0.8, 8, RUST)
    c.stroke(
        "313,477,8 315,478,8 | 329,478,8 331,477,8 | 322,483,2 322,488,4 | 317,493,1 317,498,1 | 322,493,1 322,498,1 | 327,493,1 327,498,1",
        0,
        dry=0,
    )


def tale() -> Screen:
    c = _valley(53)
    moon(c, 130, 170, 66)
    c.wash("10,190 110,176 200,184 330,168 250,198 120,204", "#4a545c", 0.45, 10, 2)
    mountain(c, FAR_HILLS, "#333c45", 130, 0.9, 60)
    c.fog(430, 36, 0.5)
    ground(c, "-20,446 200,436 460,446 800,490 1300,500", "#171b21", 8)
    trodden_path(c, "130,440,14 60,476,56 36,560,90 130,660,190 230,740,300", "#aab2b2", 0.85)
    trodden_path(c, "350,446,14 400,480,56 396,560,100 320,660,190 230,740,300", "#aab2b2", 0.85)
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
    pampas(c, 16, 730, 1.3)
    pampas(c, 440, 730, 1.2)
    lily(c, 366, 650, 0.9)
    lily(c, 76, 668, 0.8)
    return finish_for_text(c)
