"""Map pictograms, drawn in a 100 x 100 square. Each has its own silhouette, so that it reads at 40 px."""

from tools.art.brush.palette import BLACK, SUMI, WHITE
from tools.art.brush.paths import box, disc
from tools.art.brush.screen import Screen, resized
from tools.art.output import save_part, save_white
from tools.art.scenery.buildings import palisade, post, roof
from tools.art.scenery.camp import banner


def bake() -> None:
    for paint in (battle, general, graveyard, hunt, police, rest, merchant, tale):
        c = Screen(100, 100, 3)
        paint(c)
        save_white(f"nodes/{paint.__name__}", resized(c.px, 112, 112))
    save_white("nodes/dab", dab().px)
    save_white("nodes/onward", onward().px)
    save_part("nodes/gate", gate().px)


def dab() -> Screen:
    """One step of a path."""
    c = Screen(26, 13, 3)
    c.wash("1,6.5! 7,1.6 17,2 25,6.5! 16,11 7,11.6", WHITE, 1, 1, 0.3)
    return c


def onward() -> Screen:
    """It says that the scroll goes on."""
    c = Screen(24, 60, 3)
    c.stroke("3,3,1 11,17,5 19,30,7! 11,43,5 3,57,1", 0, WHITE, dry=0.15)
    return c


def gate() -> Screen:
    """A general's gate on the map, open, for the figure to stand in."""
    c = Screen(280, 260, 5)
    c.fill(box(62, 84, 156, 168), "#2a100e", 0.85)
    for flip in (False, True):
        with c.at(140, 0, flip=flip):
            palisade(c, 92, 122, 254, 66)
            c.form("74,104! 56,112! 56,246! 74,254!", "#4a2a20", 1.6, 0.9, 6, SUMI)
            banner(c, 104, 254, 0.44, 2)
            post(c, 80, 84, 256, 15, "#a8321e")
    c.stroke("48,100,9 232,100,9", 0, "#6e1c14", dry=0.3)
    roof(c, 140, 86, 122, 54)
    c.fade((140, 232, 140, 266))
    return c


def battle(c: Screen) -> None:
    """Crossed swords."""
    for flip in (False, True):
        with c.at(50, 50, flip=flip):
            c.stroke("-10,17,16 14,-1,16", 0, BLACK, dry=0)
            c.stroke("-22,25,9 12,1,10 35,-25,9 42,-38,7 44,-47,1", 0, WHITE, dry=0.16)
            c.stroke("-26,15,5 -21,24,8 -15,33,5 | -25,27,9 -44,39,9", 0, WHITE, dry=0.1)


def general(c: Screen) -> None:
    """A horned mask."""
    c.wash("50,27 24,32 15,50! 23,66 32,88 50,97 68,88 77,66 85,50! 76,32", WHITE, 1, 2, 0.3)
    for flip in (False, True):
        with c.at(50, 0, flip=flip):
            c.stroke("20,38,15 36,24,11 39,3,1", 0, WHITE, dry=0.1)
            c.fill("4,58! 28,44! 23,58 13,61", BLACK)
            c.fill("-1,72! 12,71 21,67! 17,83 -1,87!", BLACK)
            c.stroke("11,70,7 10,83,1", 0, WHITE, dry=0)


def graveyard(c: Screen) -> None:
    """A five-ring stupa between two grave boards."""
    c.wash(
        "50,1! 59,13 50,21 41,13 | 22,30! 35,29 42,22! 58,22! 65,29 78,30! 71,41! 29,41! | 50,43 67,55 50,68 33,55 | 29,70! 71,70! 72,90! 28,90!",
        WHITE,
        1,
        1.3,
        0.3,
    )
    c.stroke("6,94,6 50,93,8 94,94,5 | 18,90,8 11,52,8 9,40,1 | 82,90,8 89,58,8 92,46,1", 0, WHITE, dry=0.16)


def hunt(c: Screen) -> None:
    """A beast's track."""
    c.wash("50,54 35,63 24,82 33,94 50,89 67,94 76,82 65,63", WHITE, 1, 2, 0.3)
    for x, y, turn in ((15, 55, -24), (37, 33, -8), (63, 33, 8), (85, 55, 24)):
        with c.at(x, y, turn):
            c.wash("0,-14! 9,0 7,12 0,15 -7,12 -9,0", WHITE, 1, 1.6, 0.3)
            c.stroke("0,-18,5 0,-30,0.6", 0, WHITE, dry=0)


def police(c: Screen) -> None:
    """A barred gate."""
    c.wash("2,30! 16,22 24,9! 76,9! 84,22 98,30! 92,36! 8,36!", WHITE, 1, 1.6, 0.3)
    c.stroke(
        "19,44,11 18,90,12 | 81,44,11 82,90,12 | 37,45,6 37,91,6 | 50,45,6 50,91,6 | 63,45,6 63,91,6 | 7,64,8 93,63,7",
        0,
        WHITE,
        dry=0.16,
    )


def rest(c: Screen) -> None:
    """A camp fire."""
    c.wash("50,73 29,64 24,46 31,28! 37,39! 43,20 54,2! 58,20 66,34! 73,24! 77,46 71,64", WHITE, 1, 1.6, 0.3)
    c.fill("50,72 41,63 45,52 52,41! 55,53 60,63", BLACK)
    c.stroke("14,76,9 86,93,10 | 86,76,9 14,93,10", 0, WHITE, dry=0.16)


def merchant(c: Screen) -> None:
    """A holed coin."""
    c.wash(disc(50, 50, 44), WHITE, 1, 2.4, 0.3)
    c.fill(box(37, 37, 26, 26), BLACK)
    c.stroke("40,17 21,32 17,58 30,78 | 60,83 79,68 83,42 70,22", 5, BLACK, dry=0.15)


def tale(c: Screen) -> None:
    """An open book."""
    for flip in (False, True):
        with c.at(50, 0, flip=flip):
            c.wash("2.5,27! 20,17 46,19! 46,76! 22,74 2.5,85!", WHITE, 1, 1.6, 0.3)
            c.stroke("14,32 14,68 | 25,27 25,56 | 36,27 36,66", 5, BLACK, dry=0.1)
