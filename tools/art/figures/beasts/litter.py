"""The litter."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, GOFUN, ONIBI, PALLOR, SUMI
from tools.art.brush.paths import curves, even, normals, tube
from tools.art.modelling.limbs import flesh
from tools.art.modelling.shading import shade
from tools.art.modelling.strands import comb

PORTRAIT = (39, 82, 270)


def litter(size: int) -> Figure:
    """Blind cubs heaped in a straw nest, the topmost craning up to cry."""
    f = Figure(
        "litter", size, PALLOR, {"top": (13, 20, 0), "head": (14, 6, 0), "front": (-6, 40, -6), "heap": (2, 8, 0)}
    )
    c = f.part("den", (500, 920), sway=4)
    c.wash("130,860! 140,600 300,380 480,280 700,400 850,640 870,860!", SUMI, 0.34, 26, grade=(500, 860, 500, 160))
    c.hair("110,900 60,700 130,460 300,280 | 220,900 170,700 240,500 400,380", 40, 4, "#2c2418", stray=22)
    c.wash("150,850 500,800 850,850 820,930 180,930", SUMI, 0.9, 8)
    c = f.part("heap", (460, 900))
    _body(c, "440,660,170 560,640,210 690,660,160", "#2a2725")
    _cub(c, 764, 610, -12, 0.96, "#bdb5a2")
    _body(c, "170,790,150 250,700,210 390,700,190", "#332f2b")
    c.stroke("130,800,26 80,770,18 70,710,3", 0, "#332f2b", dry=0.1)
    c = f.part("top", (380, 660))
    c.stroke("290,610,28 230,570,18 226,500,3", 0, "#6b6050", dry=0.1)
    flesh(c, "540,500,64 610,560,44 650,590,36", "#57503f", 4)
    _body(c, "340,610,160 420,520,190 520,420,140", "#4e473e")
    flesh(c, "480,510,76 510,590,50 560,630,38 590,640,36", "#57504a", 4)
    comb(c, "480,510 520,600 600,640", 200, 18, 3, "450,480! 620,600! 600,670! 460,620!")
    c.stroke("590,628 612,640 | 586,644 608,658", 4, BONE)
    shade(c, "540,620,26 600,642,34", BONE, 0.8)
    c = f.part("head", (530, 420), "top")
    _cub(c, 570, 356, -34, 1.12, "#e2dac4", True)
    c = f.part("front", (500, 900))
    _body(c, "200,850,110 300,830,160 400,840,130", "#57504a")
    _body(c, "500,830,160 600,800,190 700,810,150", "#453f38")
    flesh(c, "660,840,66 730,896,44 810,906,34", "#57504a", 4)
    c.stroke("808,896 834,904 | 806,912 830,920", 4, BONE)
    comb(c, "650,840 730,896 820,906", 220, 20, 3, "630,810! 800,880! 800,930! 660,900!", 0.22)
    _cub(c, 776, 800, 14, 1.04, "#d5cdb8")
    _cub(c, 330, 776, -16, 1.0, "#d9d3c2", True)
    c = f.part("straw", (500, 930))
    c.stroke("60,910,10 300,930,40 700,934,34 960,920,6", 0, dry=0.6)
    c.fur("80,900 300,930 600,936 860,930", (90, -26), 110, 3, "#9c8654")
    c.fur("140,916 500,936 920,926", (-80, -30), 70, 3, "#5a4826")
    c.stroke("860,930,7 900,900,5 950,830,1 | 820,934,6 880,890,4 900,800,1", 0, "#2c2418")
    return f.soak(0.22, (160, 900, 620, 480))


def _body(c: Canvas, spine: str, coat: str) -> None:
    p = even(curves(spine)[0], 30)
    outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in even(tube(p), 13)[:-1])
    c.form(outline, coat, 0, 0.9, 34, SUMI)
    for offset, colour in ((-0.36, SUMI), (-0.2, "#c2b696"), (-0.06, SUMI), (0.1, "#a89c7e")):
        c.stroke(p[:, :2] + normals(p) * p[:, 2:] * offset, 18, colour, 0.65, 0.5, inside=True)
    comb(c, " ".join(reversed(spine.split())), 700, 34, 3, outline, 0.22)
    c.fur(p[:, :2] - normals(p) * p[:, 2:] * 0.48, (-22, -20), 90, 2.2, "#b5ab92", 0.8)


def _cub(c: Canvas, x: float, y: float, turn: float, zoom: float, coat: str, crying: bool = False) -> None:
    """One head, with the white film still over its eyes."""
    with c.at(x, y, turn, zoom):
        skull = "-84,-6 -54,-50 0,-58 44,-38 66,-12 104,8 116,30 94,48 40,56 -20,62 -72,44"
        c.glow(-10, 10, 130, SUMI, 0.8, True)
        c.form("-10,-52! -44,-84 -84,-90! -60,-60 -30,-40!", "#24211e", 0)
        if crying:
            c.form("10,36! 100,40! 84,84! 20,70", "#240c0c", 0)
            c.form("-16,46! 30,66 88,80! 74,94 20,86 -30,62!", coat, 3, 0.7, 8, SUMI)
            c.stroke("88,46,5 86,60,1 | 78,82,4 80,70,1", 0, GOFUN, dry=0)
        c.form(skull, coat, 5, 0.45, 18, SUMI)
        c.form("-30,-44! -80,-72 -134,-62! -104,-26 -60,-8!", "#332e29", 0, 0.7, 8, SUMI)
        shade(c, "34,-44,12 52,-10,10 86,14,12 | 0,44,20 90,38,14", GOFUN, 0.7)
        shade(c, "-50,-14,22 -10,-8,30 20,0,27 | 58,-16,15 62,-12,14 | 100,20,20 110,26,20", SUMI, 0.96)
        comb(c, "110,24 30,-30 -70,-40 | 80,46 -70,40", 520, 15, 2.2, skull, 0.11)
        comb(c, "0,-40 -130,-60 | 0,40 -110,60", 200, 40, 3, "-130,-70! -10,-66! -30,0! -10,66! -90,50!", 0.25)
        c.stroke("106,38,2 84,45,3.4 50,43,3 30,52,1 | 0,-58,1 44,-38,4 66,-12,3 108,10,4", 0, dry=0.2)
        c.stroke("90,30 60,60 40,100 | 96,34 84,66 80,104", 1.6, BONE, 0.7)
        c.glow(8, -2, 22, ONIBI, 0.6)
        c.stroke("-6,-1,1 8,-4,8 22,1,1 | 56,-13,1 61,-16,5 66,-14,1", 0, "#eefaf4", dry=0)
