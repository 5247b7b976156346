"""Slashes, particles and light: marks that the game throws about. All but the slashes are white, to be tinted."""

import numpy as np

from tools.art.brush.fields import Arr, blur, noise, step
from tools.art.brush.fitting import fitted, loose_sheet
from tools.art.brush.palette import BLACK, SUMI, WHITE
from tools.art.brush.paths import disc
from tools.art.brush.screen import ALL, Screen
from tools.art.output import save_part, save_white


def bake() -> None:
    for paint in (shock, burst, rays, splat, sweep, blot, drop, streak, shard, leaf, puff, glint, wisp):
        save_white(f"effects/{paint.__name__}", paint())
    for paint, deep, bright in (
        (slash_neutral, "#8e1c14", "#f4e6d0"),
        (slash_fire, "#a8240e", "#ffb040"),
        (slash_water, "#16486e", "#8fd4e6"),
        (slash_earth, "#5a3812", "#e0aa48"),
        (slash_wind, "#24584a", "#bfe6c4"),
    ):
        save_part(f"effects/{paint.__name__}", _kindled(paint()[..., 3], deep, bright))


def _kindled(mark: Arr, deep: str, bright: str) -> Arr:
    """Black ink with the element burning inside it, hottest where the brush was fullest."""
    c = Screen(200, 200)
    grain = noise((c.x + c.y) / 60, (c.x - c.y) / 7, 2) * 0.07 + noise(c.x / 40, c.y / 40, 3, True) * 0.06
    heat = 0.55 * blur(mark, 2.5) + 0.45 * blur(mark, 9) + grain
    c.lay(ALL, blur(mark, 10) * 0.7, deep)
    c.lay(ALL, np.maximum(mark, np.roll(mark, (6, -4), (0, 1))), SUMI)
    c.lay(ALL, mark * step(0.2, 0.45, heat), deep)
    c.lay(ALL, mark * step(0.45, 0.72, heat), bright)
    c.lay(ALL, mark * step(0.72, 0.98, heat) * 0.9, "#fff8e6")
    return c.px


def slash_neutral() -> Arr:
    """One straight cut."""
    c = Screen(200, 200, 5)
    c.stroke("26,20,0.5 72,54,7 120,104,14 154,150,8 178,190,0.5", 0, WHITE, dry=0.14)
    c.stroke("30,46,0.5 88,96,2.6 134,166,0.5", 0, WHITE, 0.85, 0.3)
    c.splatter(128, 124, 34, 26, 3, WHITE)
    return c.px


def slash_fire() -> Arr:
    """A rising arc that sheds tongues of flame."""
    c = Screen(200, 200, 6)
    c.stroke("24,176,1 84,170,15 134,134,23 156,78,14 146,18,1", 0, WHITE, dry=0.3)
    for tongue in (
        "52,172,9 46,154,9 54,138,5 48,120,0.5",
        "80,166,14 70,140,14 82,114,8 72,84,0.5",
        "106,152,16 98,122,15 110,92,9 100,50,0.5",
        "130,128,13 122,98,11 131,70,6 124,34,0.5",
        "150,122,8 170,100,9 170,76,5 182,52,0.5",
    ):
        c.stroke(tongue, 0, WHITE, 0.9, 0.36)
    c.splatter(104, 80, 50, 24, 2.6, WHITE)
    return c.px


def slash_water() -> Arr:
    """A wave that breaks into claws."""
    c = Screen(200, 200, 7)
    c.stroke("10,168,1 40,128,13 66,70,23 112,42,21 152,60,13 160,94,7 138,108,3 126,92,0.5", 0, WHITE, dry=0.28)
    c.stroke("34,178,0.5 64,136,5 84,88,7 112,68,4 134,76,0.5 | 62,184,0.5 86,146,3.4 102,104,0.5", 0, WHITE, 0.85, 0.3)
    c.stroke(
        "118,36,7 146,26,5 166,36,0.5 | 142,50,7 170,50,5 184,68,0.5 | 156,70,6 178,84,4.4 180,106,0.5 | 158,92,5 168,114,3.4 158,132,0.5",
        0,
        WHITE,
        dry=0.1,
    )
    c.splatter(160, 122, 26, 22, 4, WHITE)
    return c.px


def slash_earth() -> Arr:
    """A falling weight, and the cracks that run from it."""
    c = Screen(200, 200, 8)
    c.stroke("102,122,30 100,66,30 96,10,22", 0, WHITE, dry=0.62)
    c.stroke("60,112,2 66,134,8 100,146,11 138,134,8 146,108,2", 0, WHITE, dry=0.4)
    for crack in (
        "100,122,15 128,112,9! 142,90,7! 166,86,4! 186,62,0.5",
        "100,124,15 134,138,9! 152,132,6! 190,152,0.5",
        "100,124,14 110,154,8! 128,164,5! 132,192,0.5",
        "100,124,14 76,150,8! 56,152,5! 36,182,0.5",
        "100,122,15 66,118,9! 50,100,6! 12,104,0.5",
        "142,90,4 140,68,2.6! 150,48,0.5 | 56,152,3.6 36,142,2.4! 16,146,0.5",
    ):
        c.stroke(crack, 0, WHITE, dry=0.12)
    c.splatter(102, 126, 46, 30, 4.4, WHITE)
    return c.px


