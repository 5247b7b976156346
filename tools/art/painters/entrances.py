"""The props that `assets/entrances/` moves about."""

import numpy as np

from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import GOLD, IRON, LACQUER, MIST, ONIBI, SHU, SUMI, WHITE
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import ALL, BACKDROP_DENSITY, Screen
from tools.art.modelling.hands import bone_hand
from tools.art.modelling.limbs import bone
from tools.art.output import save_webp, save_white
from tools.art.scenery import lights, tools
from tools.art.scenery.bones import skull
from tools.art.scenery.plants import lily
from tools.art.scenery.weather import haze, weather


def bake() -> None:
    for paint in (
        door,
        headstone,
        mound,
        spade,
        hand,
        lantern,
        catch_pole,
        steelyard,
        pan,
        weight,
        sun,
        segment,
        wing,
        candle,
        flame,
    ):
        save_webp(f"entrances/{paint.__name__}", paint().px)
    for paint in (swash, mist, cracks, cut):
        save_white(f"entrances/{paint.__name__}", paint().px)


def _sheet(w: int, h: int, density: float = BACKDROP_DENSITY) -> Screen:
    return Screen(w, h, w + h, density)


def door() -> Screen:
    """The left leaf. It is seen for a moment, and in motion."""
    c = _sheet(640, 620, 1)
    c.fill(box(-4, -4, 650, 630), "#3c2018")
    for x in range(0, 640, 80):
        c.hair(
            f"{x + 4},-20 {x + 6},300 {x + 4},660 | {x + 76},-20 {x + 74},300 {x + 76},660",
            30,
            2,
            "#7a4c30",
            0.5,
            3,
            0.6,
        )
        c.stroke(f"{x},-10,5 {x},630,5", 0, dry=0.25)
    for y in (90, 530):
        c.form(box(-10, y - 22, 660, 44), IRON, 3, 0.6, 8, SUMI)
        for x in range(40, 640, 80):
            c.form(disc(x, y, 11), "#8a6c3c", 1.6, 0.9, 6, SUMI)
    c.form(disc(570, 290, 36), "#7a5c30", 3, 1, 16, SUMI)
    c.stroke(np.c_[disc(570, 340, 46), np.full(90, 12)], 0, dry=0.1)
    c.stroke(np.c_[disc(571, 338, 46), np.full(90, 4)], 0, GOLD, 0.8, 0.5)
    c.stroke("634,-10,14 634,630,14", 0, dry=0.15)
    weather(c, 0.7)
    c.dim((0, 300, 620, 300), 0.8)
    return c


def headstone() -> Screen:
    c = _sheet(240, 380)
    c.form(
        "62,290! 66,34! 120,18 174,34! 178,290! | 36,330! 38,286! 202,287! 205,330! | 10,378! 12,328! 228,327! 231,378!",
        "#78828a",
        4,
        1,
        32,
        "#0e1014",
    )
    c.stroke("162,40 164,160 166,280", 18, "#c4cccc", 0.45, 0.7)
    c.stroke("96,22 104,56! 88,74! 94,104", 3, dry=0.1)
    weather(c, 0.7, "#121a16")
    for index, glyph in enumerate("無縁仏"):
        c.text(120, 92 + index * 70, glyph, 70, "#0c0e12", anchor="mm", bold=0.8)
    return c


def mound() -> Screen:
    c = _sheet(720, 200)
    c.wash("6,204! 110,130 230,64 360,44 490,66 610,132 714,204!", "#171516", 1, 4, 0.4)
    c.fill("30,204! 240,80 360,60 480,80 690,204!", "#171516")
    c.glow(400, 30, 230, "#5a5e60", 0.55, True)
    for x, y in c.rng.normal((360, 100), (110, 20), (46, 2)):
        c.stroke(f"{x - 14},{y + 3} {x},{y} {x + 16},{y + 4}", c.rng.uniform(3, 9), SUMI, 0.7, 0.5, inside=True)
    c.splatter(360, 90, 200, 160, 4, "#7c7870", 0.6, True)
    c.fur("20,196 130,126 210,80 | 520,84 600,132 700,196", (5, -40), 260, 2, "#0e0e10")
    skull(c, 500, 104, 0.9, 24)
    flowers = c.layer(2)
    for x, y, zoom in ((130, 84, 1), (176, 52, 0.8), (590, 80, 1.05)):
        lily(flowers, x, y, zoom)
    flowers.fade((0, 96, 0, 136))
    c.put(flowers)
    return c


