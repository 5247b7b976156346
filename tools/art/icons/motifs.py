"""Things that many icons show."""

import numpy as np

from tools.art.brush.palette import BLOOD, GOFUN, SHU, SUMI
from tools.art.brush.paths import Path, curves, disc, even, normals, run_lengths, tube
from tools.art.icons.sheet import Sheet, Stuff

_LETTERS = (
    "-16,5 16,2 | -12,16 12,14 | 0,-4 0,40 | -2,18 -17,34 | 2,18 18,33",
    "-10,-2 -18,16 | -12,10 -12,38 | -4,8 18,6 | 7,-3 7,36! 0,32 | -3,22 17,20",
    "0,-5 2,3 | -17,7 17,4 | -10,14 -9,36 | -10,15 11,13! 9,38 | -8,25 9,24",
    "-14,2 14,0 | 0,-4 -4,14! 12,14! -12,26! 10,26 2,40 | 14,30 18,36",
    "-16,8 16,5 | -7,-3 -6,16 | 8,-4 6,16 | -15,22 -17,34 | -6,20 -2,35 12,34 | 12,20 18,27",
)


def eye(c: Sheet, x: float, y: float, zoom: float, turn: float = 0, iris: str = SUMI) -> None:
    """A narrow, staring eye, 100 wide."""
    lids = "-50,6! -22,-17 16,-21 50,-4! 22,17 -16,20"
    with c.at(x, y, turn, zoom):
        c.glow(0, 0, 88, SUMI, 0.8, True)
        c.fill(lids, "#d6ccb0")
        with c.within(lids):
            c.glow(-46, 6, 36, SHU, 0.8)
            c.glow(48, 0, 28, SHU, 0.7)
            c.fill(disc(2, -5, 19))
            c.fill(disc(2, -5, 15), iris)
            c.fill(disc(2, -5, 7))
            c.stroke("-50,-4,14 -20,-16,20 16,-19,20 50,-8,12", 0, alpha=0.55, dry=0)
            c.stroke("-46,6 -32,2! -22,8 | 46,-2 34,4! 24,2", 2, BLOOD)
            c.fill(disc(9, -7, 2), GOFUN)
        c.ink("-56,9,3 -22,-18,9 16,-22,10 58,-1,3 | -46,9,2 -14,22,4 22,18,4 50,-2,2")
        c.stroke("-44,-14 -10,-33 40,-24 | -36,24 0,33 40,18", 3.5, alpha=0.7)


def skull(c: Sheet, x: float, y: float, zoom: float, turn: float = 0, stuff: Stuff = Stuff.BONE) -> None:
    """A jawless skull, 200 tall."""
    with c.at(x, y, turn, zoom):
        c.solid(
            "0,-104 62,-82 84,-24 72,18! 78,44 46,60! 40,96! 2,102 -36,96! -42,60! -74,46 -70,18! -86,-28 -60,-84",
            stuff,
        )
        for at_x, at_y, radius in ((-38, 6, 52), (40, 4, 46), (-60, 56, 26), (62, 54, 22), (-76, -26, 30)):
            c.glow(at_x, at_y, radius, "#1c120c", 0.8, True)
        c.fill(
            "-64,-10! -38,-12 -10,6! -24,24 -56,26! | 12,4! 40,-16 66,-14! 60,22! 28,22 | 1,22! 15,58! 1,52! -12,60!"
        )
        c.fill("-6,82! 10,80! 10,104! -6,104!")
        c.ink("-22,76 -21,100 | -6,78 -6,103 | 10,78 10,103 | 25,75 25,100 | 20,-100 12,-72! 26,-56! 18,-36", 4.5)


