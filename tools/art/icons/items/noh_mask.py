"""A young woman's mask, with a living eye behind one slit."""

from tools.art.brush.palette import LACQUER, SHU, SLATE, SUMI
from tools.art.icons.motifs import drip, eye, swath
from tools.art.icons.sheet import Sheet, Stuff
from tools.art.modelling.shading import smudge


def noh_mask(c: Sheet) -> None:
    swath(c, "140,430,90 290,280,330 430,110,110", 0.9)
    c.stroke("190,230,12 110,280,12 130,380,12 80,470,6 | 410,270,12 470,330,12 440,410,12 480,480,6", 0, SHU, dry=0.15)
    with c.at(296, 268, 11):
        face = "0,-216 96,-176 130,-50 118,80 66,180 0,212 -66,180 -118,80 -130,-50 -96,-176"
        c.solid(face, Stuff.PAPER, 6, 0.6)
        with c.within(face):
            c.fill(
                "-4,-230! -12,-186 -80,-140 -116,-40 -122,70! -170,0! -140,-220! | 4,-230! 12,-186 80,-140 116,-40 122,70! 170,0! 140,-220!"
            )
            smudge(c, "-70,-104,22 -36,-116,22 | 36,-116,22 70,-104,22", SUMI, 1)
            smudge(c, "-80,-22,36 -26,-20,30 -24,50,20 | -60,110,26 -30,170,30", SLATE, 0.45)
        c.fill("-92,-14! -60,-30 -26,-14! -58,-8")
        eye(c, 58, -18, 0.74, 0, LACQUER)
        c.stroke("-14,0 -18,54! -28,72 -10,82 | 6,84 28,74 22,56", 6)
        c.fill("-50,116! -14,112 0,116! 14,112 50,114! 22,148 -20,148", SHU)
        c.fill("-54,114! 0,124 54,112! 20,135 -20,135")
        c.stroke("-60,-8 -66,40! -52,66! -74,110! -66,176", 5)
        drip(c, 66, -2, 84, 7)