def spade() -> Screen:
    c = _sheet(90, 400)
    tools.spade(c, 45, 392, 1.5)
    weather(c, 0.8)
    haze(c, "#2c343c", 0.4)
    return c


def hand() -> Screen:
    """A forearm of bone, reaching up."""
    c = _sheet(260, 340)
    with c.at(130, 170, 172, 0.62):
        bone(c, -14, -280, -10, -14, 28)
        bone(c, 22, -280, 16, -10, 22)
        bone_hand(c, 0, 0, 0, 1)
    c.dim((130, 340, 130, 120), 0.8)
    return c


def lantern() -> Screen:
    """An officer's, held up on its pole."""
    c = _sheet(130, 420)
    c.stroke("65,130,6 65,420,7", 0, dry=0.1)
    lit = c.layer(2)
    lights.paper_lantern(lit, 65, 90, 1.5)
    lit.px *= step(0.6, 0.9, lit.px[..., 3:])
    lit.stroke("16,44,9 65,48,9 114,44,9", 0, LACQUER, 0.85, 0.3, inside=True)
    for index, glyph in enumerate("御用"):
        lit.text(65, 76 + index * 48, glyph, 52, "#1c0806", anchor="mm", bold=0.7)
    c.put(lit)
    c.fade((65, 300, 65, 410))
    return c


def catch_pole() -> Screen:
    c = _sheet(130, 640)
    c.form("59,120! 71,120! 72,640! 58,640!", "#4a3626", 2, 0.9, 5, SUMI)
    for flip in (False, True):
        with c.at(65, 0, flip=flip):
            c.stroke("0,124,14 34,96,13 46,46,9 56,8,1", 0, dry=0.1)
            c.stroke("4,118,3 37,90,4 47,44,3 56,10,1", 0, MIST, 0.9, 0.3)
            for y in range(140, 260, 22):
                c.stroke(f"4,{y},5 20,{y + 8},0.5", 0, "#6c747a", dry=0)
    return c


def steelyard() -> Screen:
    """The beam, which hangs from the middle of its sheet."""
    c = _sheet(900, 70)
    c.form("14,22! 450,20 886,29! 886,41! 450,50 14,48!", "#4a2018", 3, 0.9, 10, SUMI)
    for index, x in enumerate(range(110, 860, 19)):
        c.stroke(f"{x},26,2 {x},{44 if index % 5 == 0 else 34},1.6", 0, GOLD, 0.9, 0.1)
    for x, half in ((40, 30), (450, 16), (866, 22)):
        c.form(box(x - half, 17 + x / 150, half * 2, 36 - x / 75), "#a88440", 2, 0.9, 7, SUMI)
    return c


def pan() -> Screen:
    """On its three cords, which meet at the top."""
    c = _sheet(240, 300)
    c.stroke("120,2,3 12,250,2.4 | 120,2,3 228,250,2.4 | 120,2,2.4 130,240,2", 0, "#a8321e", dry=0.15)
    c.form("6,250! 120,238 234,250! 190,282 120,294 50,282", "#a88440", 3, 1, 18, SUMI)
    c.form(disc(120, 251, 108, 0.1), "#3c2c14", 1.6, 0.6, 5, SUMI)
    return c


def weight() -> Screen:
    c = _sheet(150, 300)
    c.stroke("75,2,4 75,150,4", 0, "#a8321e", dry=0.15)
    c.stroke(np.c_[disc(75, 152, 13), np.full(90, 7)], 0, "#6c6c70", dry=0.1)
    c.form("75,162 40,176 26,230 10,288! 75,296 140,288! 124,230 110,176", "#55555c", 3, 1, 26, SUMI)
    weather(c, 0.6)
    c.text(75, 236, "罪", 70, GOLD, anchor="mm", bold=0.5)
    return c


def sun() -> Screen:
    c = _sheet(560, 560, 1)
    c.glow(280, 280, 280, SHU, 1.4)
    face = c.layer(2)
    face.wash(disc(280, 280, 214), "#c8381c", 1, 3, 1.2)
    face.glow(300, 250, 220, "#f08040", 0.7, True)
    weather(face, 0.5, "#5c0e0a")
    c.put(face)
    c.stroke(np.c_[disc(280, 280, 226), np.linspace(26, 2, 90)], 0, "#2a0a08", 0.9, 0.55)
    return c