def wan_face(c: Sheet, x: float, y: float, zoom: float, turn: float = 0, stuff: Stuff = Stuff.SKIN) -> None:
    """A dead face with sunken eyes and a slack mouth, 200 tall."""
    with c.at(x, y, turn, zoom):
        c.solid("0,-100 52,-76 64,-14 50,48 22,92 0,102 -24,90 -52,44 -64,-16 -52,-76", stuff, 3, 0.6)
        for at_x, at_y, radius, alpha in (
            (-27, -10, 40, 0.9),
            (29, -12, 36, 0.8),
            (-40, 42, 34, 0.5),
            (40, 40, 26, 0.35),
        ):
            c.glow(at_x, at_y, radius, "#0a0e16", alpha)
        c.fill("-46,-6! -30,-19 -10,-10! -26,-1 | 12,-12! 32,-21 48,-8! 28,-3 | -22,70! -8,57 10,56 22,66! 6,68 -8,69")
        c.fill(disc(29, -12, 3.2), GOFUN)
        c.stroke("-5,-8 -9,28! 2,35 11,30 | -30,-2 -33,20 -29,48 | 46,16 34,40 32,62", 4, alpha=0.8)


def hand(
    c: Sheet, x: float, y: float, zoom: float, turn: float = 0, stuff: Stuff = Stuff.SKIN, flip: bool = False
) -> None:
    """A thin hand that claws upwards from its wrist at (x, y), 220 long."""
    with c.at(x, y, turn, zoom, flip):
        c.solid(
            "-24,90! -20,0 -36,-44 -68,-76 -80,-122! -64,-112 -52,-88 -30,-76! -34,-140 -26,-186 -6,-214! -10,-180 -14,-140"
            " -8,-104! 0,-156 16,-198 42,-218! 30,-188 20,-152 14,-102! 32,-146 52,-178 76,-188! 62,-166 48,-138 34,-92!"
            " 56,-118 76,-134 94,-134! 70,-110 48,-72 36,-34 22,2 28,90!",
            stuff,
            4.5,
            0.65,
        )
        c.stroke("-18,-88 -8,-24 | 4,-92 2,-26 | 24,-84 12,-26", 4, stuff.value[1], 0.55)


def rope(c: Sheet, spines: Path, stuff: Stuff = Stuff.STRAW) -> None:
    """Twisted strands along spines of x,y,width points."""
    colour, shadow, light = stuff.value
    for spine in curves(spines):
        c.fill(tube(spine * (1, 1, 1.08)), shadow)
        p = even(spine, int(run_lengths(spine)[-1] / spine[:, 2].mean() * 1.5) + 2)
        for (x, y, width), (dx, dy) in zip(p, normals(p), strict=True):
            with c.at(x, y, np.degrees(np.arctan2(-dx, dy)), width / 40):
                c.stroke("-20,17,6 -6,9,19 6,-9,19 20,-17,6", 0, colour, dry=0.1)
                c.stroke("-8,8 4,-8 18,-16", 6, light, 0.7)


def script(c: Sheet, x: float, top: float, bottom: float, zoom: float = 1, colour: str = SUMI) -> None:
    """A column of running hand that says nothing."""
    for y in np.arange(top, bottom, 46 * zoom):
        with c.at(x, y, c.rng.normal(0, 9), zoom):
            c.stroke(c.rng.choice(_LETTERS), 6, colour, dry=0.15)


def drip(c: Sheet, x: float, y: float, length: float, width: float = 9, colour: str = BLOOD) -> None:
    with c.at(x, y):
        c.stroke(f"0,0,{width * 1.5} 1,{length * 0.35},{width * 0.6} 0,{length},{width * 0.6}", 0, colour, dry=0)
        c.fill(disc(0, length, width * 0.68, 1.4), colour)


def streamer(c: Sheet, x: float, y: float, zoom: float, turn: float = 0) -> None:
    """The folded paper that marks a holy thing, 190 long."""
    with c.at(x, y, turn, zoom):
        for fold in (3, 2, 1, 0):
            with c.at(fold * 15, fold * 44):
                c.solid("-16,0! 22,-6! 12,52! -30,62!", Stuff.PAPER, 4, 0.45)


def swath(c: Sheet, spine: str, alpha: float = 0.7, colour: str = SUMI) -> None:
    """One broad dry stroke for a thing to stand out against."""
    c.stroke(spine, 0, colour, alpha, 0.55)
