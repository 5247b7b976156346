"""The hundred demons filing over a hill against the moon."""

from tools.art.brush.palette import EMBER, ONIBI, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.scenery.lights import flame, paper_lantern


def night_parade(c: Sheet) -> None:
    c.glow(320, 230, 320, ONIBI, 0.55)
    c.solid(disc(320, 230, 186), Stuff.SKIN, 0, 0.35, 0)
    c.wash("0,470! 160,420 340,390 560,330! 560,540! 0,540!", SUMI, 1, 2, 0.2)
    with c.at(410, 376):
        c.fill(
            "-56,10! -40,-70! -70,-120 -46,-186 0,-196! -6,-220! -20,-270! 12,-236! 36,-238! 58,-276! 56,-220! 66,-190! 44,-170! 60,-130 40,-70! 70,-6! 36,0! 0,-56! -24,8!"
        )
        c.ink("30,-156,28 80,-130,20 104,-170,14 | -50,-170,24 -90,-130,18 -80,-90,14 | -84,-80,10 -110,-250,30")
        c.glow(42, -208, 13, SHU, 2)
    with c.at(270, 404, -8):
        c.fill("0,-180! 20,-130 56,-60! 30,-70! 14,-54! -10,-70! -30,-56! -56,-62! -20,-130")
        c.ink("0,-70,14 12,-30,11! -2,0,10 | -18,0,10 22,0,10")
        c.glow(6, -108, 14, EMBER, 2)
    c.ink("160,430,70 164,370,50 176,336,24 | 172,346,14 150,290,10 200,240,10 186,180,10 226,140,10")
    c.fill(disc(240, 134, 22, 1.15))
    c.hair("236,112 200,110 170,150 | 236,140 214,150 196,180", 40, 5)
    c.ink(
        "50,462,8 66,420,24 110,410,26 126,388,14 | 108,414,9 116,446,7 | 60,424,12 36,390,18 50,350,3 | 120,392,10 122,366,2"
    )
    paper_lantern(c, 516, 250, 0.5)
    for x, y in ((90, 310), (210, 470), (420, 450)):
        flame(c, x, y, 0.4, ONIBI, -20)
