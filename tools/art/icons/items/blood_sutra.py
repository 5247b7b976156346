"""A folding sutra, written in blood that has not dried."""

from tools.art.brush.palette import BLOOD, LACQUER
from tools.art.icons.motifs import drip, script, swath
from tools.art.icons.sheet import Sheet, Stuff


def blood_sutra(c: Sheet) -> None:
    swath(c, "60,400,90 280,310,250 510,220,100", 0.7)
    for leaf, (x, y, fall) in enumerate(((76, 196, -34), (160, 162, 18), (244, 180, -56), (328, 124, 16))):
        c.solid(
            f"{x},{y}! {x + 84},{y + fall}! {x + 84},{y + fall + 270}! {x},{y + 270}!",
            Stuff.PAPER,
            6,
            0.35 if leaf % 2 == 0 else 0.9,
        )
        for column in (24, 60):
            top = y + fall * column / 84 + 22
            script(c, x + column, top, top + 210, 0.8, LACQUER)
    c.solid("412,140! 492,84! 492,354! 412,410!", Stuff.BLACK)
    c.solid("436,150! 470,126! 470,270! 436,294!", Stuff.GOLD, 3)
    c.wash("250,330 290,300 340,330 390,350 380,400 330,396 290,416 250,400", BLOOD, 0.92, 5)
    for x, y, length in ((272, 400, 80), (326, 386, 56), (372, 390, 96), (134, 410, 66)):
        drip(c, x, y, length, 11)
