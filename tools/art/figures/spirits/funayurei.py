"""The drowned crew."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, ONIBI, SUMI, WASHI
from tools.art.brush.paths import disc
from tools.art.brush.torn import torn
from tools.art.modelling.limbs import limbs

PORTRAIT = (33, 103, 260)

DROWNED, DEPTH = "#c2d0c8", "#142830"


def funayurei(size: int) -> Figure:
    """Three drowned men climb the slope of a rotten prow, holding out ladles to sink you with."""
    f = Figure(
        "funayurei", size, ONIBI, {"root": (7, 20, 0), "ladle": (30, 0, 0), "crew": (5, 8, 0), "head": (10, 0, 0)}
    )
    c = f.part("crew", (300, 780), sway=6)
    c.wash("100,760! 130,420 300,230 560,140 640,400 600,760!", DEPTH, 0.6, 28, grade=(400, 700, 300, 100))
    for x, y, turn, zoom, gape in ((226, 520, 38, 0.76, -8), (372, 380, -22, 0.88, 40)):
        with c.at(x, y, 8, zoom):
            limbs(c, "-40,130,44 -104,40,28! -84,-90,18", "#8fa09c", 3, 0.8, DEPTH)
            _ladle(c, -84, -90, -72, 0.9)
            _shroud(c, "#a4aca4")
        _face(c, x, y, turn, zoom, gape)
    c = f.part("body", (560, 700), sway=4)
    with c.at(570, 290, 6, 1.08):
        _shroud(c, "#d5d6c8")
    c = f.part("boat", (500, 880))
    c.form(
        torn(c, "60,770! 300,760 560,700 760,610 880,490!", "916,500! 860,660 760,820 660,910! 80,910!", 9),
        "#3c3a32",
        0,
        1,
        44,
        SUMI,
    )
    c.stroke("900,490 770,626 560,716 300,772 70,786", 22, "#9aa498", 0.75, 0.62)
    c.stroke(
        "880,590 740,710 500,790 90,836 | 830,700 700,800 460,856 120,880 | 926,450 880,620 770,820 660,910",
        13,
        dry=0.4,
    )
    c.hair("850,600 700,700 400,780 | 760,800 600,860 300,880", 26, 2, "#9aa498", 0.5, 4, 0.5, True)
    c.splatter(680, 820, 90, 70, 6, "#b8c0b0", 0.7, True)
    c.fur("300,770 400,750 | 740,630 880,510", (-6, 130), 36, 7, "#12201a")
    c.fade((300, 800, 30, 860))
    c.stroke("940,890,10 720,900,60 420,916,56 60,916,14", 0, DEPTH, dry=0.5)
    c.hair(
        "960,860 800,890 640,870 400,910 120,890 | 940,920 760,936 560,916 340,940 80,930",
        30,
        3.4,
        "#b8d0d0",
        0.75,
        10,
        0.4,
    )
    limbs(
        c,
        "470,440,40 430,570,26! 500,684,18 520,704,26 | 508,708,11 506,746,9 498,770,2 | 520,706,11 526,746,9 520,778,2 | 530,702,11 546,736,9 544,764,2",
        DROWNED,
        2.2,
        0.7,
        DEPTH,
    )
    c.hair("450,410 420,480 400,590 | 506,430 490,500 470,600", 60, 6, "#98a29c", stray=5, short=0.4)
    c = f.part("ladle", (610, 440))
    limbs(c, "610,440,44 690,456,25! 770,390,17", DROWNED, 3, 0.7, DEPTH)
    c.hair("600,410 606,500 590,620 | 660,436 670,520 650,620", 70, 6, "#98a29c", stray=5, short=0.4)
    c.hair("930,300 944,400 940,560 | 950,296 966,400 966,540", 26, 3, ONIBI, 0.75, 3, 0.4)
    _ladle(c, 770, 390, -40, 1)
    c = f.part("head", (570, 380))
    _face(c, 606, 290, 17, 1.2, 14)
    return f.soak(0.36, (200, 920, 520, 400), ())


def _shroud(c: Canvas, colour: str) -> None:
    c.form("-20,60! -90,110 -124,220 -130,470! 70,470! 70,260 70,140 30,80!", colour, 0, 0.9, 40, DEPTH)
    c.form("-34,70! 30,80! 44,150 20,270! -26,170", "#8fa09c", 0, 0.9, 14, DEPTH)
    c.glow(0, 100, 60, SUMI, 1, True)
    c.stroke("-20,160 8,168 40,156 | -14,186 10,194 36,182 | -4,214 14,218 30,208", 6, DEPTH)
    c.stroke(
        "-40,74 -30,180 24,290 | 46,110 44,200 4,330 | -50,80 -104,130 -128,260 -130,380 | -76,180 -70,280 -84,390",
        7,
        dry=0.48,
    )
    c.stroke("-60,90,10 -116,200,50 -120,420,70 | 60,200,6 50,320,30 40,420,50", 0, DEPTH, 0.85, 0.55, inside=True)
    c.hair("-110,160 -140,300 -190,400 | -60,240 -70,340 -110,430", 26, 4, colour, 0.5, 10)


def _face(c: Canvas, x: float, y: float, turn: float, zoom: float, gape: float) -> None:
    with c.at(x, y, turn, zoom):
        c.hair("10,-96 -70,-70 -96,30 -130,150 | 20,-90 70,-50 70,40 60,130", 170, 3.6, stray=10, short=0.5)
        c.form(
            f"0,-78 -48,-54 -58,0 -50,34! -34,62 -20,{92 + gape} 12,{104 + gape} 36,{84 + gape} 44,54 60,28! 58,-10 50,-56",
            DROWNED,
            2,
            0.75,
            20,
            DEPTH,
        )
        c.wash("-70,-90 70,-90 70,60 -70,60", "#040a0c", 1, 4, 0.3, (0, -50, 6, 26), True)
        for ex, radius in ((-20, 42), (36, 34)):
            c.glow(ex, 2, radius, "#040a0c", 1.5, True)
            c.stroke(f"{ex - 9},5,1 {ex},7,5 {ex + 10},4,1", 0, "#d8f4f0", dry=0)
            c.stroke(f"{ex},16 {ex - 2},50 {ex},80", 6, DEPTH, 0.6, inside=True)
        c.stroke("-48,38 -28,52 -24,86 | 52,34 40,52 38,80", 13, DEPTH, 0.6, 0.2, inside=True)
        c.fill(f"12,26! 19,44! 4,44! | -16,{76 + gape / 2}! -4,62 12,59 30,66! 22,{76 + gape} 8,{84 + gape}", "#040a0c")
        c.stroke("0,62 0,70 | 9,59 9,69 | 18,62 18,69", 6, BONE, dry=0)
        c.hair("10,-80 -26,-20 -20,90 -4,190 | -40,-76 -66,-10 -60,90 -50,170", 70, 2.8, stray=8)
        c.hair(f"0,{76 + gape} 10,150 24,220 | 18,{76 + gape} 26,150 40,210", 9, 3, ONIBI, 0.6, 2)
        c.stroke("-60,-36,3 0,-46,5 58,-38,3", 0, "#a4aca4", dry=0.4)
        c.form("-12,-44! 12,-84! 36,-42!", "#d5d6c8", 0, 0.8, 10)


def _ladle(c: Canvas, x: float, y: float, turn: float, zoom: float) -> None:
    with c.at(x, y, turn, zoom):
        c.stroke("-70,0,9 150,0,8", 0, "#2a2014", dry=0.15)
        c.stroke("-60,-2 140,-2", 4, WASHI, 0.8)
        c.form("138,-34! 204,-34! 200,34! 142,34!", "#a8946a", 4, 0.9, 16, "#1c140c")
        c.fill(disc(171, 34, 29, 0.34))
        c.stroke("138,-18 170,-12 204,-18 | 140,10 170,16 202,10", 4)
        limbs(
            c,
            "-18,12,13 -12,-10,12 -4,-14,5 | -2,14,12 4,-10,11 12,-12,4 | 12,12,11 20,-8,10 28,-8,3",
            DROWNED,
            2,
            0.7,
            DEPTH,
        )
