"""A straw rain-cape and hat, standing with nobody in them."""

from tools.art.brush.palette import EMBER, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def straw_cape(c: Sheet) -> None:
    swath(c, "100,470,30 290,480,60 500,464,20")
    c.wash("220,150! 350,150! 440,300 470,450! 110,450! 140,300", SUMI, 0.95)
    for top, hem, half in ((290, 500, 200), (220, 400, 180), (170, 300, 150)):
        for side in (-1, 1):
            guides = f"{290 + side * 20},{top + 30} {290 + side * 34},{top + 110} {290 + side * 44},{hem} | {290 + side * half * 0.5},{top - 10} {290 + side * half * 0.88},{top + 60} {296 + side * half * 1.12},{hem - 24}"
            c.hair(guides, 140, 9, "#1e140a", short=0.9)
            c.hair(guides, 90, 5, "#b8985a" if side > 0 else "#8c7040", short=0.7)
            c.hair(guides, 22, 3, "#f0dea8", short=0.5)
    c.fill(disc(292, 176, 66, 0.8))
    for x in (270, 318):
        c.glow(x, 184, 22, SHU, 1)
        c.fill(disc(x, 184, 5), EMBER)
    rope(c, "226,214,16 290,240,18 360,210,16 | 290,240,14 282,310,12", Stuff.RED)
    c.solid("160,164! 240,96 306,40! 370,90 454,136! 310,164", Stuff.STRAW, 7, grain=100)
    c.stroke("306,44 220,160 | 306,44 286,160 | 306,44 350,156 | 306,44 406,144", 4, alpha=0.7)
