"""The sea monk."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import EMBER, MIST, ONIBI, SUMI
from tools.art.brush.paths import curves, disc, even

PORTRAIT = (44, 68, 170)

SEA, FOAM = "#15242c", "#dfe4dc"


def umibozu(size: int) -> Figure:
    """A wet black dome fills the sky and looks down at one small lit boat."""
    f = Figure("umibozu", size, ONIBI, {"head": (12, 10, 10), "wave": (16, 30, 0), "fire": (24, 10, -34)})
    c = f.part("mist", sway=10)
    c.wash("70,760 130,380 300,90 560,40 800,170 880,460 930,760", MIST, 0.3, 30, grade=(700, 200, 300, 900))
    c = f.part("head", (460, 800))
    c.wash(
        "170,880! 150,720 210,570 236,400 290,200 430,84 600,80 730,190 770,370 750,540 780,680 760,820! 400,880",
        "#08090c",
        1,
        3,
        0.2,
    )
    c.stroke("380,120,20 260,280,50 226,520,50 110,760,80", 0, dry=0.55)
    c.glow(640, 190, 250, "#3c5866", 0.75, True)
    c.stroke("470,86,4 610,98,26 716,196,36 754,370,22 738,540,12 790,720,4", 0, "#9fb8c0", 0.7, 0.55, -0.8, True)
    c.hair(
        "400,110 310,280 280,520 190,800 | 560,90 520,300 510,560 500,820 | 680,140 740,360 720,560 780,800",
        44,
        2.6,
        "#6f94a2",
        0.3,
        7,
        0.25,
        True,
    )
    for x, y, zoom in ((500, 440, 1), (694, 452, 0.74)):
        with c.at(x, y, 4, zoom):
            c.glow(0, 0, 120, "#4a6a78", 0.4, True)
            c.glow(0, -6, 84, "#020203", 1.4, True)
            c.wash(disc(0, 0, 35, 0.92), "#e8e6bc", 1, 2, 0.6)
            c.stroke(disc(5, 6, 19), 4, "#4a5038", 0.8, 0.5)
            c.fill(disc(6, 8, 4))
            c.glow(-8, -38, 66, "#020203", 1.15)
            c.hair("-30,24 -24,120 -10,320 | 28,24 34,120 44,280", 9, 3.4, "#8fb0b8", 0.4, 3, 0.3)
    c.splatter(600, 170, 120, 40, 3, FOAM, 0.5, True)
    c = f.part("wave", (160, 880), sway=9)
    c.form(
        "20,900! 50,760 120,650 220,606 310,640 330,690! 270,676 230,720 260,800 400,860! 300,920",
        SEA,
        0,
        0.9,
        30,
        SUMI,
    )
    c.hair("30,880 70,720 170,620 300,640 | 330,870 220,790 210,700 300,670", 40, 3.4, "#7fa6b2", 0.8, 4, 0.7, True)
    _crest(c, "70,720 130,640 220,604 300,628 336,680", 26)
    c.fade((130, 760, 10, 900))
    c = f.part("sea", (500, 900), sway=7)
    c.wash(
        "30,900! 200,850 380,790 480,800 600,840 760,820 890,730 960,720! 950,800 976,900! 760,946 300,950",
        SEA,
        1,
        5,
        0.6,
    )
    c.hair(
        "40,900 380,796 600,846 780,820 950,724 | 120,940 400,900 600,930 800,920 970,860",
        46,
        3.2,
        "#7fa6b2",
        0.7,
        9,
        0.6,
        True,
    )
    c.stroke("960,900 700,930 400,916 80,936", 46, dry=0.6)
    c.fade((860, 860, 990, 900))
    c.fade((180, 900, 20, 900))
    c.fade((500, 900, 500, 970))
    _crest(c, "260,834 380,788 470,796", 11)
    _crest(c, "820,786 890,728 940,716", 10)
    c = f.part("fire", (690, 820))
    with c.at(690, 806, -11):
        c.glow(20, -50, 150, EMBER, 0.55)
        c.form("-104,-24! -40,-8 50,-10 116,-44! 74,16 -10,26 -84,16!", "#a88450", 4, 0.9, 14, "#20120a")
        c.stroke("-90,-4 0,8 84,-8 | -10,-8 -6,-120! 20,-150 | 60,-14 70,-84! 44,-90", 4.5, dry=0.2)
        c.stroke(
            "-48,-8,28 -50,-36,20 -56,-50,9 | -58,-60,13 -57,-56,13 | -46,-40,6 -26,-68,4 | 18,-10,26 12,-30,17 2,-36,11",
            0,
            dry=0.1,
        )
        c.stroke("44,-84,12 44,-72,21 44,-58,12", 0, "#ffe6ac", dry=0)
    return f.soak(0.2, (200, 920, 600, 500), ("fire", "head", "mist"))


def _crest(c: Canvas, edge: str, claws: int) -> None:
    """Foam that breaks into hooked fingers."""
    c.stroke(edge, 26, FOAM, 0.8, 0.62)
    p = even(curves(edge)[0], claws)
    for i, (x, y) in enumerate(p):
        with c.at(
            x + c.rng.normal(0, 5),
            y + c.rng.normal(0, 8),
            i * 70 / claws - 40 + c.rng.normal(0, 12),
            c.rng.uniform(0.5, 1.15),
        ):
            c.stroke("-10,4,12 16,-10,10 38,-4,6 42,16,1", 0, FOAM, dry=0.15)
    c.splatter(p[-1, 0] - 10, p[-1, 1] - 20, 60, 34, 5, FOAM)
