"""A gate full of light, a long hand closing over a child, and one sandal left behind."""

from tools.art.brush.palette import MIST, SHU
from tools.art.brush.paths import disc
from tools.art.icons.motifs import hand
from tools.art.icons.sheet import Sheet, Stuff


def spirited_away(c: Sheet) -> None:
    c.glow(300, 280, 280, "#d8f4f0", 0.95)
    c.wash("230,380! 370,380! 480,540! 100,540!", "#9cc4c8", 0.6, 8, grade=(300, 340, 300, 580))
    c.stroke("30,0,70 50,250,60 30,500,90 | 536,0,60 520,250,50 540,500,80", 0, dry=0.3)
    hand(c, 372, 150, 0.72, -158, Stuff.BLACK)
    with c.at(262, 404, -3):
        c.ink("-10,-24,11 -11,2,8 | 12,-24,11 14,-6,8")
        c.solid("-12,-108! -34,-96 -48,-48! -26,-46! -24,-20! 26,-22! 26,-48! 48,-52! 34,-96 12,-108!", Stuff.BLACK, 3)
        c.fill("0,-152 22,-140 27,-108! -27,-108! -22,-140")
        c.ink("-24,-70,13 24,-70,13 | -14,-82,12 0,-70,8 -10,-44,9 | 14,-82,12 0,-70,8 12,-46,9", 0, SHU)
    c.rod(
        "176,110,34 156,410,42 | 424,110,34 444,410,42 | 120,160,24 480,160,24 | 110,102,28 300,112,30 490,102,28",
        Stuff.RED,
        6,
        1.2,
    )
    c.ink("84,60,14 170,82,30 300,88,32 430,82,30 516,60,14 | 156,386,46 154,424,48 | 444,386,46 446,424,48")
    c.stroke("60,420,10 180,410,40 260,424,10 | 330,410,10 440,400,44 540,416,10", 0, MIST, 0.5, 0.6)
    with c.at(330, 464, -18):
        c.solid(disc(0, 0, 52, 0.4), Stuff.STRAW, 6, 0.5)
        c.ink("-14,-20,8 18,-24,9 32,-2,7! 10,4,9 -10,18,7", 0, SHU)
