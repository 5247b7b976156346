"""A fish's tail on a dish, which ends in a human hand."""

from tools.art.brush.palette import BLOOD, BONE, LACQUER, PALLOR
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, hand
from tools.art.icons.sheet import Sheet, Stuff


def mermaid_flesh(c: Sheet) -> None:
    c.solid(disc(280, 420, 226, 0.26), Stuff.BONE, 7, 0.9, 0)
    c.wash(disc(260, 420, 160, 0.2), BLOOD, 0.95)
    fin = "376,216! 300,170 256,70! 300,104! 306,84! 346,120! 384,150! 410,100! 428,112! 450,70! 466,92! 506,60! 484,160 416,220!"
    c.solid(fin, Stuff.GHOST, 4, 0.8)
    c.stroke("384,206 270,90 | 386,196 312,96 | 394,200 412,110 | 398,204 452,84 | 404,208 496,80", 5)
    hand(c, 200, 356, 0.74, -72, Stuff.SKIN, True)
    body = "190,322! 280,296 350,262 372,200! 414,204! 418,310 350,400 260,412 186,380!"
    c.solid(body, Stuff.GHOST, 5, 0.95, 0)
    with c.within(body):
        c.glow(180, 350, 100, PALLOR, 1.2)
        for column, x in enumerate(range(236, 420, 20)):
            for y in range(200 + column % 2 * 12, 420, 24):
                c.stroke(f"{x},{y} {x + 13},{y + 11} {x},{y + 23}", 4.5, "#0b1c28", 0.8)
        c.fill("286,290! 340,262! 350,320 330,366! 300,340", BLOOD)
        c.stroke("300,300 340,290 | 304,320 344,310 | 314,342 342,332", 7, BONE)
    drip(c, 328, 360, 110, 10, LACQUER)
