"""Iron tongs, red at the tips, passing a bone out of the embers."""

from tools.art.brush.palette import EMBER, LACQUER, SHU
from tools.art.brush.paths import disc
from tools.art.figures.modelling import stream
from tools.art.icons.motifs import swath
from tools.art.icons.sheet import Sheet, Stuff


def fire_tongs(c: Sheet) -> None:
    swath(c, "70,450,50 220,430,130 440,470,30", 0.9)
    c.glow(190, 390, 190, SHU, 0.6)
    stream(c, "160,450,90 130,350,80 160,280,40 130,190,10 | 240,460,70 270,400,50 250,330,10", (LACQUER, SHU, EMBER))
    c.rod("420,84,28 280,210,22 150,340,12 | 474,150,28 340,274,22 214,392,12", Stuff.IRON, 6)
    c.stroke("146,344,12 200,290,17 270,220,4 | 210,396,12 270,340,17 330,284,4", 0, "#f06a2c", dry=0.15)
    c.stroke("146,344,9 196,294,5 | 210,396,9 256,354,5", 0, "#ffe6a8", dry=0)
    for x, y in ((434, 66), (470, 58), (494, 90), (488, 130)):
        c.ink(disc(x, y, 22), 11)
    with c.at(176, 376, -48):
        c.solid(
            "-14,-40 -30,-70 -14,-86 0,-74! 18,-86 30,-66 14,-38 14,40 30,70 14,86 0,74! -18,86 -30,66 -14,38",
            Stuff.BONE,
        )
    c.splatter(200, 450, 110, 50, 7, EMBER)
    c.splatter(180, 240, 80, 16, 4, EMBER)
