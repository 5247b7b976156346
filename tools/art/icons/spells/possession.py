"""A ghost pouring itself into a kneeling man's mouth."""

from tools.art.brush.palette import MIST, ONIBI, SUMI
from tools.art.figures.modelling import stream
from tools.art.icons.motifs import hand, wan_face
from tools.art.icons.sheet import Sheet, Stuff


def possession(c: Sheet) -> None:
    c.glow(250, 290, 250, ONIBI, 0.5)
    c.solid("60,540! 80,430 140,370 230,370 300,430 330,540!", Stuff.BLACK)
    c.stroke("150,376,14 220,460,16 240,530,8 | 232,372,12 226,450,10", 0, MIST)
    with c.at(176, 306, -42):
        c.hair("-10,-80 -80,-40 -140,60 | -20,40 -70,90 -130,130", 120, 7)
        c.solid(
            "-20,-86 40,-70 56,-30! 78,4! 56,14! 60,26! 20,44! 56,66! 44,92 0,84! -10,120! -60,100! -66,0",
            Stuff.BONE,
            5,
            0.7,
        )
        c.stroke("30,-80,20 -40,-70,50 -66,30,30", 0, dry=0.2)
        c.glow(28, -24, 30, SUMI, 1)
        c.glow(32, -24, 14, "#e2f6f4", 1.6)
    stream(c, "400,150,150 440,270,100 370,330,56 300,270,36 230,312,18", ("#3f7480", ONIBI), 0.95, 0.3)
    c.stroke("400,320,6 340,300,26 290,274,22 222,318,10", 0, "#d8f4f0", dry=0.2)
    c.hair("370,60 450,50 530,130 540,250 | 400,150 470,170 500,240 500,340", 130, 6, stray=12)
    wan_face(c, 384, 146, 0.9, 26)
    c.hair("410,56 350,70 310,140 300,210 | 430,64 370,70 340,120 320,200", 50, 5)
    hand(c, 330, 210, 0.5, -92, Stuff.GHOST, True)
