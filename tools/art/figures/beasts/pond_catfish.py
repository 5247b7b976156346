"""The pond catfish."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.brush.torn import torn
from tools.art.modelling.masses import mass
from tools.art.modelling.props import pole
from tools.art.modelling.shading import shadow
from tools.art.modelling.vapour import stream

PORTRAIT = (30, 26, 150)

BACK, BELLY = "#94a07c", "#f0e8c8"


def pond_catfish(size: int) -> Figure:
    """An old catfish seen from the bank, curling through moonlit water under a dead lotus."""
    strike = {"root": (4, 46, 10), "tail": (-12, 0, 0), "whiskers": (-8, 0, 0)}
    f = Figure("pond_catfish", size, "#9db8b4", strike)
    c = f.part("pond", (500, 520), sway=8)
    c.wash(disc(540, 520, 300, 0.9), "#4f7484", 0.55, 16)
    for y in range(270, 800, 44):
        half, x = (300**2 - (y - 520) ** 2) ** 0.5 + c.rng.uniform(0, 60), 540 + c.rng.normal(0, 30)
        c.stroke(f"{x - half},{y},4 {x},{y + 8},30 {x + half},{y},4", 0, "#a8c4c8", 0.4, 0.66)
    c = f.part("tail", (300, 450), sway=10)
    stream(
        c,
        "270,500,60 210,380,80 250,240,70 360,170,40 | 420,180,30 500,170,90 590,120,110 640,70,60",
        (SUMI, "#9aa680"),
        0.9,
    )
    with mass(c, "320,500,130 280,380,112 320,260,76 420,190,44 490,170,26", BACK, grain=0.14):
        c.splatter(310, 320, 100, 50, 11, SUMI, 0.6)
    c = f.part("head", (420, 580))
    stream(
        c, "560,730,30 480,790,90 400,830,80 350,830,20 | 640,560,30 640,470,80 600,410,60", (SUMI, "#aab48c"), 1, 0.4
    )
    with mass(
        c,
        "226,400! 250,540 370,670 540,756 700,806 790,780 826,690 770,600 640,540 460,500 370,450 336,390!",
        BACK,
        "600,610,60 730,680,70",
        "600,550,8 570,640,12 580,750,8",
        line=0,
        grain=0.12,
    ):
        c.splatter(460, 580, 200, 150, 12, "#161a14", 0.6)
        c.splatter(620, 620, 160, 70, 4, BELLY, 0.6)
        shadow(c, "300,610,10 520,756,44 700,804,50 816,740,30", 0.85, 6, BELLY)
        c.stroke("290,430,4 350,530,12 480,580,14 580,610,3", 0, "#b9c4b4", 0.8, 0.55)
        c.stroke("650,796,2 706,776,9 770,746,12 806,700,9 826,690,3", 0, dry=0.1)
        c.stroke("470,620 520,690 | 496,610 540,670", 5, BELLY, 0.7)
        for x, y in ((684, 716), (770, 630)):
            c.glow(x, y, 34, SUMI, 0.95)
            c.fill(disc(x, y, 10), "#c9bd86")
            c.fill(disc(x + 1, y, 6))
    c.stroke("250,540 370,672 540,758 690,808 | 380,456 470,502 640,540 770,598", 6)
    c.stroke("752,768,4 760,810,5 740,824,5 730,804,2", 0, "#b9bcb4", dry=0)
    c.stroke("760,800 800,880 900,930", 3, SHU, dry=0.1)
    c = f.part("whiskers", (760, 720), "head", sway=12)
    pole(c, "700,760,14 660,860,10 540,910,7 400,900,2 | 806,670,14 890,610,10 910,480,7 850,370,2", "#e4e2c4")
    c = f.part("lotus", (120, 940), sway=5)
    pole(c, "110,950,9 84,780,8 100,640,7 150,600,6 | 170,950,9 190,880,8 200,810,7", "#6c6a40")
    with mass(c, "140,596! 196,590! 178,650!", "#5a4a2c"):
        c.splatter(178, 616, 16, 8, 6)
    with mass(
        c,
        torn(c, "70,830 190,862 330,810", "330,810 290,770 190,764 100,786 70,830", 12),
        "#8c9050",
        hollow="170,810,30 230,806,30",
        grain=0.16,
    ):
        c.stroke(
            "200,808 90,826 | 200,808 170,856 | 200,808 270,840 | 200,808 310,790 | 200,808 220,768 | 200,808 120,784",
            3,
            BELLY,
            0.5,
        )
    return f.soak(0.2, (160, 860, 560, 440), ("pond",))
