"""A roped boulder with a crying face worn into it."""

from tools.art.brush.palette import GOFUN, SUMI
from tools.art.brush.paths import disc
from tools.art.figures.modelling import smudge
from tools.art.icons.motifs import rope, streamer, swath
from tools.art.icons.sheet import Sheet, Stuff


def weeping_stone(c: Sheet) -> None:
    swath(c, "60,460,40 280,450,130 510,456,40", 0.85)
    c.wash(disc(310, 470, 170, 0.16), "#4f8f9c", 0.8)
    stone = "120,440! 104,320 150,200! 230,110! 330,90 410,150! 460,290 450,430! 290,462"
    c.solid(stone, Stuff.STONE, 9, 1.1, 110)
    with c.within(stone):
        c.splatter(170, 380, 90, 90, 11, "#3b6450", 0.7)
        smudge(c, "210,292,40 262,272,36 | 330,268,36 384,284,40 | 270,384,36 330,380,36", SUMI, 0.7)
        smudge(c, "296,270,16 300,326,22 | 220,340,24 240,334,24 | 360,330,26 384,330,22", GOFUN, 0.5)
        c.ink("204,300,4 236,290,13 270,270,4 | 324,266,4 358,284,13 394,290,4 | 280,336,4 298,342,8 318,334,4")
        c.fill("252,408! 272,370 322,366 348,402! 300,394")
        c.stroke("330,92 316,130! 336,150! 326,190 | 110,330 150,346! 160,390", 6)
    c.stroke("228,298,12 220,370,9 226,460,13 | 368,292,12 380,370,9 372,460,13", 0, "#b4e0e4", dry=0.1)
    rope(c, "136,226,26 280,212,32 434,186,26")
    streamer(c, 144, 236, 0.62, 22)
