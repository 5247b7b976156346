"""The abbot's gift: a board, ten candles and a spade."""

import numpy as np

from tools.art import cast
from tools.art.brush.palette import GOLD, LACQUER, ONIBI, SUMI
from tools.art.brush.paths import disc
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import post
from tools.art.scenery.lights import candle, flame
from tools.art.scenery.tools import spade
from tools.art.scenery.weather import haze, weather


def intro_temple() -> Stage:
    stage = Stage(109, "#1a1514")
    c = stage.far
    c.glow(250, 300, 560, "#5c4028", 0.95)
    _buddha(c, 250, 200)
    c.fog(440, 70, 0.4, "#7a5834")

    c = stage.middle
    c.wash("-20,500! 1300,504! 1300,740! -20,740!", "#1c1410", 1, 2, 0.4)
    for x in range(-500, 1400, 90):
        c.stroke(f"{250 + (x - 250) * 0.5},504 {x},730", 2.6, alpha=0.8, dry=0.4)
    for x in (14, 500, 1260):
        post(c, x, -10, 512, 44, "#5a2418")
    c.glow(250, 400, 190, "#c08848", 0.55)
    c.spirit(cast.paint("sparring_monk", 700), 250, 410, 300)
    c.glow(250, 600, 280, "#a86830", 0.5)
    _board(c)
    for index in range(10):
        side, rank = (-1, 1)[index % 2], index // 2
        x, y, zoom = 250 + side * (118 + rank * 21), 540 + rank * 25, 0.44 + rank * 0.05
        candle(c, x, y, c.rng.uniform(50, 84), zoom)
    spade(c, 150, 684, 0.9, 86)

    c = stage.near
    c.stroke("-30,20,60 640,6,50 1310,20,60", 0, "#0b0909", dry=0.15)
    for x in (62, 456):
        c.stroke(f"{x},0,2 {x},60,2", 0, dry=0)
        c.form(f"{x - 17},60! {x + 17},60! {x + 17},250! {x},270! {x - 17},250!", "#4a1812", 1.6, 0.9, 10, SUMI)
        for y in (100, 160, 220):
            c.stroke(f"{x},{y - 10}! {x + 9},{y}! {x},{y + 10}! {x - 9},{y}! {x},{y - 10}", 2.4, GOLD, 0.6)

    stage.air((360, 140, 0.2), (600, 70, 0.05), "#a08868")
    for x in (100, 400):
        stage.light(x, 540, 280)
    stage.motes(22, "#c8a070", 2.4, (2, -6))
    return stage.finish_for_text("#100d0d")


def _buddha(c: Screen, x: float, y: float) -> None:
    """Great and dim, its gilt worn through."""
    statue = c.layer(2)
    with statue.at(x, y):
        statue.stroke(np.c_[disc(0, -40, 128), np.full(90, 9)], 0, GOLD, 0.6, 0.55)
        statue.form("-30,30! -110,62 -156,150 -176,330! 176,330! 156,150 110,62 30,30!", "#6a4c24", 3, 1, 50, "#140d08")
        statue.stroke("-96,64 -40,150 90,220 | -120,96 -60,200 80,270 | 60,50 40,130 10,176", 5, alpha=0.7, dry=0.5)
        statue.stroke("-58,-46,14 -60,24,9 | 58,-46,14 60,24,9", 0, "#4a3418", dry=0.1)
        statue.form("0,-104 -48,-82 -54,-20 -36,30 0,46 36,30 54,-20 48,-82", "#8a6630", 2.4, 1, 26, "#140d08")
        statue.form(
            "-56,-54! -50,-96 -24,-114! 0,-140 24,-114! 50,-96 56,-54! 30,-72 0,-74 -30,-72", "#1c1812", 2, 0.4, 8, SUMI
        )
        statue.stroke("-42,-42 -24,-50 -7,-38 -7,-6! 7,-6 | 42,-42 24,-50 7,-38 | -13,15 0,14 13,15", 2.4, dry=0.2)
        statue.stroke(
            "-38,-28,1 -24,-24,4 -12,-27,1 | 38,-28,1 24,-24,4 12,-27,1 | 25,-22,3 26,4,2 22,34,0.6", 0, dry=0.1
        )
    weather(statue, 0.9)
    haze(statue, "#2c2016", 0.3)
    c.put(statue)


def _board(c: Screen) -> None:
    c.form(
        "134,616! 366,616! 364,640! 136,640! | 146,640! 166,640! 162,654! 150,654! | 334,640! 354,640! 350,654! 338,654!",
        "#4a2c18",
        2.4,
        0.9,
        9,
        SUMI,
    )
    c.form("170,548! 330,548! 366,616! 134,616!", "#b89860", 2.4, 0.5, 14, "#3a2010")
    for column in (-1, 1):
        c.stroke(f"{250 + column * 40},549,2 {250 + column * 58},615,2.4", 0, dry=0.35)
    c.stroke("160,567,2 340,567,2 | 148,590,2.2 352,590,2.2", 0, dry=0.35)
    c.stroke("250,549,3 250,615,4", 0, LACQUER, dry=0.2)
    for x, y, zoom in ((188, 570, 0.12), (224, 596, 0.16), (304, 572, 0.1)):
        flame(c, x, y, zoom, ONIBI)