def slash_wind() -> Arr:
    """Three sickles."""
    c = Screen(200, 200, 9)
    c.stroke("14,52,0.5 84,34,7 146,54,12 180,104,0.5", 0, WHITE, dry=0.24)
    c.stroke("8,92,0.5 76,70,8 138,90,14 172,150,0.5", 0, WHITE, dry=0.24)
    c.stroke("22,128,0.5 74,110,6 122,128,10 146,184,0.5", 0, WHITE, dry=0.24)
    c.stroke(
        "30,66,0.4 90,52,2 140,70,0.4 | 30,106,0.4 80,92,2 126,108,0.4 | 54,140,0.4 90,138,1.8 116,166,0.4",
        0,
        WHITE,
        0.8,
    )
    return c.px


def _polar(c: Screen) -> tuple[Arr, Arr]:
    """Distance from the centre, 1 at the edge, and the angle."""
    x, y = c.x / c.w - 1, c.y / c.h - 1
    return np.hypot(x, y), np.arctan2(y, x)


def _round_noise(angle: Arr, fineness: float, seed: float) -> Arr:
    return noise(np.cos(angle) * fineness, np.sin(angle) * fineness, seed)


def shock() -> Arr:
    """A ring with a hard front and a streaked wake."""
    c = Screen(160, 160)
    reach, angle = _polar(c)
    front = 0.93 + 0.008 * _round_noise(angle, 5, 1)
    wake = 0.1 + 0.03 * _round_noise(angle, 2, 2) + 0.022 * _round_noise(angle, 26, 3)
    c.lay(ALL, step(front, front - 0.02, reach) * np.exp(np.minimum(0, reach - front) / np.maximum(wake, 0.02)), WHITE)
    return c.px


def burst() -> Arr:
    c = Screen(128, 128)
    reach, angle = _polar(c)
    spikes = np.clip(0.5 + 0.2 * _round_noise(angle, 9, 4) + 0.08 * _round_noise(angle, 30, 5), 0.2, 0.98)
    c.lay(ALL, step(spikes, 0.05, reach) + 0.3 * step(1, 0, reach) ** 2, WHITE)
    return c.px


def rays() -> Arr:
    c = Screen(200, 200)
    reach, angle = _polar(c)
    beams = step(-0.2, 1.1, np.sin(angle * 13) + 0.4 * _round_noise(angle, 9, 7))
    c.lay(ALL, (0.15 + 0.85 * beams) * step(1, 0.1, reach), WHITE)
    return c.px


def splat() -> Arr:
    """The ground for a number."""
    c = Screen(110, 80, 3)
    c.wash("16,36 34,20 62,16 90,24 96,44 80,60 48,64 22,56", WHITE, 1, 3, 0)
    c.stroke("14,46,22 54,38,40 104,30,12", 0, WHITE, dry=0.3)
    c.stroke("100,44,14 60,52,24 6,58,3 | 16,28,14 56,24,20 106,16,2", 0, WHITE, dry=0.42)
    c.splatter(55, 40, 32, 24, 3.4, WHITE)
    return c.px


def sweep() -> Arr:
    """The ground for a banner."""
    c = loose_sheet(640, 100, 4)
    c.stroke("24,54,66 150,48,90 420,52,84 630,44,40", 0, WHITE, dry=0.42)
    c.stroke("40,52,52 200,49,66 400,51,62 540,48,36", 0, WHITE, dry=0.06)
    c.splatter(70, 50, 34, 20, 4, WHITE)
    return fitted(c)


def blot() -> Arr:
    c = Screen(20, 20, 1)
    c.fill("1,10! 8,7 13,5 18,8 18,12 13,15 8,13", WHITE)
    return c.px


def drop() -> Arr:
    c = Screen(20, 20, 1)
    c.fill(disc(10, 10, 6), WHITE, 0.8)
    c.fill(disc(8, 8, 2.2), WHITE)
    return c.px


def streak() -> Arr:
    c = Screen(32, 32)
    c.fill("0,16! 24,14 31,16! 24,18", WHITE)
    c.px += blur(c.px, 3) * 0.8
    return c.px


def shard() -> Arr:
    c = Screen(20, 20)
    c.fill("2,8! 11,2! 18,9! 14,17! 6,14!", WHITE)
    c.fill("11,10! 18,9! 14,17! 6,14!", BLACK, 0.35)
    return c.px


def leaf() -> Arr:
    c = Screen(24, 24)
    c.fill("1,15! 8,9 16,8 23,10! 16,13.5 8,15", WHITE)
    return c.px


def puff() -> Arr:
    c = Screen(64, 64)
    reach, _ = _polar(c)
    cloud = noise(c.x / 46, c.y / 46, 3, True)
    c.lay(ALL, step(0.85, 0.1, reach + 0.13 * cloud) * step(1, 0.8, reach) * (0.75 + 0.16 * cloud), WHITE)
    return c.px


def glint() -> Arr:
    c = Screen(32, 32)
    c.glow(16, 16, 11, WHITE, 0.6)
    c.fill("16,0! 17.6,14.4! 28,16! 17.6,17.6! 16,32! 14.4,17.6! 4,16! 14.4,14.4!", WHITE)
    return c.px


def wisp() -> Arr:
    """What rises from a wick."""
    c = Screen(30, 90, 2)
    c.stroke("15,88,1 16,72,2.4 11,56,4 19,38,5 12,20,5.5 17,4,1", 0, WHITE, 0.85, 0.3)
    c.stroke("15,66,0.5 20,52,1.6 12,36,2.2 21,16,0.5", 0, WHITE, 0.5, 0.3)
    c.px = blur(c.px, 1.3)
    return c.px
