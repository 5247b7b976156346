"""Buttons, panels, icons and the two layers of a card."""

import numpy as np

from tools.art.brush.fields import Arr, step
from tools.art.brush.fitting import fitted, loose_sheet
from tools.art.brush.palette import ELEMENT_COLOURS, GOFUN, GOLD, ONIBI, RUST, SUMI, WHITE
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import ALL, Screen, resized
from tools.art.brush.torn import torn, torn_sheet
from tools.art.output import save_part, save_white
from tools.art.scenery.seal import seal

ELEMENT_GLYPHS = {"fire": "火", "water": "水", "earth": "土", "wind": "風", "neutral": "無"}


def bake() -> None:
    for paint in (glow, ring, button, stroke, plaque, panel, speech, rule, meter, dark):
        save_white(f"ui/{paint.__name__}", paint())
    save_white("ui/seal", blank_seal())
    save_white("ui/disc", blank_disc())
    for paint in (paper, soulfire, coin, card_paper, card_frame):
        save_part(f"ui/{paint.__name__}", paint())
    for element, glyph in ELEMENT_GLYPHS.items():
        c = Screen(22, 22, 1)
        seal(c, 11, 11, 21, glyph, ELEMENT_COLOURS[element])
        save_part(f"ui/element_{element}", c.px)


def glow() -> Arr:
    c = Screen(128, 128)
    c.lay(ALL, step(127, 0, np.hypot(c.x - 127.5, c.y - 127.5)) ** 1.6, WHITE)
    return c.px


def blank_seal() -> Arr:
    c = loose_sheet(26, 26, 2)
    c.wash(torn_sheet(c, 0, 0, 26, 26, 0.6), WHITE, 1, 1.6, 0.2)
    return fitted(c)


def blank_disc() -> Arr:
    c = loose_sheet(28, 28, 2)
    c.wash(disc(14, 14, 14), WHITE, 1, 2.2, 0.2)
    return fitted(c)


def ring() -> Arr:
    c = loose_sheet(48, 48, 4)
    turn = np.linspace(0, 1, 60)
    angle, radius = 2.1 + turn * 6.05, 20.5 + turn
    c.stroke(
        np.c_[
            24 + radius * np.cos(angle),
            24 + radius * np.sin(angle),
            np.interp(turn, (0, 0.06, 0.4, 0.7, 1), (4, 6, 4, 4.6, 1.2)),
        ],
        0,
        WHITE,
        dry=0.27,
    )
    return fitted(c)


def button() -> Arr:
    c = loose_sheet(210, 68, 7)
    c.stroke("24,37,46 70,33,60 130,35,58 186,31,40", 0, WHITE, dry=0.36)
    c.stroke("26,36,36 100,34,44 170,33,34", 0, WHITE, dry=0.08)  # no streak may strike out the label
    return fitted(c)


def stroke() -> Arr:
    c = loose_sheet(340, 46, 3)
    c.stroke("16,26,32 96,23,42 226,25,36 332,19,14", 0, WHITE, dry=0.46)
    c.stroke("18,25,26 96,23,32 190,24,28 256,23,10", 0, WHITE, dry=0.14)
    return fitted(c)


def plaque() -> Arr:
    c = loose_sheet(400, 52, 8)
    c.wash(torn_sheet(c, 6, 3, 382, 46, 1.1), WHITE, 1, 1.5, 0)
    for y in np.linspace(6, 46, 8):
        left, right = c.rng.uniform(2, 8), c.rng.uniform(390, 402)
        c.stroke(f"{left},{y},8 200,{y + c.rng.normal(0, 0.7)},10 370,{y},9 {right},{y - 0.5},3", 0, WHITE, dry=0.14)
    return fitted(c)


def panel() -> Arr:
    c = loose_sheet(640, 420, 5)
    c.wash(torn_sheet(c, 0, 0, 640, 420, 3), WHITE, 1, 1.6, 0)
    return fitted(c)


