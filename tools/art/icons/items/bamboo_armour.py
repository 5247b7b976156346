"""A cuirass of green bamboo, with the arrow that killed its last wearer."""

from tools.art.brush.palette import BLOOD, BONE, LACQUER
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, rope, swath
from tools.art.icons.sheet import Sheet, Stuff


def bamboo_armour(c: Sheet) -> None:
    swath(c, "100,420,70 290,320,220 480,290,70", 0.55)
    rope(c, "190,170,20 196,84,22 232,72,22 250,160,20 | 394,170,20 388,84,22 352,72,22 334,160,20")
    for x in (-130, -78, -26, 130, 78, 26):
        c.solid(
            f"{292 + x * 0.85 - 22},380! {292 + x * 0.85 + 22},380! {292 + x * 1.25 + 26},{490 - abs(x) * 0.2}! {292 + x * 1.25 - 26},{490 - abs(x) * 0.2}!",
            Stuff.LEAF,
            6,
            1,
        )
    for x, top in ((-132, 220), (132, 220), (-92, 140), (92, 140), (-47, 150), (47, 150), (0, 156)):
        c.rod(f"{292 + x},{top},44 {292 + x * 1.08},270,50 {292 + x * 0.88},366,42", Stuff.LEAF, 7)
        c.solid(disc(292 + x, top - 4, 21, 0.55), Stuff.STRAW, 4)
        node = 262 + x * 7 % 50
        c.ink(f"{270 + x * 1.06},{node},6 {314 + x * 1.06},{node},6")
        c.ink(f"{272 + x * 1.06},{node + 7},4 {312 + x * 1.06},{node + 7},4", 0, BONE)
    rope(c, "176,196,15 292,214,16 408,196,15 | 148,356,24 292,382,26 436,356,24")
    c.glow(338, 268, 44, BLOOD, 1.4)
    drip(c, 338, 270, 130, 13, LACQUER)
    c.ink("338,268,11 500,110,10")
    c.solid("452,156! 452,106! 498,66! 498,112! | 456,158! 502,114! 540,116! 500,158!", Stuff.PAPER, 4, 0.4)
