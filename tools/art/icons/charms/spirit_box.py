"""The medium's box, roped and sealed, with its lid being lifted from inside."""

from tools.art.brush.palette import GOFUN, LACQUER, ONIBI, SUMI
from tools.art.icons.motifs import rope, script
from tools.art.icons.sheet import Sheet, Stuff


def spirit_box(c: Sheet) -> None:
    c.glow(290, 210, 220, ONIBI, 0.6)
    c.solid("130,250! 350,270! 350,484! 140,452! | 350,270! 444,226! 436,420! 350,484!", Stuff.PINE, 7, 0.6)
    c.wash("350,270! 444,226! 436,420! 350,484!", SUMI, 0.4, 1)
    c.fill("130,250! 136,190! 350,176! 440,170! 444,226! 350,270!")
    for x, y in ((290, 226), (342, 222)):
        c.glow(x, y, 30, ONIBI, 1)
        c.fill(f"{x - 16},{y}! {x},{y - 8} {x + 16},{y - 2}! {x},{y + 6}", GOFUN)
    c.solid(
        "112,160! 214,90! 436,70! 346,140! | 112,160! 346,140! 350,186! 118,204! | 346,140! 436,70! 444,120! 350,186!",
        Stuff.PINE,
        7,
        0.5,
        0,
    )
    c.rod(
        "160,236,20 156,262,22 162,296,14 | 186,232,22 184,266,24 190,314,14 | 212,234,22 212,268,24 216,310,14 | 238,242,20 238,270,20 240,294,12",
        Stuff.SKIN,
        4,
        0.4,
    )
    rope(c, "134,370,22 350,398,24! 440,342,20", Stuff.RED)
    c.solid("266,300! 322,304! 320,466! 264,456!", Stuff.PAPER, 4, 0.3)
    script(c, 293, 316, 430, 0.95, LACQUER)