def speech() -> Arr:
    c = loose_sheet(270, 76, 2)
    c.wash("6,14 60,4 200,3 262,12 266,40 260,66 190,73 60,73 8,64 3,38", WHITE, 1, 3, 0)
    c.stroke("16,16,22 130,12,24 258,15,18 | 254,60,22 130,64,24 10,60,16", 0, WHITE, dry=0.24)
    return fitted(c)


def rule() -> Arr:
    c = loose_sheet(280, 6, 1)
    c.stroke("0,3.4,1 20,3,4 130,3.4,3 220,2.8,2.6 280,2.6,0.6", 0, WHITE, dry=0.3)
    return fitted(c)


def meter() -> Arr:
    c = loose_sheet(430, 20, 1)
    c.wash(box(1, 3, 428, 14), WHITE, 1, 2, 0)
    c.stroke("9,10,17 215,10.5,17.5 421,10,17", 0, WHITE, dry=0.12)
    return fitted(c)


def dark() -> Arr:
    c = loose_sheet(40, 40)
    c.text(c.w / 2, c.h / 2, "闇", 44, WHITE, anchor="mm", bold=0.2)
    return fitted(c, 3)


def paper() -> Arr:
    c = loose_sheet(294, 152, 3)
    c.wash(torn_sheet(c, 0, 0, 294, 152, 1.8), "#b9ad92", 1, 1.5, 0)
    c.wash("-10,110 30,138 120,160 -10,170 | 230,-10 270,14 304,60 310,-10", RUST, 0.14, 14, 2, inside=True)
    c.vignette(0.3)
    c.tooth()
    return fitted(c)


def soulfire() -> Arr:
    c = Screen(40, 64, 3)
    c.glow(20, 44, 20, ONIBI, 0.7)
    c.wash("20,59 10,52 10,38 17,26 15,14 22,2! 21,14 27,25 31,40 30,52", ONIBI, 0.9, 1.4, 0.6, (20, 40, 20, -14))
    c.hair("16,58 7,44 11,30 7,14 | 24,58 33,44 29,28 32,10", 22, 2, ONIBI, 0.8, 2, 0.5)
    c.glow(21, 38, 11, GOFUN, 0.6)
    c.glow(20, 48, 13, "#f4fbf8", 1.5)
    return c.px


def coin() -> Arr:
    c = Screen(96, 96, 2)
    c.form(disc(48, 48, 45), GOLD, 4, 0.6, 14, RUST, "#2a1c10")
    c.stroke(np.c_[disc(48, 48, 35), np.full(90, 3)], 0, RUST, 0.8)
    c.stroke(
        "42,22 55,22 | 48,16 48,29 | 42,74 55,74 | 48,68 48,80 | 16,48 29,48 | 22,42 22,55 | 68,48 80,48 | 74,42 74,55",
        4,
        RUST,
        dry=0,
    )
    c.stroke("50,8 76,19 88,46", 6, "#f4dc98", 0.9)
    c.fill(box(33, 33, 30, 30), "#3a2612")
    c.px[74:118, 74:118] = 0
    return resized(c.px, 48, 48)


def card_paper() -> Arr:
    c = Screen(112, 152, 340)
    c.paper("#8d846e")
    c.glow(60, 56, 80, "#d6cbae", 0.55)
    c.vignette(0.55)
    return c.px


def card_frame() -> Arr:
    c = Screen(112, 152, 462)
    c.wash(torn(c, "-6,108 118,107", "118,107! 118,160! -6,160", 1.6), SUMI, 1, 1.6, 0)
    c.fill(box(0, 107, 112, 45))  # the tear must not dip below the portrait, which ends at y 108
    c.stroke("1,0,4 1,152,4 | 111,0,4 111,152,4 | 0,1,4 112,1,4 | 0,151,4 112,151,4", 0, dry=0)
    c.stroke("4,4,1.4 108,4,1.4! 108,148,1.4! 4,148,1.4! 4,4,1.4", 0, GOLD, 0.75, 0.15)
    return c.px
