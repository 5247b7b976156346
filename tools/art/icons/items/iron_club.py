"""An ogre's studded club, with a tooth left in it."""

from tools.art.brush.palette import BLOOD, LACQUER, MIST, RUST
from tools.art.brush.paths import disc
from tools.art.icons.motifs import swath
from tools.art.icons.sheet import Sheet, Stuff


def iron_club(c: Sheet) -> None:
    swath(c, "110,330,50 280,300,190 470,330,70", 0.6, BLOOD)
    with c.at(292, 268, 42):
        c.ink(disc(0, 262, 30), 17)
        for y in range(-230, 60, 52):
            half = 44 - y * 0.12
            c.solid(
                f"{half - 6},{y - 16}! {half + 30},{y}! {half - 8},{y + 16}! | {6 - half},{y - 16}! {-half - 30},{y}! {8 - half},{y + 16}!",
                Stuff.STEEL,
                4,
            )
        c.solid(
            "-72,-246! -30,-272! 34,-272! 72,-246! 34,100! 20,124! 20,236! -20,236! -20,124! -34,100!",
            Stuff.IRON,
            8,
            grain=132,
        )
        c.stroke("30,-262 14,96 | -28,-262 -12,96", 5, MIST, 0.6)
        for y in range(-226, 80, 52):
            c.solid(disc(0, y, 15 - y * 0.015), Stuff.STEEL, 4)
        for y in range(134, 226, 18):
            c.ink(f"-23,{y},15 23,{y + 8},15", 0, RUST)
        c.stroke("60,-256,40 40,-190,44 44,-90,6", 0, LACQUER, 0.9, 0.45)
        c.solid("50,-170! 90,-186 112,-160 96,-128 52,-138! 70,-154!", Stuff.PAPER, 5, 0.4)
    c.splatter(470, 270, 60, 26, 10, BLOOD)
