"""The cast-off sandal."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, LACQUER, SHU, SUMI
from tools.art.brush.paths import curves, disc
from tools.art.brush.torn import torn
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import flanks, thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (40, 78, 180)

STRAW = "#d6bf84"


def _limb(c: Canvas, spines: str, colour: str = STRAW) -> None:
    """A hank of straw pulled out of the weave."""
    for spine in curves(spines):
        c.stroke(spine * (1, 1, 1.35), 0, "#17100a", dry=0.3)
        c.hair(flanks(spine, 0.9), 12, 2.6, colour, 0.9, 3, 0.7)
        c.fur(spine[:-8], (-22, 34), 22, 2.6, "#17100a")


def bakezori(size: int) -> Figure:
    """A long worn sole scuttling on its own unravelled straw, its thong snapped and one eye open in the weave."""
    strike = {"root": (12, 60, -10), "fore": (-26, 0, 0), "hind": (14, 0, 0), "head": (6, 0, 0)}
    f = Figure("bakezori", size, SHU, strike)
    c = f.part("hind", (420, 620), sway=5)
    haze(c, "100,880,30 480,870,120 900,870,30", "#a39a80", 0.34)
    _limb(
        c,
        "420,560,40 290,470,24 220,450,20 | 222,448,22 150,660,15 110,900,4 | 400,690,44 310,690,24 270,710,20 | 272,706,22 280,820,14 250,916,4",
        tone(STRAW, -0.15),
    )
    c.fur("214,446 226,452 | 266,706 276,710", (-34, -30), 20, 3, STRAW)
    c = f.part("fore", (580, 560), sway=4)
    _limb(
        c,
        "600,480,42 740,440,24 820,450,20 | 816,446,22 880,620,15 900,850,4 | 520,640,46 640,630,26 700,660,22 | 696,656,24 706,790,15 750,920,4",
    )
    c.fur("812,446 824,452 | 694,656 704,660", (34, -34), 20, 3, STRAW)
    c = f.part("head", (480, 640))
    with c.at(520, 440, 28):
        thatch(c, "-160,170 -170,270 -200,380 | 0,200 0,300 -20,420 | 160,150 160,260 140,380", STRAW, 150, 4, 20)
        c.fur("-130,-300 -186,-160 -180,60 -170,220", (-56, 40), 160, 4, "#4a3a20")
        c.fur("-100,-320 0,-340 130,-300 184,-140 176,160", (22, -40), 130, 3, STRAW)
        heel = torn(
            c,
            "170,190 60,240 -60,220 -168,250",
            "-168,250 -180,40 -184,-170 -130,-306 -10,-344 70,-330! 84,-270! 126,-286! 140,-240! 176,-220! 182,-60 170,190",
            24,
        )
        with mass(c, heel, STRAW, hollow="0,60,110 0,160,130", grain=0.16):
            for y in range(-350, 330, 21):
                for x in (-240, -160, -80, 0, 80, 160):
                    row = y + c.rng.normal(0, 2.5) + x % 160 / 9
                    c.stroke(f"{x},{row + 5} {x + 40},{row - 3} {x + 84},{row + 5}", 6, "#2a1c0e", 0.75, 0.3)
            c.stroke("-76,-330 -72,0 -66,300 | 0,-360 2,0 0,320 | 80,-330 74,0 68,300", 5, "#2a1c0e", 0.6)
            c.wash("-190,120 -60,90 40,130 190,70 190,280 -190,280", "#1e140c", 0.45, 14)
            c.stroke("-30,-60,22 -10,30,12 0,130,3 | 40,-60,16 60,10,9 74,70,2", 0, BLOOD, 0.95, 0.25)
            c.wash(
                torn(c, "-116,-110 -50,-180 50,-186 126,-126", "126,-126 70,-50 -30,-40 -116,-110", 16), SUMI, 1, 2, 0
            )
            c.glow(6, -116, 140, SUMI, 0.6)
            with mass(c, "-72,-108! -24,-142 40,-146 90,-118! 44,-84 -20,-82", "#e4dcc0", line=3):
                c.stroke("-70,-108 -40,-112 -16,-104 | -50,-94 -30,-98 -10,-92 | 88,-118 66,-112 56,-102", 3, SHU)
                shadow(c, "-50,-108,16 10,-110,44 76,-116,16", 0.9, 3, "#f2ecd8")
                c.fill(disc(26, -124, 27), "#4a1610")
                c.fill(disc(26, -124, 15))
                shadow(c, "-70,-118,14 10,-148,28 90,-126,14", 0.9, 4)
            c.fur("-90,-160 0,-190 100,-160", (6, 40), 22, 2.4, tone(STRAW, -0.3))
            dusk(c, (-190, 280, -60, 120), 0.5)
        cord(c, "6,-292 -90,-230 -156,-100 -176,50", 19, LACQUER)
        cord(c, "6,-292 80,-250 130,-200", 19, LACQUER)
        stream(c, "128,-204,20 180,-150,20 200,-70,16 240,-10,3", (BLOOD, SHU))
        solid(c, disc(6, -292, 20), LACQUER)
    return f.soak(0.26, (200, 860, 560, 400))
