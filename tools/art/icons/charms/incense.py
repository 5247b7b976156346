"""Three sticks in a lidless censer; their smoke has a face."""

from tools.art.brush.palette import EMBER, PALLOR, SHU, WASHI
from tools.art.icons.motifs import skull
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def incense(c: Sheet) -> None:
    stream(
        c,
        "230,230,8 200,190,24 250,150,50 330,120,110 400,70,60 | 330,240,8 380,210,20 420,160,40 400,90,40",
        ("#7c868c", PALLOR),
        0.75,
        0.45,
    )
    with c.apart():
        skull(c, 336, 112, 0.74, 22, Stuff.SKIN)
        c.fade((336, 140, 300, 230))
    c.rod("206,440,36 186,470,22 170,490,26 | 356,440,36 376,470,22 392,490,26", Stuff.GOLD)
    c.rod("170,400,18 116,380,18 116,330,18 176,344,16 | 390,400,18 444,380,18 444,330,18 384,344,16", Stuff.GOLD)
    c.solid("196,330! 280,294 364,330!", Stuff.PAPER, 3, 0.8)
    c.solid(
        "174,324! 280,334 386,324! 372,354! 400,400 360,452 280,466 200,452 160,400 188,354!", Stuff.GOLD, 7, grain=0
    )
    c.stroke(
        "188,356 280,368 372,356 | 200,410 224,388 246,408 228,424 | 258,414 282,392 304,412 286,428 | 316,410 340,388 362,406 346,422",
        8,
        "#22160a",
    )
    for foot, x, y in ((262, 230, 228), (280, 280, 200), (298, 330, 238)):
        c.ink(f"{foot},306,12 {x},{y},11", 0, WASHI)
        c.glow(x, y, 34, SHU, 1.2)
        c.glow(x, y, 14, EMBER, 1.8)
