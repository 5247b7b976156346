"""The woman whom jealousy gave horns."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, GOLD, LACQUER, SHU, SUMI, WASHI
from tools.art.brush.paths import curves, disc
from tools.art.modelling.limbs import limbs

PORTRAIT = (27, 100, 250)

SKIN, SHADE = "#e8dcbc", "#34160f"


def hannya(size: int) -> Figure:
    """A dancer's lunge in serpent scales and red trousers, the mallet swung high behind two long horns."""
    f = Figure(
        "hannya",
        size,
        SHU,
        {"root": (7, 24, 0), "mallet": (98, 40, 0), "head": (9, 8, 6), "hair": (16, 0, 0), "claw": (22, 0, 0)},
    )
    c = f.part("hair", (580, 280), "head", 16)
    c.wash("600,230 400,300 200,440 110,640 300,720 520,600", SUMI, 0.6, 28, grade=(560, 300, 80, 700))
    c.hair(
        "620,230 520,170 430,200 340,130 300,40 | 580,280 400,340 220,400 50,380 | 560,380 440,540 300,640 180,740 40,740",
        520,
        4,
        stray=22,
        short=0.4,
    )
    c = f.part("claw", (630, 500))
    limbs(c, "740,560,34 800,540,22 836,520,26", SKIN, 3, 0.7, SHADE)
    limbs(
        c,
        "830,514,13 858,472,10! 900,466,1 | 838,518,13 886,498,10! 926,516,1 | 838,526,12 884,532,9! 908,566,1 | 828,532,12 848,560,9! 842,590,1",
        SKIN,
        2.2,
        0.7,
        SHADE,
    )
    _scales(c, "600,460! 690,510 772,524! 776,630 740,730 690,790! 640,700 590,600!", "#8c8674", -8)
    c.stroke("770,520,6 778,610,16 744,720,4", 0, LACQUER, dry=0.3)
    c = f.part("body", (500, 860), sway=4)
    c.wash("440,630! 600,640! 690,740 740,900! 600,900 530,830! 380,900 200,900! 350,740", "#1c0808", 1, 5)
    c.stroke(
        "480,640,80 400,770,150 250,880,130 50,916,40 | 570,640,70 650,750,130 690,860,140 760,950,110",
        0,
        "#7c1c14",
        dry=0.42,
    )
    c.stroke(
        "450,660 340,790 110,890 | 510,680 430,820 260,920 | 540,690 570,800 620,930 | 600,680 660,790 720,930",
        30,
        "#140404",
        0.95,
        0.52,
        0.5,
    )
    c.stroke("480,670 390,800 220,900 | 620,670 700,760 750,890", 22, SHU, 0.85, 0.62)
    c.fade((480, 830, 478, 975))
    _scales(c, "560,400! 470,420 430,500 440,650! 520,672 606,650! 640,560 650,460!", GOFUN, 14)
    c.stroke("540,420,14 570,510,20 610,570,10 | 644,460,10 620,540,16 580,610,8", 0, dry=0.25)
    c.stroke("430,646,30 520,668,38 616,646,26 | 560,670,22 540,740,20 490,810,4", 0, dry=0.32)
    c = f.part("mallet", (470, 460))
    c.stroke("380,250,13 290,170,15 190,92,15", 0, "#3a1410", dry=0.15)
    with c.at(196, 110, 38):
        c.form("-40,-78! 0,-84 40,-78! 46,0 40,78! 0,84 -40,78! -46,0", "#5c4630", 5, 1, 26, SUMI)
        c.stroke("-44,-54 0,-48 44,-54 | -44,52 0,58 44,52", 9, GOLD, 0.85, 0.5)
        c.stroke("20,-76 26,0 20,70", 14, WASHI, 0.6, 0.65)
    limbs(c, "340,350,38 340,270,24 334,216,28", SKIN, 3, 0.7, SHADE)
    limbs(
        c,
        "316,208,13 326,182,11 338,186,4 | 328,220,13 342,194,11 354,200,4 | 340,230,12 356,208,10 366,214,3",
        SKIN,
        2.2,
        0.7,
        SHADE,
    )
    _scales(c, "510,440! 430,380 374,306! 306,316! 270,420 236,540 190,620! 320,600 420,560 490,520!", GOFUN, -20)
    c.stroke("376,306,6 340,316,16 304,318,10! 270,420,10 236,530,2", 0, LACQUER, dry=0.25)
    c = f.part("head", (590, 430))
    with c.at(620, 334, 17, 1.14):
        c.wash("0,-116 -70,-90 -92,0 -70,90 0,110 70,70 84,0 66,-90", SUMI, 1, 3, 0.2)
        limbs(
            c,
            "-40,-70,28 -74,-120,22 -80,-176,13 -54,-236,1 | 44,-72,25 80,-116,20 92,-166,12 76,-220,1",
            "#c8ac68",
            3,
            0.95,
            SHADE,
        )
        c.form(
            "4,-92 -46,-78 -64,-30 -60,4 -68,34! -52,72 -28,116 10,140 42,112 60,68 72,30! 64,0 68,-32 50,-78",
            SKIN,
            2,
            0.75,
            18,
            SHADE,
        )
        c.wash("-80,-100 80,-100 80,40 -80,40", "#140808", 1, 4, 0.3, (0, -96, 0, 0), True)
        for x, zoom, flip in ((-24, 1.04, False), (42, 0.84, True)):
            with c.at(x, -6, 0, zoom, flip):
                c.glow(-2, 6, 52, BLOOD, 0.7, True)
                c.glow(0, -2, 42, "#0c0404", 1.5, True)
                c.fill("-18,-6! 0,-3 17,6! -4,6", "#ffe090")
                c.fill(disc(-2 if flip else 3, 1, 2.6))
                c.stroke("-38,-26,2 -6,-22,9 20,-10,7 22,-40,2", 0, SKIN, 0.6, 0.5)
                c.stroke("16,28,1 -12,36,5 -38,30,1", 0, SHADE, 0.8, 0.4)
                c.stroke("-14,8,3 -20,24,2 -20,38,3", 0, BLOOD, dry=0)
        c.stroke("4,4,1 0,24,6 -8,36,4! 2,42,6 12,46,3 22,42,6 30,35,2", 0, SHADE, dry=0.1)
        c.form("-58,46! -30,54 10,60 42,53 64,42! 52,82 34,106 10,112 -18,106 -42,84", "#7c1c14", 0, 0.7, 6, SUMI)
        c.fill("-53,51! -28,59 10,65 42,58 60,48! 48,80 30,100 10,105 -16,100 -38,80", "#0a0404")
        c.stroke(
            "-17,62,7 -16,72,6 | -7,64,8 -7,75,7 | 4,65,8 4,76,7 | 15,65,8 15,76,7 | 26,63,7 25,73,6 | -6,102,7 -6,94,6 | 5,104,7 5,95,6 | 16,104,7 16,95,6",
            0,
            "#b89c58",
            dry=0,
        )
        c.stroke(
            "-34,58,11 -33,76,7 -27,94,1 | 42,58,10 41,74,6 36,90,1 | -20,98,8 -22,78,1 | 29,99,7 32,80,1",
            0,
            GOFUN,
            dry=0,
        )
        c.hair(
            "4,-88 -40,-74 -62,-30 -76,60 -90,170 | 4,-112 -56,-92 -84,-30 -100,60 -130,150",
            90,
            2.6,
            stray=7,
            short=0.4,
        )
        c.hair("4,-88 46,-74 68,-20 80,70 70,170 | 4,-112 60,-88 84,-20 96,60 100,140", 80, 2.6, stray=7, short=0.4)
    return f.soak(0.42, (200, 900, 580, 400), ())


