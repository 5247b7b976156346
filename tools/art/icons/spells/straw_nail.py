"""A straw doll nailed to a cedar at the hour of the ox."""

from tools.art.brush.palette import BLOOD, LACQUER, ONIBI, SHU
from tools.art.brush.paths import box
from tools.art.icons.motifs import drip
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.vapour import stream
from tools.art.scenery.lights import flame


def straw_nail(c: Sheet) -> None:
    c.solid("170,-10! 430,-10! 426,300 470,550! 130,550! 176,300", Stuff.BLACK)
    c.stroke("200,0 206,260 170,520 | 400,0 396,240 430,520 | 250,0 246,100 | 360,0 364,120", 12, "#3f5a66", 0.8, 0.6)
    c.glow(300, 260, 230, ONIBI, 0.3)
    with c.at(296, 270, -7):
        for spine in (
            "-10,40,50 -46,130,44 -76,210,70",
            "10,40,50 46,130,44 70,210,70",
            "0,-70,54 -100,-66,44 -160,-56,70",
            "0,-70,54 100,-70,44 160,-66,70",
            "0,70,84 0,-40,90 0,-116,46 0,-166,76 0,-206,60",
        ):
            c.stroke(spine, 0, "#3a2a12", dry=0.1)
            stream(c, spine, ("#b8985a",), 1, 0.45)
            c.stroke(spine, 0, "#e6d29a", 0.7, 0.7, 0.7)
        c.ink(
            "-26,-116,14 26,-116,14 | -104,-90,12 -100,-42,12 | 102,-94,12 102,-46,12 | -68,120,12 -24,138,12 | 24,138,12 68,120,12 | -44,50,14 44,50,14",
            0,
            SHU,
        )
        c.solid(box(-28, -88, 56, 118), Stuff.PAPER, 4, 0.4)
        c.glow(0, -30, 46, BLOOD, 1.5)
        drip(c, -2, -26, 150, 12, LACQUER)
        c.rod("0,-30,10 150,-150,26 | 130,-176,16 172,-124,16", Stuff.STEEL)
    flame(c, 92, 370, 0.8, ONIBI, -6)
    flame(c, 480, 350, 0.55, ONIBI, 8)
