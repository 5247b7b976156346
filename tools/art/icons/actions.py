"""The marks of what a fighter may do, for a black disc 24 to 48 pixels wide."""

from tools.art.brush.palette import EMBER, GOFUN, ONIBI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import drip, eye
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.icons.statuses import VIOLET
from tools.art.modelling.vapour import stream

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
    """A studded club, landing."""
    c.stroke(
        "170,400,50 50,290,4 | 170,410,40 70,400,4 | 220,416,54 430,380,4 | 210,420,44 330,456,4 | 240,400,40 380,290,4",
        0,
        RED,
        dry=0.25,
    )
    c.splatter(330, 350, 60, 14, 13, RED)
    with c.at(250, 236, 30):
        for y in (-10, 56, 122):
            c.fill(f"0,{y - 46}! {84 + y * 0.2},{y}! 0,{y + 46}! {-84 - y * 0.2},{y}!", GOFUN)
        c.solid(
            "-20,-210! 20,-210! 24,-120! 80,160! 40,190! -40,190! -80,160! -24,-120!",
            Stuff.PAPER,
            0,
            0.45,
        )
        c.ink("-24,-170 24,-160 | -24,-130 24,-120", 12)
        for x, y in ((0, -14), (-26, 50), (26, 56), (-32, 126), (32, 130)):
            c.fill(disc(x, y, 15))


def sweep(c: Sheet) -> None:
    """One arc over three heads."""
    c.stroke("40,270,6 100,150,44 250,92,92 390,160,70 462,280,8", 0, GOFUN, dry=0.24)
    c.stroke("110,240,4 250,176,24 396,244,4", 0, GOFUN, 0.8)
    for x, y in ((134, 322), (250, 344), (366, 322)):
        c.fill(disc(x, y - 22, 34), RED)
        c.stroke(f"{x},{y + 26},60 {x},{y + 76},84", 0, RED, dry=0.2)


def defend(c: Sheet) -> None:
    """A plate of laced armour, worn as a shield."""
    plate = "96,104! 176,96 250,60! 324,96 404,104! 396,260 340,380 250,456! 160,380 104,260"
    c.solid(plate, Stuff.PAPER, 0, 0.45, 0)
    c.stroke("90,176,10 250,192,15 410,176,10 | 100,264,10 250,282,15 400,264,10 | 140,352,10 250,368,14 360,352,10", 0)
    c.fill(disc(250, 236, 82))
    c.ink(disc(250, 236, 46), 40, ONIBI)


def flee(c: Sheet) -> None:
    """A traveller in a sedge hat, running."""
    c.stroke("290,116,4 370,104,22 430,134,4 | 380,290,4 420,284,18 470,296,4", 0, EMBER, dry=0.35)
    c.stroke("190,186,70 280,196,100 420,210,70", 0, GOFUN, dry=0.42)
    c.stroke("186,186,70 226,250,96 256,300,100 | 180,206,44 136,262,26! 70,236,12", 0, GOFUN, dry=0.2)
    c.stroke(
        "240,300,60 166,340,40! 186,424,20! 136,440,10 | 270,304,56 316,368,34! 400,350,18! 420,388,8",
        0,
        GOFUN,
        dry=0.2,
    )
    c.ink("186,286,12 286,250,14 | 90,206,14 250,130,16")
    c.solid("62,204! 100,130 132,74! 196,96 264,112! 170,168", Stuff.PAPER, 0, 0.35)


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
    """A soul-flame with its tail curled over."""
    c.glow(236, 320, 210, ONIBI, 0.5)
    stream(
        c,
        "230,430,120 210,330,230 280,200,130 250,110,70 330,30,10 | 290,380,90 370,280,70 366,190,30 410,130,4 | 170,370,70 116,270,50 150,160,4",
        (ONIBI,),
        1.15,
        0.3,
    )
    c.stroke("230,410,90 220,330,150 264,230,60 256,160,4", 0, GOFUN, dry=0.2)
    c.glow(226, 344, 110, GOFUN, 1.2)
    c.ink("166,306,6 192,322,28 216,340,6 | 240,338,6 266,316,26 290,298,6")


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
