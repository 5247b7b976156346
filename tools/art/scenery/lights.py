"""Flames, candles and lanterns."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import EMBER, GOFUN, MIST, SHU, SUMI
from tools.art.brush.paths import box


def flame(c: Canvas, x: float, y: float, zoom: float, colour: str, turn: float = 0) -> None:
    """A soul-flame with its tail blown upwards."""
    with c.at(x, y, turn, zoom):
        c.glow(0, -10, 140, colour, 0.5)
        c.stroke("0,14,22 -2,-6,52 8,-50,34 -12,-100,20 -22,-140,12 -4,-200,2", 0, colour, 0.75, 0.5)
        c.hair("-4,24 -28,0 -16,-60 -44,-120 -30,-200 | 4,24 28,0 26,-60 6,-110 20,-190", 30, 5, colour, 0.7, 14, 0.4)
        c.glow(2, -26, 36, GOFUN, 0.6)
        c.glow(-1, 0, 40, GOFUN, 1.3)


def paper_lantern(c: Canvas, x: float, y: float, zoom: float, paper: str = "#e0a458", light: str = EMBER) -> None:
    """A lit chochin, about 100 tall, centred on (x, y)."""
    with c.at(x, y, c.rng.normal(0, 3), zoom):
        c.glow(0, 0, 130, light, 0.42)
        c.form("-18,-46! 18,-46! 33,-24 35,8 30,32 18,46! -18,46! -30,32 -35,8 -33,-24", paper, 1.6, 0.7, 13, "#2a120c")
        c.glow(2, 8, 38, "#fff4d4", 0.95)
        for rib in range(-38, 42, 8):
            half = 35 * (1 - (rib / 54) ** 2) ** 0.5
            c.stroke(f"{-half},{rib} 0,{rib + 3} {half},{rib}", 1.3, "#2c140c", 0.55, 0.4)
        c.fill(f"{box(-19, -54, 38, 10)} | {box(-18, 44, 36, 9)}")


def camp_fire(c: Canvas, x: float, y: float, zoom: float) -> None:
    with c.at(x, y, 0, zoom):
        c.hair("-10,-50 -26,-150 10,-250 -20,-380 | 10,-50 6,-150 50,-250 40,-380", 26, 9, MIST, 0.1, 14)
        c.glow(0, -20, 150, EMBER, 0.5)
        c.stroke("-46,8,10 24,-16,8 | 48,10,11 -20,-18,8", 0, "#1a0f0a", dry=0.15)
        c.hair("-24,0 -32,-30 -14,-58 -20,-96 | 24,0 30,-30 16,-56 24,-100", 50, 6, SHU, 0.9, 7, 0.35)
        c.hair("-18,2 -20,-26 -4,-50 -6,-86 | 18,2 20,-24 8,-46 14,-76", 44, 5, EMBER, 0.95, 6, 0.35)
        c.glow(0, -10, 32, "#fff2c8", 1.3)
        c.stroke("-34,16,9 6,0,6 | 30,18,9 -2,2,6", 0, "#1a0f0a", dry=0.2)
        c.splatter(6, -110, 50, 26, 1.8, EMBER)


def spent_candle(c: Canvas, x: float, y: float, height: float, zoom: float, smoke: float) -> None:
    """A burnt-out candle in its own pool of wax, with `smoke` of the given height."""
    h = height
    with c.at(x, y, c.rng.normal(0, 1.5), zoom):
        c.form("-30,2 -16,-5 18,-5 33,2 14,8 -12,7", "#77736a", 1, 0.8, 5, SUMI)
        c.form(
            f"-12,2! -13,{-h / 2} -15,{-h}! -5,{-h + 5} 5,{-h + 7} 15,{-h + 1}! 13,{-h / 2} 12,2! 0,4",
            "#b9b4a4",
            1.2,
            0.95,
            11,
            "#14161c",
        )
        for dx in (-9, 2, 11):
            end = -h * c.rng.uniform(0.15, 0.7)
            c.stroke(f"{dx},{-h + 8},5 {dx + 0.6},{end - 5},2.6 {dx},{end},4.4", 0, "#cfcab9", 0.55 + dx / 40, 0.05)
        c.stroke(f"0,{-h + 6},2.4 0,{-h - 3},2 3,{-h - 8},1.6", 0, dry=0)
        if smoke:
            t = np.linspace(0, 1, 60)
            curl = np.sin(t * c.rng.uniform(7, 11) + x) * t * smoke * 0.09 + t * t * smoke * 0.14
            thread = np.c_[3 + curl, -h - 8 - t * smoke]
            c.hair(
                [thread, thread + np.c_[np.sin(t * 9 + 1) * t * smoke * 0.07, t * 0]], 22, 1.6, "#aab4b8", 0.36, 3, 0.55
            )
            c.glow(3, -h - 8, 9, SHU, 0.35)
            c.glow(3, -h - 8, 2.6, EMBER, 1.2)


def candle(c: Canvas, x: float, y: float, height: float, zoom: float, light: str = EMBER) -> None:
    spent_candle(c, x, y, height, zoom, 0)
    with c.at(x, y, 0, zoom):
        c.glow(0, -height - 16, 130, light, 0.36)
        c.glow(0, -height + 4, 30, "#ffe2a8", 0.8, True)
        c.fill(
            f"1,{-height - 2} -8,{-height - 14} -4,{-height - 30} 3,{-height - 50}! 7,{-height - 28} 9,{-height - 13}",
            light,
        )
        c.glow(1, -height - 15, 15, "#fffbe8", 1.5)
