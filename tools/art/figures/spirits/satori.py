"""The ape that hears thoughts."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, SHU, SUMI
from tools.art.brush.paths import curves, even, normals
from tools.art.figures.anatomy import limbs

PORTRAIT = (34, 74, 250)

PELT, FROST, SKIN, SHADE = "#221c1a", "#b0a898", "#c4bcac", "#1c1414"


def satori(size: int) -> Figure:
    """A shaggy weight hangs from a pine by one endless arm and hushes you: it knows what you were about to say."""
    f = Figure("satori", size, SHU, {"body": (-15, 0, 0), "arm": (-18, 0, 0), "head": (14, 6, 0), "legs": (-26, 0, 0)})
    c = f.part("pine")
    c.stroke(
        "30,170,44 180,110,36! 340,100,28! 520,60,20! 700,80,12! 820,50,2 | 520,62,12 600,130,7! 690,150,2",
        0,
        "#17120f",
        dry=0.4,
    )
    c.stroke("50,150 180,98 340,90 500,56", 8, FROST, 0.6, 0.65)
    for x, y in ((700, 76), (790, 58), (670, 146), (110, 120), (600, 66)):
        c.fur(f"{x - 34},{y} {x + 34},{y}", (8, -46), 40, 2.6, "#1c2a22")
    c = f.part("legs", (440, 720), "body", 4)
    _shag(c, "470,700,110 570,750,66 590,830,36", (-6, 50))
    _shag(c, "400,700,130 500,810,76 410,880,40", (-14, 50))
    limbs(
        c,
        "600,830,30 630,870,26 640,916,4 | 610,850,12 600,900,9 610,926,3 | 410,880,30 430,912,22 480,934,4 | 410,890,12 400,924,9 420,944,3",
        "#8a7868",
        3,
        0.9,
        SHADE,
    )
    c = f.part("body", (320, 100))
    _shag(c, "320,120,36 270,260,52 290,340,62 400,470,120", (-34, 50))
    limbs(
        c,
        "296,130,17 290,84,14 304,70,6 | 314,128,17 312,78,14 326,66,6 | 332,128,16 334,80,13 348,70,5 | 346,134,14 356,92,11 364,82,4",
        "#8a7868",
        3,
        0.9,
        SHADE,
    )
    _shag(c, "500,390,150 430,500,270 410,640,240 420,750,150", (-30, 70))
    c.hair("500,500 490,620 460,760 | 580,520 560,640 520,740", 90, 3.4, FROST, 0.55, 10, 0.4)
    c = f.part("head", (540, 480), "body")
    with c.at(596, 404, 17, 1.26):
        c.wash("0,-120 -90,-90 -116,0 -84,100 0,140 80,96 100,0 76,-90", PELT, 1, 4)
        c.fur("-30,-100 -84,-50 -90,30 -50,100", (-52, 30), 260, 4, FROST, 0.8)
        c.fur("40,-96 78,-40 80,30 50,100", (30, 40), 160, 4, FROST, 0.8)
        c.fur("-60,-86 0,-108 56,-90", (-16, -44), 120, 4, PELT)
        c.form(
            "4,-84 -44,-72 -68,-24 -58,24! -44,66 -26,108 10,122 44,102 56,60 66,20! 70,-26 50,-72",
            SKIN,
            0,
            0.8,
            20,
            SHADE,
        )
        c.wash("-80,-100 80,-100 80,40 -80,40", "#0c0808", 1, 4, 0.3, (0, -90, 0, 20), True)
        for x, zoom, flip in ((-26, 1.05, False), (40, 0.86, True)):
            with c.at(x, -14, 0, zoom, flip):
                c.glow(0, 2, 50, "#0c0606", 1.6, True)
                c.glow(0, 2, 26, SHU, 0.5)
                c.fill("-17,3! -2,-3 18,5! 0,8", "#f4e4b0")
                c.stroke(f"{-3 if flip else 4},-2,5 {-3 if flip else 4},5,4", 0, dry=0)
                c.stroke("-38,-12 -6,-22 28,-10", 9, SKIN, 0.6, 0.55)
                c.stroke("-28,24 0,32 22,20 | -30,36 -6,44 14,38 | 12,40 -16,60 -28,92", 3.2, SHADE, dry=0.45)
        c.glow(6, -56, 26, BLOOD, 0.9, True)
        c.fill("6,-80! 13,-58 7,-36! -1,-58", "#f4e4b0")
        c.stroke("6,-65,3 6,-58,7 6,-50,3", 0, BLOOD, dry=0)
        c.stroke("0,24,2 6,32,6 | 20,24,2 14,32,5", 0, dry=0)
        c.stroke("-48,62,1 -24,80,5 10,85,8 38,78,5 58,58,1", 0, "#100606", dry=0.1)
        c.stroke("-26,81,6 -24,102,1 | 40,77,5 39,96,1", 0, BONE, dry=0)
        for x in range(-18, 40, 8):
            c.stroke(f"{x},{62 + abs(x - 8) / 4} {x * 1.1},80 {x},98", 2, SHADE, 0.6)
        c.hair("0,-100 -50,-60 -62,20 -56,90 | -30,-100 -76,-50 -84,30 -80,110", 50, 3, FROST, 0.8, 7, 0.4)
        c.fur("-30,108 10,122 44,104", (4, 50), 70, 3, FROST)
    c = f.part("arm", (560, 590), "body")
    _shag(c, "540,600,90 640,700,60 790,800,50", (-16, 60))
    _shag(c, "800,806,54 770,700,48 680,624,32", (26, 46))
    with c.at(-6, 26):
        limbs(
            c,
            "690,606,32 640,590,44 610,572,34 | 630,566,15 650,556,14 656,580,10 | 616,580,15 590,584,14 596,604,9 | 626,594,14 606,608,13 616,622,8",
            "#a89e8c",
            3,
            0.9,
            SHADE,
        )
    c.stroke("600,596,30 584,540,26 582,476,16", 0, SUMI, 0.8, 0.1)
    limbs(c, "602,598,19 588,556,18 586,530,14 584,500,13 586,474,5", "#e6dcc8", 2, 0.5, SHADE)
    return f.soak(0.34, (200, 900, 560, 420), ())


def _shag(c: Canvas, spine: str, comb: tuple[float, float]) -> None:
    p = even(curves(spine)[0], 40)
    c.stroke(p, 0, PELT, dry=0.22)
    count = int(p[:, 2].mean())
    for k, colour, alpha in ((0.42, PELT, 1), (-0.42, PELT, 1), (0.2, "#6c6256", 0.8), (-0.25, FROST, 0.6)):
        c.fur(
            p[:, :2] + normals(p) * p[:, 2:] * k,
            comb,
            count * 2 if alpha == 1 else count,
            4 if alpha == 1 else 3,
            colour,
            alpha,
        )
