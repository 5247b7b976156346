"""A mountain goblin's fan of hawk feathers, one of which has an eye."""

from tools.art.brush.palette import EMBER, GOFUN, SUMI
from tools.art.brush.paths import disc
from tools.art.icons.motifs import eye
from tools.art.icons.sheet import Sheet, Stuff


def feather_fan(c: Sheet) -> None:
    c.stroke("60,330,6 130,440,30 330,470,40 500,380,6 | 420,60,4 510,160,24 500,290,4", 0, SUMI, 0.7, 0.55)
    with c.at(270, 366, 14):
        for turn, zoom in ((-68, 0.72), (66, 0.76), (-45, 0.86), (44, 0.9), (-22, 0.96), (22, 0.98), (0, 1.06)):
            with c.at(0, 0, turn, zoom):
                vane = "0,0! -34,-110 -46,-200! -30,-196! -40,-240 10,-312! 46,-230 44,-170! 30,-156! 40,-140! 26,-70"
                c.solid(vane, Stuff.BONE, 7, 0.7, turn - 30)
                with c.within(vane):
                    c.stroke(
                        "-56,-270,70 0,-280,80 56,-290,70 | -50,-204,20 0,-186,26 50,-208,20 | -50,-144,18 0,-128,22 50,-148,18 | -40,-90,14 40,-90,14",
                        0,
                        "#20140e",
                        dry=0.3,
                    )
                c.stroke("0,0 2,-160 8,-290", 5, GOFUN)
        eye(c, 2, -196, 0.82, 0, EMBER)
        c.rod("0,0,30 0,136,26", Stuff.BLACK)
        c.solid(disc(0, -6, 42), Stuff.RED)
        c.solid(disc(0, -6, 15), Stuff.GOLD, 3)
