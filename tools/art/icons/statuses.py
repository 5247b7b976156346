"""The marks of the status effects, for a black disc 24 to 48 pixels wide."""

from tools.art.brush.palette import EMBER, GOFUN, ONIBI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, skull
from tools.art.icons.sheet import Sheet, Stuff

VENOM, VIOLET = "#93bd4e", "#b07ad6"


def stun(c: Sheet) -> None:
    """A reeling coil, struck through."""
    c.stroke(
        "256,256,24 214,240,34 236,186,38 312,196,42 334,284,44 256,352,46 150,316,46 116,200,46 200,96,44 340,96,40"
        " 424,210,30 410,330,8",
        0,
        GOFUN,
        dry=0.17,
    )
    c.ink("84,340,6 130,392,34 230,430,40 350,400,6", 0, EMBER)
    c.splatter(380, 380, 30, 8, 16, EMBER)


def poison(c: Sheet) -> None:
    """A skull, running with venom."""
    c.glow(250, 300, 210, VENOM, 0.4)
    for x, length in ((196, 70), (264, 110), (326, 56)):
        drip(c, x, 330, length, 34, VENOM)
    skull(c, 250, 206, 1.62, -6, Stuff.PAPER)
    c.glow(250, 390, 130, VENOM, 1.2, True)
    for x, y in ((190, 222), (314, 206)):
        c.glow(x, y, 32, VENOM, 1.8)


def curse(c: Sheet) -> None:
    """A straw doll with a nail through it."""
    c.glow(250, 230, 220, VIOLET, 0.4)
    c.stroke(
        "250,52,70 250,100,84 250,150,50 250,290,84 | 250,196,56 130,190,54 62,196,76 | 250,196,56 370,190,54 438,196,76"
        " | 240,280,56 196,370,52 160,432,72 | 262,280,56 306,370,52 340,432,72",
        0,
        GOFUN,
        dry=0.2,
    )
    c.ink("210,144 292,144 | 124,156 124,228 | 376,156 376,228 | 166,356 228,386 | 276,386 338,354", 13)
    c.ink("392,84,52 244,244,46 130,350,10")
    c.ink("392,84,32 244,244,28 130,350,4 | 358,56,26 420,116,26", 0, VIOLET)
    drip(c, 250, 250, 90, 16, VIOLET)


def ward(c: Sheet) -> None:
    """A shrine gate with a light in it."""
    c.glow(250, 330, 150, ONIBI, 0.8)
    c.fill(disc(250, 330, 40), ONIBI)
    c.stroke(
        "60,108,22 130,132,46 250,140,50 370,130,46 442,104,22 | 96,222,34 404,218,34 | 164,140,44 144,432,54"
        " | 336,140,44 356,432,54 | 250,140,30 250,220,30",
        0,
        GOFUN,
        dry=0.15,
    )


MARKS = (stun, poison, curse, ward)
