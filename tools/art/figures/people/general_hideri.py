"""The general of drought."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import EMBER, SHU, SUMI, WASHI
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.torn import torn
from tools.art.modelling.fabric import fray, lames
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (54, 120, 260)


CLAY, HIDE, DUST = "#b48c60", "#5a4030", "#c9a070"


def general_hideri(size: int) -> Figure:
    """A wedge of baked clay balanced on one leg before a dead sun, with one arm to fan the heat."""
    f = Figure(
        "general_hideri", size, SHU, {"root": (6, 30, -20), "arm": (38, 0, 0), "head": (9, 6, 6), "fire": (-6, -20, 10)}
    )
    c = f.part("fire", (450, 290))
    c.glow(450, 290, 330, SHU, 0.7)
    c.wash(disc(450, 286, 246), "#ac2c1a", 0.97, 3, 1.3)
    c.glow(490, 230, 230, EMBER, 0.75, True)
    c.stroke(disc(450, 286, 236)[20:80], 34, "#2a0c08", 0.7, 0.7)
    c = f.part("mane", (490, 240), "head", 12)
    c.hair("480,170 390,130 300,170 170,130 | 470,300 370,320 280,360 130,380", 320, 5, stray=20, short=0.4)
    c.hair("470,190 390,160 300,200 190,180 | 460,280 370,290 280,330 170,340", 22, 2, "#a8502a", 0.7, 18)
    c = f.part("body", (490, 500), sway=2)
    haze(c, "150,936,20 490,926,90 860,934,24", DUST, 0.7)
    _craze(c, "490,926 380,916 270,936 | 500,930 620,920 760,940 | 480,936 420,964 | 540,936 620,962", 6)
    fray(c, "320,380,70 250,560,110 150,760,30 | 420,600,60 350,740,70 260,850,14", "#6a2a1a")
    solid(
        c,
        "490,620,170 520,740,116 | 520,744,100 488,810,104 484,890,58 | 484,900,50 550,916,36 604,936,6 | 480,906,44 510,934,28 536,960,4 | 480,904,40 430,922,28 392,942,4",
        HIDE,
        grain=0.16,
    )
    with mass(c, "466,724! 530,700 584,736! 560,800 528,880! 456,878! 448,800", CLAY):
        c.stroke("460,770 510,782 560,764 | 454,846 490,854 528,848", 8)
        _craze(c, "520,710 504,790 484,870")
    lames(c, "404,556 460,576", "306,690 420,738", 4, CLAY, "#3a1810", DUST)
    lames(c, "540,576 590,552", "584,730 690,672", 4, CLAY, "#3a1810", DUST)
    lames(c, "456,578 544,578", "436,712 570,706", 4, CLAY, "#3a1810", DUST)
    with mass(
        c,
        "420,280! 580,280! 660,340 646,440 590,560! 496,580 402,562! 346,450 324,340",
        CLAY,
        "390,380,70 470,396,70 | 530,396,66 610,376,66",
        "500,340,14 500,470,16",
        grain=0.12,
    ):
        c.stroke("350,446 494,478 646,440 | 372,490 494,518 626,486 | 390,530 494,552 604,526", 9, dry=0.3)
        for x in range(380, 630, 27):
            c.glow(x, 462 - abs(x - 496) * 0.22, 7, DUST, 1.3)
        c.wash("540,400! 584,384! 606,426! 580,470! 556,446! 530,440!", "#1a0806", 1, 1)
        c.stroke("536,404 560,430! 556,446! 580,468 | 560,430 600,424", 4, EMBER, 0.9, 0.4)
        c.glow(570, 426, 60, SHU, 0.5)
        dusk(c, (360, 540, 520, 400), 0.7)
        _craze(
            c,
            "540,402 470,370 420,300 | 530,440 460,470 420,550 | 580,468 560,520 570,566 | 584,386 620,340 | 470,370 400,400 346,390",
        )
    cord(c, "398,560 496,584 594,556 | 470,582 450,640 410,690", 16, "#c9b686")
    with mass(c, "380,290! 300,290 240,340 216,420! 256,404! 270,450! 304,414! 340,446! 384,400", CLAY, grain=0.13):
        c.stroke("240,344 310,332 384,346 | 226,384 300,372 380,384", 8)
        _craze(c, "320,292 296,350 304,412")
    c.stroke(
        "330,310,20 250,370,40 226,440,10 | 350,430,30 390,520,44 410,570,20 | 456,720,20 452,810,30 460,890,14",
        0,
        SUMI,
        0.85,
        0.6,
    )
    c.hair("250,420 240,520 200,660 | 330,440 300,540 250,680", 50, 2.4, DUST, 0.5)
    c.splatter(262, 520, 70, 50, 7, DUST)
    c = f.part("arm", (620, 350))
    pole(c, "756,440,18 766,330,20", "#6a5040")
    with c.at(766, 340, -4, 0.96):
        rim = torn(c, "-130,-140! -70,-196 20,-210 100,-170 134,-110!", "134,-110! 50,-44! 0,-66 -50,-54! -130,-140", 7)
        for x, y in even(curves("-130,-140 -70,-196 20,-210 100,-170 134,-110")[0], 9):
            pole(c, f"0,0,8 {x * 1.1},{y * 1.1},6", "#6a5a50")
        with mass(c, rim, "#c0a060", line=3, grain=0.1):
            c.wash(disc(6, -134, 40), SUMI, 1, 2)
            for x, y in even(rim[:44], 10):
                c.stroke(f"0,0,2 {x * 1.2},{y * 1.2},22", 0, SUMI, 0.6, 0.3, 0.9)
            c.stroke(rim[:44], 30, dry=0.4)
        c.stroke(rim[:44], 5, SHU, dry=0.5)
        c.splatter(-30, -240, 70, 24, 3.4, EMBER)
    solid(c, "620,370,100 660,450,80 684,510,56 | 684,514,58 726,474,62 748,420,38", HIDE, grain=0.16)
    with mass(c, "664,496! 716,424! 772,440! 748,500 704,546!", CLAY):
        c.stroke("690,460 722,466 758,484", 7)
        _craze(c, "740,430 716,480 694,530")
    grip(c, 762, 386, -4, 1.3, "#8a6848", wrist=(-22, 40))
    with mass(c, "580,290! 650,280 706,320 724,386! 670,420 614,430! 590,360", CLAY, grain=0.13):
        c.stroke("586,340 646,322 704,324 | 598,386 656,366 718,356", 8)
        _craze(c, "650,282 660,350 640,424")
    c = f.part("head", (510, 330))
    with c.at(502, 250, 9, 0.86):
        c.hair("-60,40 -80,120 -120,200 | 70,60 56,140 10,230", 170, 5, stray=10)
        solid(c, "-50,-70! -110,-20 -146,56! -60,50! 60,40! 126,44! 106,-20 66,-70!", tone(CLAY, -0.35))
        skull_face(
            c, "0,-80 -54,-60 -64,-10 -50,56 -20,104 26,128 54,118 64,66 79,24 72,0 74,-28 58,-66", "#c9a474", 1.3
        )
        c.wash("8,100! 16,68 40,60 58,70! 54,104 34,112", SUMI, 1, 1, 0)
        c.glow(34, 92, 24, SHU, 0.9)
        c.stroke(
            "20,68,6 21,78,4 | 29,63,6 29,75,4 | 38,61,6 38,72,4 | 52,65,6 51,78,3 | 26,110,6 27,100,3 | 44,110,6 44,100,3",
            0,
            WASHI,
            dry=0,
        )
        dusk(c, (10, -30, 14, 30))
        _craze(c, "4,10 -14,50 -8,96 | 60,10 66,50", 3.4)
        glint(c, [(8, 2)], EMBER, 1.9)
        solid(
            c,
            "-40,-80,22 -96,-120,20 -116,-190,12 -100,-250,2 | -96,-120,13 -150,-140,8 -176,-184,2 | -112,-170,9 -76,-200,6 -66,-230,2 | 50,-84,22 100,-130,18 110,-186,13 | 100,-130,11 146,-150,3",
            "#2a1a14",
            line=0,
        )
        with mass(c, "-78,-22! -66,-84 -10,-128 10,-146! 30,-124 72,-84 104,-14! 30,-24", CLAY, grain=0.12):
            c.stroke("-74,-46 20,-52 92,-40 | 10,-140 24,-90 30,-26", 7)
            _craze(c, "-20,-120 -24,-70 -46,-26", 4)
    return f.soak(0.42, (260, 800, 600, 300))


def _craze(c: Canvas, paths: str, width: float = 5) -> None:
    """Cracks that fork the way dry mud does."""
    for path in curves(paths):
        crack = even(path, 9) + c.rng.normal(0, 4, (9, 2))
        c.stroke(crack + np.array([-2, 2]), width, DUST, 0.6, inside=True)
        c.stroke(crack, width * 1.2, dry=0.1, inside=True)
        for root in crack[1::2]:
            fork = np.vstack([root, root + np.cumsum(c.rng.normal(c.rng.normal(0, 9, 2), 5, (3, 2)), 0)])
            c.stroke(fork, width * 0.7, dry=0.1, inside=True)
