"""Graves and other carved stone."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import EMBER, MIST, SUMI
from tools.art.brush.paths import box, disc
from tools.art.brush.torn import torn


def grave(c: Canvas, x: float, y: float, zoom: float, colour: str) -> None:
    r = c.rng
    with c.at(x, y, r.normal(0, 5), zoom):
        for i in range(r.integers(1, 4)):
            with c.at(22 + i * 9, 0, r.normal(7 + i * 5, 4), r.uniform(0.8, 1.2)):
                c.stroke("0,0,7 0,-104,7! 0,-108,3! 0,-113,8! 0,-118,3! 0,-123,7! 0,-132,1", 0, "#0f1116", dry=0.1)
        if r.random() < 0.55:
            stones = "-17,-22! -16,-92! 0,-97 17,-92! 18,-22! | -25,-10! -24,-25! 25,-24! 26,-10! | -34,12! -33,-11! 34,-12! 35,12!"
        else:
            stones = "-22,12! -22,-24! 22,-24! 23,12! | 0,-22 -21,-38 0,-57 21,-39 | -30,-62! -14,-68 -9,-80! 9,-80! 14,-68 30,-63! 24,-54! -24,-54! | 0,-79 -10,-90 0,-108! 10,-90"
        c.form(stones, colour, 2, 0.9, 12, SUMI)
        c.stroke("12,-88 13,-60 14,-28 | 22,-22 0,-22 -16,-21", 7, MIST, 0.4, 0.7, 0.6, True)


def jizo(c: Canvas, x: float, y: float, zoom: float, turn: float = 0, stone: str = "#7c8385") -> None:
    """A wayside guardian in a red bib, about 150 tall."""
    with c.at(x, y, turn, zoom):
        c.form("-37,8! -35,-12! 36,-13! 38,8!", "#363c42", 2, 0.9, 9, SUMI)
        c.form("-25,-12! -30,-50 -27,-88 -12,-104! 13,-104! 27,-88 31,-50 26,-12!", stone, 2.2, 1, 17, "#0e1014")
        c.stroke(
            "-25,-68 -15,-48 -2,-52 | 27,-68 16,-48 3,-52 | -17,-46 -18,-30 -15,-15 | 18,-46 19,-30 16,-15 | -10,-36 0,-28 11,-36 | -10,-26 0,-19 11,-26",
            2,
            alpha=0.8,
            dry=0.45,
        )
        c.wash("-32,-44 -14,-34 0,-18 30,-24 30,-10 -30,-10", "#161e1a", 0.6, 9, 2, inside=True)
        c.form(
            torn(c, "23,-76 0,-62 -23,-76", "-23,-76! -19,-102! 0,-97 20,-102! 23,-76", 1.6),
            "#7d2016",
            1.2,
            0.95,
            10,
            "#240606",
        )
        c.stroke("-9,-96 -11,-82 -8,-70 | 8,-96 11,-84 9,-72", 2, "#240606", 0.7, 0.45)
        c.form("0,-71! 6,-57 4,-49! -4,-49! -6,-57", stone, 1.2, 0.6, 3, SUMI)
        jizo_head(c, 0, -120, stone)
        c.splatter(0, -50, 26, 40, 1.3, SUMI, 0.5, True)


def jizo_head(c: Canvas, x: float, y: float, stone: str, turn: float = 0) -> None:
    with c.at(x, y, turn):
        c.stroke("-19,-3,5 -19,13,4 | 20,-3,5 20,13,4", 0, "#3f4549", dry=0)
        c.form("0,-24 -17,-14 -18,6 -10,19 1,22 12,18 19,5 17,-14", stone, 1.6, 0.95, 11, "#0e1014")
        c.glow(-7, 0, 10, SUMI, 0.6)
        c.glow(9, 0, 9, SUMI, 0.5)
        c.stroke("-13,0 -8,2 -3,0.6 | 14,0 10,2 5,0.6 | 1,1 2.6,8! -1,9 | -3,14 1,13.6 5,14.2", 1.5, dry=0.1)
        c.stroke("-8,3,1.8 -8.5,11,1.4 -7,19,0.6", 0, SUMI, 0.7)
        c.splatter(0, -10, 11, 16, 1, SUMI, 0.5, True)


def stone_lantern(c: Canvas, x: float, y: float, zoom: float, light: str = EMBER, stone: str = "#30363d") -> None:
    """A toro, about 170 tall."""
    with c.at(x, y, c.rng.normal(0, 1.5), zoom):
        c.form(
            "-12,-12! -10,-76! 10,-76! 12,-12! | -30,6! -24,-14! 24,-14! 30,6! | -16,-72! -30,-84! -29,-91! 29,-91! 30,-84! 16,-72! | -19,-91! -19,-122! 19,-122! 19,-91!",
            stone,
            2,
            0.9,
            9,
            SUMI,
        )
        c.form(
            "-46,-131! -24,-133 -7,-150! 7,-150! 24,-133 46,-131! 36,-120! -36,-120! | 0,-149 -9,-157 0,-173! 9,-157",
            stone,
            2,
            0.9,
            8,
            SUMI,
        )
        c.fill(box(-10, -115, 20, 19), light)
        c.glow(0, -105, 70, light, 0.45)
        c.glow(0, -103, 12, "#fff8e0", 1.2)
        c.stroke("0,-116,1.6 0,-95,1.6 | -10,-106,1.4 10,-106,1.4", 0, alpha=0.7, dry=0)


def cairn(c: Canvas, x: float, y: float, zoom: float, colour: str = "#565d62") -> None:
    """The pebbles that dead children pile, about 60 tall."""
    with c.at(x, y, c.rng.normal(0, 4), zoom):
        for level, half in enumerate((21, 16, 13, 9, 6)):
            c.form(disc(c.rng.normal(0, 2), -level * (14 - level * 0.7), half, 0.46), colour, 1.2, 1, 5, SUMI)