def segment() -> Screen:
    """One joint of the centipede: a plate of laced armour, and a pair of legs. It runs to the left."""
    c = _sheet(150, 280)
    for side in (-1, 1):
        leg = f"70,{140 + side * 44},15 50,{140 + side * 96},11! 84,{140 + side * 120},7! 122,{140 + side * 134},1"
        c.stroke(leg, 0, dry=0.1)
        c.stroke(leg, 0, "#c8742c", 0.9, 0.45, 0.6)
    c.form("26,84! 8,140 26,196! 112,206! 98,140 112,74!", "#3c3a44", 3, 1, 20, SUMI)
    for x in (34, 58, 82):
        c.stroke(f"{x + 14},82 {x},140 {x + 14},198", 3, dry=0.3)
        for y in range(94, 190, 15):
            c.stroke(f"{x - 16 + abs(y - 140) / 5},{y},4 {x - 4 + abs(y - 140) / 5},{y},3", 0, "#a8321e", dry=0.1)
    c.stroke("112,76,4 98,140,5 112,204,4", 0, GOLD, 0.9, 0.4)
    return c


def wing() -> Screen:
    """A cicada's, rooted at the left."""
    c = _sheet(520, 200)
    outline = "6,100! 110,42 300,10 470,22 512,64 440,130 280,186 120,160"
    c.wash(outline, "#c8dcd0", 0.34, 2, 1.4)
    veins = "8,100 110,42 300,11 470,23 510,60 | 8,100 160,66 330,48 508,58 | 8,100 170,96 330,88 478,102 | 8,100 160,120 290,130 404,148 | 8,100 120,158 280,184"
    c.stroke(veins, 4, "#e0e8d4", 0.9, 0.25)
    c.stroke(
        "226,20 240,56! 222,92! 244,126! 216,178 | 372,10 384,46! 366,90! 356,140! 340,170 | 120,40 132,72! 118,96! 130,116",
        2.4,
        "#e0e8d4",
        0.8,
        0.3,
    )
    return c


def candle() -> Screen:
    c = _sheet(110, 220)
    lights.spent_candle(c, 55, 204, 112, 1.6, 0)
    return c


def flame() -> Screen:
    c = _sheet(160, 200)
    lights.flame(c, 80, 124, 0.52, ONIBI)
    return c


def swash() -> Screen:
    """The ground for a title: wet and solid at the left, running dry to the right."""
    c = _sheet(800, 300, 1)
    c.stroke(
        "-90,96,130 300,92,136 560,98,100 740,84,2 | -90,204,130 300,208,136 520,200,106 700,214,2", 0, WHITE, dry=0.36
    )
    c.stroke("-90,150,190 400,150,200 620,148,130 770,150,2", 0, WHITE, dry=0.18)
    c.fade((600, 150, 780, 150))
    c.splatter(690, 150, 70, 30, 5, WHITE)
    return c


def mist() -> Screen:
    c = _sheet(600, 180, 1)
    reach = np.hypot(c.x / 600 - 1, c.y / 180 - 1)
    c.lay(ALL, blur(step(1, 0.1, reach + 0.16 * noise(c.x / 300, c.y / 60, 4, True)), 2) * step(1, 0.8, reach), WHITE)
    return c


def cracks() -> Screen:
    """Parched ground, seen low, breaking outwards from the middle."""
    c = _sheet(1000, 220, 1.2)

    def crack(start: np.ndarray, heading: float, length: float, width: float) -> None:
        turns = heading + c.rng.normal(0, 0.55, 8)
        points = start + np.cumsum(np.vstack([(0, 0), np.c_[np.cos(turns), np.sin(turns) * 0.2] * length / 8]), 0)
        c.stroke(np.c_[points, np.linspace(width, 0.6, 9)], 0, WHITE, dry=0.14)
        for joint in (2, 4, 6) if width > 2.5 else ():
            crack(points[joint], heading + c.rng.choice((-1, 1)), length * 0.36, width * 0.42)

    for heading in np.linspace(0, 2 * np.pi, 11, endpoint=False):
        crack(np.array([500.0, 110]), heading, 500, 7)
    return c


def cut() -> Screen:
    """One long stroke of a blade."""
    c = _sheet(900, 60, 1)
    c.stroke("6,38,1 260,28,12 540,24,22 760,27,10 894,36,1", 0, WHITE, dry=0.3)
    return c
