"""The marks of what a fighter may do, for a black disc 24 to 48 pixels wide."""

from tools.art.brush.palette import EMBER, GOFUN, ONIBI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, eye
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.icons.statuses import VIOLET

RED, JADE = "#dc4a30", "#7fc496"


def attack(c: Sheet) -> None:
    """A sword, and the red of its stroke."""
    c.stroke("420,130,8 396,270,64 300,384,60 190,440,10", 0, RED, dry=0.35)
    with c.at(236, 256, 42):
        c.solid("-28,90! -22,-60 -34,-180 -56,-250! 4,-206 32,-70 30,90!", Stuff.PAPER, 0, 0.3)
        c.stroke("-6,84 0,-60 -20,-190", 9, alpha=0.6)
        c.ink("-66,108,24 68,108,24 | 0,130,46 0,226,46", 0, GOFUN)
        c.ink("-24,146 24,166 | -24,184 24,204", 11)


def quick(c: Sheet) -> None:
    """A dirk, darting."""
    with c.at(250, 250, -14):
        c.stroke("90,-96,6 -20,-96,30 -170,-96,8 | 50,96,6 -50,96,30 -180,96,8", 0, EMBER, dry=0.25)
        c.solid("-56,-42! 100,-40 232,-30! 150,28 60,42 -56,42!", Stuff.PAPER, 0, 0.3, 0)
        c.stroke("-44,-12 150,-14", 9, alpha=0.6)
        c.ink("-84,-56,22 -84,56,22 | -108,0,56 -196,0,52", 0, GOFUN)
        c.ink("-124,-30 -138,30 | -160,-30 -174,30", 11)


def heavy(c: Sheet) -> None:
    """A maul, landing."""
    c.fill("70,350! 170,372! 120,270! 210,350! 330,350! 420,280! 372,376! 440,372! 330,440! 250,462! 170,440!", RED)
    with c.at(240, 250, 14):
        c.ink("60,-30,44 200,-84,38", 0, GOFUN)
        c.solid("-96,-160! -10,-176 76,-160! 90,-10 76,134! -10,150 -96,134! -110,-10", Stuff.PAPER, 9, 0.45)
        c.ink("-106,-110,16 -10,-96,18 86,-110,16 | -106,80,16 -10,96,18 86,80,16")


def sweep(c: Sheet) -> None:
    """One arc over three heads."""
    c.stroke("40,270,6 100,150,44 250,92,92 390,160,70 462,280,8", 0, GOFUN, dry=0.24)
    c.stroke("110,240,4 250,176,24 396,244,4", 0, GOFUN, 0.8)
    for x, y in ((134, 322), (250, 344), (366, 322)):
        c.fill(disc(x, y - 22, 34), RED)
        c.stroke(f"{x},{y + 26},60 {x},{y + 76},84", 0, RED, dry=0.2)


def defend(c: Sheet) -> None:
    """A laced shoulder guard."""
    for row in (3, 2, 1, 0):
        with c.at(250, 88 + row * 80, 0, 0.86 + row * 0.06):
            c.solid("-146,0! 0,20 146,0! 156,76! 0,100 -156,76!", Stuff.PAPER, 15, 0.3, 0)
    c.stroke("190,96,24 176,424,26 | 310,96,24 324,424,26", 0, "#4f9cb4", dry=0.1)
    c.ink("110,82,20 250,84,40 390,82,20", 0, GOFUN)


def flee(c: Sheet) -> None:
    """Someone running, bent double."""
    c.stroke("300,150,6 380,130,26 440,160,6 | 330,226,6 410,220,26 466,246,6", 0, EMBER)
    c.fill(disc(146, 120, 44), GOFUN)
    c.stroke(
        "190,176,70 270,270,84 | 190,186,40 140,250,34! 66,214,24 | 260,280,60 176,330,48! 206,424,30! 156,436,20"
        " | 276,276,60 326,350,44! 420,346,28! 430,384,18",
        0,
        GOFUN,
        dry=0.17,
    )


def heal(c: Sheet) -> None:
    """A lotus, with dew falling into it."""
    c.glow(250, 130, 130, JADE, 0.6)
    c.fill("250,36! 286,104 280,146 250,158 220,146 214,104", JADE)
    for flip in (False, True):
        with c.at(250, 420, flip=flip):
            c.solid("0,0! 70,-76 216,-96! 150,-6", Stuff.PAPER, 10, 0.3)
            c.solid("0,0! 30,-130 156,-220! 136,-70", Stuff.PAPER, 12, 0.3)
    c.solid("250,426! 180,320 250,180! 320,320", Stuff.PAPER, 14, 0.25)


def hex(c: Sheet) -> None:
    """The evil eye, weeping."""
    for x, length in ((170, 90), (252, 140), (330, 70)):
        drip(c, x, 290, length, 24, VIOLET)
    c.stroke("60,170,6 160,92,30 300,80,34 430,140,6", 0, VIOLET)
    eye(c, 250, 226, 4.2, -3, "#8a4cc0")


def drain(c: Sheet) -> None:
    """Fangs, and what they draw."""
    c.solid(
        "56,130! 150,96 250,112 350,96 444,130! 396,176! 380,280 336,384! 322,280 304,196! 250,204 196,196! 178,280"
        " 164,384! 120,280 104,176!",
        Stuff.PAPER,
        0,
        0.3,
    )
    c.ink("196,130,4 196,200,12 | 250,140,4 250,206,12 | 304,130,4 304,200,12")
    c.fill("250,236! 268,320 304,390 290,444 250,460 210,444 196,390 232,320", RED)


def skill(c: Sheet) -> None:
    """A soul-flame with a face."""
    c.glow(250, 300, 220, ONIBI, 0.45)
    c.wash(
        "300,24! 276,110 326,190! 372,120! 396,290 354,410 250,456 144,410 108,300 144,160! 178,214! 206,104",
        ONIBI,
        1,
        3,
    )
    c.wash("256,160! 318,270 336,360 250,430 164,360 190,268", GOFUN, 1, 5, 0.3)
    c.fill("176,296! 238,330! 196,346 | 326,292! 264,330! 308,344")


def item(c: Sheet) -> None:
    """A drawstring pouch."""
    c.solid(
        "164,66! 214,88 256,58 296,86 344,70! 300,170! 384,260 398,370 330,432 170,432 102,370 118,260 202,170!",
        Stuff.PAPER,
        0,
        0.4,
    )
    c.stroke("218,190 176,270 166,350 | 256,196 250,290 | 228,100 236,156 | 284,100 270,156", 13, alpha=0.8)
    c.ink("190,172,30 310,172,30 | 306,172,22 390,136,20 410,190,20 306,176,20 350,300,22", 0, EMBER)


MARKS = (attack, quick, heavy, sweep, defend, flee, heal, hex, drain, skill, item)
