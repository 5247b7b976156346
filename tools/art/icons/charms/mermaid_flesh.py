"""A fish's tail on a dish, cut where it turns to human skin."""

from tools.art.brush.palette import GOLD, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff


def mermaid_flesh(c: Sheet) -> None:
    c.solid(disc(280, 416, 220, 0.28), Stuff.BLACK, grain=0)
    c.stroke(disc(280, 412, 204, 0.25), 8, GOLD)
    c.solid("366,210! 290,160 250,60! 330,84 384,140! 420,84 500,60! 484,160 412,216!", Stuff.GHOST, 5, 0.5)
    c.stroke("380,200 280,90 | 384,190 330,110 | 394,196 440,110 | 400,204 476,110", 5)
    body = "160,256! 270,280 346,256 368,196! 412,200! 418,310 340,410 170,436!"
    c.solid(body, Stuff.GHOST, 6, 0.7, 0)
    with c.within(body):
        c.glow(180, 340, 150, "#e8d0bc", 1.3)
        for column, x in enumerate(range(262, 420, 28)):
            for y in range(200 + column % 2 * 17, 430, 34):
                c.stroke(f"{x},{y} {x + 18},{y + 15} {x},{y + 32}", 6, "#0b1c28", 0.85)
    c.solid(disc(160, 346, 62, 1.46), Stuff.FLESH, 6, 0.5)
    c.stroke(disc(160, 346, 38, 1.6), 20, SHU, 0.9)
    c.solid(disc(160, 340, 16), Stuff.BONE, 4, 0.3)
    drip(c, 150, 424, 60, 12, SHU)
