"""Gates, roofs and fences."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import MIST, SUMI
from tools.art.brush.paths import box, curves, even


def torii(c: Canvas, x: float, y: float, zoom: float, turn: float, colour: str = "#7d2016") -> None:
    with c.at(x, y, turn, zoom):
        frame = "-84,-236,19 -92,-120,22 -102,10,25 | 84,-236,19 92,-120,22 102,10,25 | -134,-184,15 136,-186,16 | -140,-236,14 0,-229,15 142,-238,14 | 0,-230,14 0,-186,14"
        c.stroke(frame, 0, SUMI, dry=0.1)
        c.stroke(frame, 0, colour, 0.95, 0.5, -0.7)
        c.stroke("-176,-266,7 -130,-253,19 0,-245,20 130,-255,19 180,-271,7", 0, dry=0.18)
        c.stroke("-103,10,30 -99,-50,26 | 103,10,30 99,-50,26", 0, dry=0.45)
        c.stroke("-88,-172,3 -40,-152,7 10,-147,8 50,-154,6 88,-174,3", 0, "#2a2620", dry=0.3)
        for sx, sy in ((-66, -162), (-44, -153), (48, -153), (68, -162)):
            c.stroke(
                f"{sx},{sy},2 {sx - 3},{sy + 9},5! {sx + 2},{sy + 10},4! {sx - 5},{sy + 20},5! {sx},{sy + 21},4! {sx - 8},{sy + 33},3",
                0,
                "#4a463e",
                dry=0.1,
            )


def roof(
    c: Canvas, x: float, eave: float, half: float, rise: float, colour: str = "#14171d", sheen: str = MIST
) -> None:
    """A tiled roof seen from the front, with lifted corners."""
    with c.at(x, eave, 0, half / 100):
        h = rise * 100 / half
        c.form(
            f"-104,-9! -80,{-h * 0.42} -62,{-h}! 0,{-h + 2} 62,{-h}! 80,{-h * 0.42} 104,-9! 80,1 0,4 -80,1",
            colour,
            1.4,
            0.6,
            8,
            SUMI,
        )
        for k in np.linspace(-1, 1, 25):
            c.stroke(
                f"{k * 90},{-2 - 4 * k * k} {k * 73},{-h * 0.42} {k * 59},{-h + 3}",
                2,
                sheen,
                c.rng.uniform(0.15, 0.36) + 0.1 * k,
                0.5,
            )
        c.stroke(
            f"-72,{-h - 8},2 -60,{-h - 1},7 0,{-h + 1},6 60,{-h - 1},7 72,{-h - 8},2 | -108,-12,1.5 -82,0,4.5 0,4,5 82,0,4.5 108,-12,1.5",
            0,
            dry=0.16,
        )


def post(c: Canvas, x: float, top: float, foot: float, width: float, colour: str = "#4a3626") -> None:
    c.fill(box(x - width / 2, top, width, foot - top), "#0f0d0e")
    c.stroke(
        f"{x + width * 0.1},{top + width * 0.3},{width * 0.7} {x + width * 0.1},{foot - width * 0.3},{width * 0.7}",
        0,
        colour,
        0.9,
        0.5,
        0.6,
    )


def palisade(c: Canvas, left: float, right: float, foot: float, height: float) -> None:
    """Crossed and sharpened bamboo, as round an execution ground."""
    for x in np.arange(left, right, height / 6):
        for lean in (-0.3, 0.3):
            h = height * c.rng.uniform(0.85, 1.1)
            c.stroke(
                f"{x},{foot},{height / 26} {x + lean * h * 0.9},{foot - h * 0.9},{height / 30} {x + lean * h},{foot - h},0.5",
                0,
                dry=0.2,
            )
    c.stroke(
        f"{left - 10},{foot - height * 0.5},{height / 26} {right + 10},{foot - height * 0.52},{height / 26}", 0, dry=0.2
    )


def sacred_rope(c: Canvas, path: str, width: float) -> None:
    """A twisted straw rope hung with zigzag papers."""
    p = even(curves(path)[0], 22)
    for x, y in p[3::5]:
        with c.at(x, y, c.rng.normal(0, 6), width / 7):
            c.stroke("0,0,2 -3,10,5! 2,11,4! -5,21,5! 0,22,4! -7,34,4", 0, "#d5d1c4", 0.9, 0.1)
    c.stroke(np.c_[p, np.full(22, width)], 0, "#8a774e", dry=0.2)
    for x, y in p:
        c.stroke(f"{x + width * 0.4},{y - width * 0.55} {x - width * 0.4},{y + width * 0.55}", width * 0.26, alpha=0.8)
