"""The litter."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, GOFUN, PALLOR, SUMI
from tools.art.brush.paths import curves, even, normals, tube
from tools.art.figures.living import comb, flesh, shade

PORTRAIT = (39, 56, 190)


def litter(size: int) -> Figure:
    """Blind cubs heaped in a straw nest, the topmost craning up to cry."""
    f = Figure(
        "litter", size, PALLOR, {"top": (13, 20, 0), "head": (14, 6, 0), "front": (-6, 40, -6), "heap": (2, 8, 0)}
    )
    c = f.part("den", (500, 920), sway=4)
    c.wash("70,900 110,600 300,380 480,260 700,400 900,640 950,900", SUMI, 0.5, 36, grade=(500, 860, 500, 160))
    c.hair("110,900 60,700 130,460 300,280 | 220,900 170,700 240,500 400,380", 40, 4, "#2c2418", stray=22)
    c = f.part("heap", (460, 900))
    _body(c, "440,660,170 560,640,210 690,660,160", "#3a3632")
    _cub(c, 770, 620, 8, 0.9, "#5d564c")
    _body(c, "170,790,150 250,700,210 390,700,190", "#4d453c")
    c.stroke("130,800,26 80,770,18 70,710,3", 0, "#4d453c", dry=0.1)
    c = f.part("top", (380, 660))
    c.stroke("290,610,28 230,570,18 226,500,3", 0, "#6b6050", dry=0.1)
    flesh(c, "540,500,64 610,560,44 650,590,36", "#57503f", 4)
    _body(c, "340,610,160 420,520,190 520,420,140", "#776c5a")
    flesh(c, "480,510,76 510,590,50 560,630,38 590,640,36", "#857a66", 4)
    comb(c, "480,510 520,600 600,640", 200, 18, 3, "450,480! 620,600! 600,670! 460,620!")
    c.stroke("590,628 612,640 | 586,644 608,658", 4, BONE)
    c = f.part("head", (530, 420), "top")
    _cub(c, 574, 350, -26, 1.14, "#958a74", True)
    c = f.part("front", (500, 900))
    _body(c, "200,850,110 300,830,160 400,840,130", "#625a4c")
    _body(c, "500,830,160 600,800,190 700,810,150", "#6f6554")
    flesh(c, "660,840,66 730,896,44 810,906,34", "#857a66", 4)
    c.stroke("808,896 834,904 | 806,912 830,920", 4, BONE)
    _cub(c, 780, 790, 6, 1.02, "#8d826c")
    _cub(c, 400, 800, 22, 0.96, "#a39a86")
    c = f.part("straw", (500, 930))
    c.stroke("60,910,10 300,930,40 700,934,34 960,920,6", 0, dry=0.6)
    c.fur("80,900 300,930 600,936 860,930", (90, -26), 110, 3, "#9c8654")
    c.fur("140,916 500,936 920,926", (-80, -30), 70, 3, "#5a4826")
    return f.soak(0.45, (160, 900, 620, 480))


def _body(c: Canvas, spine: str, coat: str) -> None:
    p = even(curves(spine)[0], 30)
    outline = " ".join(f"{x:.0f},{y:.0f}" for x, y in even(tube(p), 13)[:-1])
    c.form(outline, coat, 7, 0.9, 34, SUMI)
    for offset, colour in ((-0.36, SUMI), (-0.2, "#c2b696"), (-0.06, SUMI), (0.1, "#a89c7e")):
        c.stroke(p[:, :2] + normals(p) * p[:, 2:] * offset, 18, colour, 0.65, 0.5, inside=True)
    comb(c, " ".join(reversed(spine.split())), 700, 28, 3, outline, 0.2)


def _cub(c: Canvas, x: float, y: float, turn: float, zoom: float, coat: str, crying: bool = False) -> None:
    """One head, with the white film still over its eyes."""
    with c.at(x, y, turn, zoom):
        skull = "-80,-10 -50,-56 4,-66 48,-44 66,-14 104,10 114,34 92,52 40,62 -20,68 -68,44"
        c.glow(-20, 20, 140, SUMI, 0.9, True)
        c.form("6,-60! 20,-88 44,-84 48,-42!", "#2c2824", 3)
        if crying:
            c.form("10,40! 100,44! 84,90! 20,76", "#3c1010", 0)
            c.form("-16,50! 30,72 86,86! 74,102 20,92 -30,66!", coat, 3, 0.7, 8, SUMI)
            c.stroke("88,50,6 86,66,1 | 78,88,5 80,74,1", 0, GOFUN, dry=0)
        c.form(skull, coat, 4, 0.7, 20, SUMI)
        shade(c, "-10,-8,28 16,-2,26 | 58,-16,15 62,-12,14 | -50,-40,26 -70,10,22", SUMI, 0.85)
        shade(c, "30,-46,11 46,-8,10 84,16,12 | 50,42,16 90,40,14", BONE, 0.55)
        comb(c, "110,24 30,-30 -70,-40 | 80,46 -70,40", 520, 15, 2.2, skull, 0.18)
        c.form("-44,-44! -84,-66 -108,-40 -96,-6 -62,-10!", "#3a332c", 3, 0.7, 8, SUMI)
        c.form("94,12 110,12 118,28 108,38 96,30", "#4a2f2e", 2)
        c.stroke("106,40,2 84,49,3.4 50,46,3 30,54,1", 0, dry=0.1)
        c.glow(6, -4, 32, "#cfe6e2", 0.45)
        c.fill("-10,-6! 4,-11 20,0! 4,3 | 54,-12! 60,-20 66,-16! 61,-9", "#e4f2ec")
