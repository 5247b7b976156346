"""The scroll, its land, and the marks and candles that stand on and beside it."""

import numpy as np

from tools.art.brush.fields import Arr, blur, step
from tools.art.brush.fitting import fitted, loose_sheet
from tools.art.brush.palette import ELEMENT_COLOURS, EMBER, GOFUN, GOLD, IRON, LACQUER, RUST, SUMI, WHITE
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import PART_DENSITY, Screen
from tools.art.brush.torn import torn
from tools.art.output import save_part, save_webp, save_white
from tools.art.scenery.land import mountain

SCROLL_BOX = (288, 56, 704, 504)
TOP, HEIGHT, TILE_WIDTH = 84, 450, 160


def bake() -> None:
    for name, paint in {
        "talisman": talisman,
        "candle_lit": candle_lit,
        "candle_out": candle_out,
        "shelf": shelf,
    }.items():
        save_part(f"board/{name}", paint())
    for name, paint in {
        "pip": pip,
        "frame": frame,
        "arrow": arrow,
        "base": base,
        "flame": candle_flame,
    }.items():
        save_white(f"board/{name}", paint())
    for rows in (3, 5):
        save_webp(f"board/scroll_{rows}", scroll(rows))
        for element in ("fire", "water", "earth", "wind"):
            save_webp(f"board/land_{element}_{rows}", land(element, HEIGHT // rows))


def _cut_to_scroll(c: Screen) -> Arr:
    x, y, w, h = (side * PART_DENSITY for side in SCROLL_BOX)
    return c.px[y : y + h, x : x + w]


def scroll(rows: int) -> Arr:
    c = Screen(1000, 580, 9)
    c.wash(
        np.vstack([torn(c, "298,76 982,76", "982,76 982,542", 2.5), torn(c, "982,542 298,542", "298,542 298,76", 2.5)]),
        "#565044",
        1,
        2,
        0.05,
    )
    c.glow(630, 310, 490, "#a89a7c", 0.95, True)
    mountain(c, "298,330 380,250 450,290 540,180 620,270 720,300 820,210 900,280 982,250", "#2a2824", 170, 0.3)
    c.wash("760,70 990,60 990,550 800,550 900,400 860,220", SUMI, 0.22, 40, 2, inside=True)
    c.wash("290,400 380,470 520,550 290,550 | 290,70 460,70 350,130 290,220", "#2a1c10", 0.3, 26, 2, inside=True)
    c.splatter(800, 400, 260, 70, 2.4, SUMI, 0.5, True)
    c.stroke("640,78,8 639,200,11 641,400,9 640,542,4", 0, "#7d1a12", 0.95, 0.42)
    for x in (296, 984):
        c.stroke(f"{x},70,13 {x},546,13", 0, "#17120f", dry=0.05)
        c.stroke(f"{x + 2},76,3 {x + 2},542,3", 0, GOLD, 0.6, 0.45)
        c.form(f"{box(x - 6, 58, 12, 13)} | {box(x - 6, 545, 12, 13)}", "#8c6c30", 1.2, 0.8, 5, "#2a1c10")
    c.put(_grid(rows))
    c.tooth()
    return _cut_to_scroll(c)


def _grid(rows: int) -> Screen:
    c = Screen(1000, 580, rows)
    for left in (312, 648):
        for y in range(TOP, TOP + HEIGHT + 1, HEIGHT // rows):
            c.stroke(
                f"{left - 3},{y},2.6 {left + 80},{y},3.8 {left + 200},{y + c.rng.normal(0, 0.8)},3 {left + 323},{y},2",
                0,
                alpha=0.8,
                dry=0.42,
            )
        for x in (left, left + 160, left + 320):
            c.stroke(
                f"{x},{TOP - 3},2.6 {x},190,3.8 {x + c.rng.normal(0, 0.8)},380,3 {x},{TOP + HEIGHT + 3},2",
                0,
                alpha=0.8,
                dry=0.42,
            )
    return c


def land(element: str, tall: int) -> Arr:
    """An element soaks up from the foot of its tile, with a brush motif so that colour is never the only sign."""
    c = Screen(TILE_WIDTH, tall, tall + len(element))
    c.wash(box(4, 4, 152, tall - 8), ELEMENT_COLOURS[element], 0.86, 4, 1.6, (80, tall * 0.8, 84, -tall * 0.55))
    for i in (1, 3, 0, 2, 4):
        with c.at(
            8 + i * 30 + c.rng.normal(0, 3),
            tall - 16 - i % 2 * tall * 0.17,
            0,
            c.rng.uniform(0.8, 1.1) * (0.4 + tall / 250),
        ):
            if element == "water":
                c.stroke(
                    "-22,4 0,-8 14,-28 30,-30 32,-18 24,-17 | -14,9 6,-2 18,-18 | -2,12 22,6 44,10",
                    3.4,
                    "#b7d0d2",
                    0.65,
                    0.4,
                    inside=True,
                )
            elif element == "fire":
                c.hair("10,16 -6,-14 8,-44 0,-84 | 16,16 30,-14 20,-44 24,-80", 20, 5, EMBER, 0.42, 5, 0.4, True)
            elif element == "earth":
                c.wash(
                    "-20,22! -4,-22! 10,-34! 22,-18! 42,22!", "#9c7a3c", 0.9, 1, grade=(10, -24, 10, 22), inside=True
                )
                c.stroke("-14,6 -4,-22! 10,-34! 22,-18! 36,6 | 10,-34 12,-14! 4,4", 5, "#22160c", 0.9, 0.42, 0.4, True)
            else:
                c.stroke(
                    "-34,-8 0,-14 26,-26 26,-44 10,-44 12,-32 | -30,0 10,-5 44,-18",
                    3.2,
                    "#c4d6bc",
                    0.65,
                    0.42,
                    inside=True,
                )
    c.tooth()
    return c.px


def talisman() -> Arr:
    c = Screen(100, 130, 4)
    with c.at(50, 65, 0, 1.02):
        c.form(box(-45, -58, 90, 116), IRON, 3, 0)
        c.stroke("-39,-52,1.5 39,-52,1.5! 39,52,1.5! -39,52,1.5! -39,-52,1.5", 0, GOLD, 0.8, 0.2)
        c.stroke("-45,-26,3 45,24,3 | -45,28,3 45,-22,3", 0, LACQUER, dry=0.2)
        with c.at(0, 0, -2):
            c.form(torn(c, "21,57 -21,57", "-21,57! -20,-61! 20,-61! 21,57", 2), "#c9b888", 1, 0.6, 9, RUST)
            c.stroke(
                "-10,-54 -6,-48! -2,-55 | 2,-55 6,-48! 10,-54 | -13,-42 13,-43 | -12,4 12,3! -10,11! 11,12! -9,20! 9,21 | 0,-2 1,30 -1,54 | -12,26 -11,50 | 12,26 11,50",
                2.4,
                "#9c2418",
            )
    c.text(49, 43, "封", 37, SUMI, anchor="mm", bold=0.25)
    c.tooth()
    return c.px


def pip() -> Arr:
    c = Screen(10, 10)
    c.fill("5,0.2! 9.7,5! 5,9.7! 0.2,5!", WHITE)
    return c.px


def frame() -> Arr:
    c = Screen(160, 150, 2)
    c.stroke(
        "4,4,1.8 156,4,1.8 | 156,4,1.8 156,146,1.8 | 156,146,1.8 4,146,1.8 | 4,146,1.8 4,4,1.8", 0, WHITE, 0.85, 0.3
    )
    for x, dx in ((4, 1), (156, -1)):
        for y, dy in ((4, 1), (146, -1)):
            c.stroke(
                f"{x},{y},5.5 {x + dx * 16},{y},4.6 {x + dx * 40},{y},1 | {x},{y},5.5 {x},{y + dy * 16},4.6 {x},{y + dy * 38},1",
                0,
                WHITE,
                dry=0.14,
            )
    return c.px


def arrow() -> Arr:
    c = loose_sheet(80, 36, 3)
    c.stroke("72,18,7 44,16,10 20,18,7 0,23,1.5", 0, WHITE, dry=0.22)
    c.stroke("77,18,6 65,11,8 52,1,1.5 | 77,18,6 65,25,8 52,35,1.5", 0, WHITE, dry=0.1)
    return fitted(c)


def base() -> Arr:
    c = loose_sheet(120, 28, 3)
    c.wash(disc(60, 14, 54, 0.2), WHITE, 0.25, 4)
    c.stroke("40,4,1.5 12,8,3 4,15,5 24,22,6 62,25,6.5 100,22,5.5 116,14,4 102,7,2.6 56,3,1", 0, WHITE, dry=0.26)
    c.px = blur(c.px, 1.2)
    return fitted(c)


def candle_lit() -> Arr:
    c = Screen(14, 36, 2)
    c.stroke("7,0.8,0.9 7,5,1.2", 0, dry=0)
    c.form("3,35.5! 1.4,3! 7,4.6 12.6,2.4! 11,35.5!", GOFUN, 0, 0.65, 4)
    c.stroke("10.6,4,2.6 10.8,12,1.8 10.6,16,2.6 | 3.4,4,2 3.6,10,2", 0, "#fff8e6", dry=0)
    c.glow(7, 3, 13, "#fff0c8", 0.7, True)
    return c.px


def candle_out() -> Arr:
    c = Screen(20, 60, 2)
    c.form("3,59.5! 5.6,57 5,46! 10,48 15,47! 14.6,56.5 18,59.5!", "#85817a", 0, 0.75, 4)
    c.stroke("10,48,1.3 10.6,44,1", 0, dry=0)
    return c.px


def candle_flame() -> Arr:
    c = Screen(14, 28)
    c.fill("7,27 2.6,23 2.6,16 5.6,8.5 8,1! 9.6,9 11.6,17 11,23.5", WHITE)
    c.px = blur(c.px, 1.3)
    c.px *= (0.65 + 0.35 * step(4, 30, c.y))[..., None]
    return c.px


def shelf() -> Arr:
    c = loose_sheet(260, 16, 6)
    c.form(
        "0,1! 260,1! 256,11! 4,11! | 22,10! 40,10! 37,16! 25,16! | 220,10! 238,10! 235,16! 223,16!",
        "#33271b",
        1.5,
        0.7,
        4,
        SUMI,
    )
    c.stroke("2,4,5 120,4,6 258,4,4", 0, "#75593a", 0.9, 0.5, inside=True)
    return fitted(c)
