"""Iron tongs, red at the tips, lifting a jawbone out of the embers."""

from tools.art.brush.palette import LACQUER, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import swath
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream


def fire_tongs(c: Sheet) -> None:
    swath(c, "70,450,50 220,440,120 460,470,30", 0.95)
    c.wash("70,460 60,330 170,230 320,200 380,300 330,440 200,480", SUMI, 0.85, 14)
    c.glow(190, 400, 170, SHU, 0.55)
    stream(
        c,
        "130,460,40 96,370,40 120,290,24 96,200,4 | 250,466,36 300,410,30 290,350,4 | 190,470,70 170,400,60 200,300,6",
        (LACQUER, SHU),
        0.8,
        0.6,
    )
    c.wash("70,486! 110,440 190,430 280,444 340,490!", SUMI, 1)
    c.rod("420,84,28 280,200,22 150,316,12", Stuff.STEEL, 6)
    with c.at(196, 350, -14):
        c.solid("-96,-70! -76,-40! -54,-62! -44,-10 0,4 86,0! 90,40 40,54 -60,40 -88,10", Stuff.BONE, 6, 0.6)
        c.rod("-18,2,17 -16,-18,17 | 4,4,17 6,-18,16 | 50,4,15 54,-20,12 | 74,2,14 80,-24,9", Stuff.PAPER, 3, 0.4)
    c.rod("474,150,28 350,284,22 222,414,12", Stuff.STEEL, 6)
    c.stroke("152,314,12 200,272,17 270,210,4 | 220,416,12 280,356,17 340,294,4", 0, "#f06a2c", dry=0.15)
    c.stroke("152,314,8 196,276,4 | 220,416,8 266,370,4", 0, "#ffe6a8", dry=0)
    for x, y in ((434, 66), (470, 58), (494, 90), (488, 130)):
        c.ink(disc(x, y, 22), 11)
    c.splatter(200, 464, 80, 50, 7, "#f06a2c")
    c.splatter(180, 220, 70, 16, 4, SHU)