def _scales(c: Canvas, outline: str, colour: str, turn: float) -> None:
    """Silk woven in the triangles of a snake's skin, which bend with its folds."""
    c.form(outline, colour, 0, 0.85, 36, "#1c1618")
    edge = curves(outline, True)[0]
    cloth = c.px.copy()
    x0, y0 = edge.mean(0)
    with c.at(x0, y0, turn):
        for row in range(-6, 6):
            for column in range(-5, 6):
                x, y = (column + row % 2 / 2) * 44, row * 40
                corners = np.array([(x, y), (x + 22, y + 40), (x - 22, y + 40)])
                c.fill(corners + 10 * np.sin(corners[:, ::-1] / 60), "#1c1618", c.rng.uniform(0.35, 0.9), True)
    shape = Canvas(1000, 1000, c.scale)
    shape.fill(outline)
    c.px[:] = cloth + (c.px - cloth) * shape.px[..., 3:]
    for fold in (-40, 30):
        c.stroke(
            f"{x0 + fold},{y0 - 90} {x0 + fold - 6},{y0} {x0 + fold - 36},{y0 + 110}",
            30,
            alpha=0.7,
            dry=0.5,
            side=0.8,
            inside=True,
        )
    c.stroke(edge[len(edge) // 3 : -len(edge) // 5], 70, alpha=0.85, dry=0.55, inside=True)
    c.stroke(edge[len(edge) // 3 :], 14, dry=0.55)
    c.fur(edge[edge[:, 1] > edge[:, 1].max() - 40], (-30, 60), 50, 6, "#1c1618")
