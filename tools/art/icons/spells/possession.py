"""A woman's face, held from behind by a ghost whose eye looks out of hers."""

from tools.art.brush.palette import LACQUER, ONIBI, SHU
from tools.art.icons.motifs import eye, hand, wan_face
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.masses import solid
from tools.art.modelling.shading import shadow
from tools.art.modelling.vapour import stream


def possession(c: Sheet) -> None:
    c.glow(320, 230, 300, ONIBI, 0.65)
    stream(c, "400,330,200 440,200,200 430,90,130 340,10,20", ("#27485a", "#4f8f9c", ONIBI), 0.8)
    c.hair("460,24 390,50 356,130 340,240 | 470,24 530,80 530,190 500,330", 200, 6, stray=12, short=0.7)
    wan_face(c, 436, 136, 1.0, 16, Stuff.GHOST)
    c.glow(412, 118, 16, "#e2f6f4", 1.8)
    c.glow(466, 132, 16, "#e2f6f4", 1.8)
    solid(c, "60,540! 120,480 210,450! 330,450! 430,480 490,540!", LACQUER, grain=0.14)
    c.rod("256,400,90 270,520,84", Stuff.BONE, 4)
    c.ink("206,452,22 280,540,22 | 330,452,20 276,540,20", 0, Stuff.PAPER.value[0])
    with c.at(250, 290, -10):
        c.hair("0,-190 -130,-130 -160,40 -170,250 | 0,-170 0,0 -60,150 -80,240", 260, 8, short=0.8)
        c.hair("0,-190 120,-130 140,40 130,230 | 0,-170 40,0 70,150 70,220", 220, 8, short=0.8)
        c.solid("0,-150 80,-116 102,-20 84,80 40,144 0,160 -42,142 -86,76 -102,-24 -80,-116", Stuff.PAPER, 4, 0.55)
        shadow(c, "0,-150,60 -70,-90,70 -90,20,60 -40,140,40 | 30,-20,50 80,-20,50", 0.55, 14, "#101820")
        c.ink("-78,-14,2 -48,0,8 -18,-8,2 | -8,10,1 -14,54,4 2,62,5 16,56,2")
        c.stroke("-48,2,9 -50,50,5 -46,100,3", 0, SHU, dry=0.1)
        c.fill("-22,104! -8,94 0,97 8,94 22,104! 9,118 -9,118", LACQUER)
        c.ink("-28,104,2 0,106,8 28,104,2")
        eye(c, 50, -12, 0.84, -6, ONIBI)
        c.glow(52, -16, 50, ONIBI, 0.45)
        c.hair("0,-164 -70,-120 -100,-20 -104,130 | 0,-180 -110,-130 -130,0 -130,160", 130, 6, short=0.7)
        c.hair("0,-164 66,-124 100,-40 108,60 | 0,-180 100,-136 126,-30 126,90", 110, 6, short=0.7)
    hand(c, 490, 420, 0.85, -78, Stuff.GHOST, True)
    hand(c, 44, 420, 0.7, 50, Stuff.GHOST)
