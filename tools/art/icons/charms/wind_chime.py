"""A glass chime, ringing in no wind, with an eye for a clapper."""

from tools.art.brush.palette import GOFUN, PALLOR, SHU
from tools.art.icons.motifs import eye, script
from tools.art.icons.sheet import Sheet, Stuff


def wind_chime(c: Sheet) -> None:
    c.ink("250,30,9 252,100,9", 0, SHU)
    with c.at(250, 196, -12):
        c.solid("-96,92! -126,10 -90,-78 0,-110 90,-78 126,10 96,92! 0,108", Stuff.GHOST, 6, 0.55)
        c.stroke("30,-84,4 80,-54,20 100,10,4", 0, GOFUN, dry=0.1)
        c.stroke("-96,92 0,74 96,92", 6, GOFUN)
        c.stroke("-60,-92 -70,-50! -96,-34! -100,20 | 60,96 70,56! 104,40", 5)
        eye(c, -6, -12, 1.2, 6, SHU)
    c.ink("266,280,7 290,344,7", 0, GOFUN)
    c.solid("254,352! 322,322! 380,392 480,430! 440,500! 330,448", Stuff.PAPER, 5, 0.45, 40)
    with c.at(300, 356, -48):
        script(c, -6, 10, 160, 0.95)
    c.stroke("90,290 130,360 200,400 | 410,130 440,200 426,270", 9, PALLOR, 0.7)
