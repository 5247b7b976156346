"""The crockery general."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, RUST, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.modelling.faces import glint
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow
from tools.art.modelling.vapour import stream

PORTRAIT = (40, 92, 215)

GLAZE, COBALT = "#dcdfd8", "#263c68"


def _plate(c: Canvas, x: float, y: float, turn: float, zoom: float) -> None:
    """A wedge of a dish, hung by its rim."""
    glaze = c.rng.choice((GLAZE, GLAZE, GLAZE, "#8fa898", "#b9b4a0"))
    point, notch = c.rng.uniform(-24, 24), c.rng.uniform(20, 50)
    outline = f"-46,-22! 0,-34 46,-22! 38,{notch}! 22,{notch + 6}! {point},{c.rng.uniform(84, 130)}! -34,{70 - notch}!"
    with c.at(x, y, turn + c.rng.normal(0, 7), zoom), mass(c, outline, glaze, line=3, grain=0.03):
        c.stroke("-46,-12,12 0,-24,14 46,-12,12 | -44,8,3 0,-4,3 44,8,3", 0, COBALT, 0.9, 0.35)
        c.fur("-10,50 10,54", (4, -36), 7, 3, COBALT, 0.8)
        shadow(c, "0,20,50 0,70,20", 0.7, 6, glaze)


def seto_taisho(size: int) -> Figure:
    """A split wine jar in a skirt of broken dishes, held together by the dark that looks out of it."""
    f = Figure("seto_taisho", size, "#6f93cf", {"root": (7, 50, 0), "spear": (20, 60, 0), "head": (-8, 0, 0)})
    c = f.part("smoke", (500, 500), sway=12)
    c.stroke(
        "520,330,90 380,420,190 240,560,180 120,620,100 | 500,560,240 430,760,280 290,900,150 | 560,620,160 600,780,170 560,930,90",
        0,
        SUMI,
        0.95,
        0.52,
    )
    for x, y, turn, zoom in ((400, 860, 50, 0.5), (560, 880, -20, 0.44), (290, 800, 100, 0.36), (190, 540, 70, 0.34)):
        _plate(c, x, y, turn, zoom)
    c = f.part("body", (500, 860))
    for x, y, turn in (
        (350, 712, 34),
        (640, 704, -30),
        (440, 740, 12),
        (548, 738, -10),
        (384, 640, 28),
        (600, 640, -24),
        (494, 666, 0),
    ):
        _plate(c, x, y, turn, 1.1)
    with mass(
        c,
        "450,350! 390,386 356,470 380,570 430,640! 500,650 566,636! 626,560 650,460 616,380 570,350!",
        GLAZE,
        grain=0.02,
    ):
        for lift in (0, 24, 48):
            c.stroke(
                f"360,{560 + lift} 420,{530 + lift} 470,{566 + lift} 540,{536 + lift} 630,{556 + lift}",
                12,
                COBALT,
                0.85,
            )
        c.stroke("380,400,16 500,420,18 626,396,14 | 400,510,9 430,470,7 480,452,2", 0, COBALT, 0.9)
        c.fur("410,490 470,452", (6, -26), 26, 3, COBALT)
        dusk(c, (350, 620, 480, 520), 0.5)
        c.fill("560,350! 540,420! 510,452! 536,486! 526,540! 566,500! 604,484! 580,440! 584,350!")
        c.stroke("526,540 500,580! 512,640 | 510,452 470,430! 440,380 | 604,484 646,500", 4, dry=0.1)
        c.stroke("532,534,7 540,590,6 536,630,2", 0, BLOOD, dry=0.1)
    for x, y, turn in ((668, 440, -36), (636, 392, -46), (310, 490, 30), (334, 434, 40), (384, 384, 48)):
        _plate(c, x, y, turn, 0.95)
    c = f.part("head", (520, 360))
    with c.at(552, 296, 17, 0.95):
        c.hair("-60,-40 -110,30 -170,110 -250,150 | 70,-40 80,40 40,110 -20,170", 130, 4, stray=14)
        c.fill(disc(4, 10, 78))
        with mass(
            c,
            "24,-40! 80,-40! 78,20 58,74 26,104! -20,96 -46,66! -10,58! 2,34! 22,26! 12,-4!",
            GLAZE,
            line=2,
            grain=0.03,
        ):
            dusk(c, (40, -50, 40, 10), 0.7)
            c.stroke("34,2,2 50,-2,8 70,-6,2 | -4,76,2 20,68,6 46,72,2 | 30,10,1 36,38,3 24,44,2", 0, dry=0)
            c.stroke("52,4,7 54,40,5 48,66,1", 0, COBALT, dry=0.2)
        glint(c, [(-20, 0)], "#9cc8ff", 1.1)
        with mass(
            c,
            "-136,-6! -100,-76 -40,-122! -40,-140! 40,-140! 40,-122! 100,-84 134,-30! 84,-34! 70,-60! 52,-32! -50,-26",
            GLAZE,
            grain=0.02,
        ):
            c.stroke("-130,-20,22 -50,-42,22 130,-48,20 | -70,-100,5 0,-108,5 74,-106,5", 0, COBALT, 0.95, 0.25)
            c.stroke("70,-60 50,-88! 58,-116", 3.5)
        c.stroke("40,-140,26 20,-96,20 30,-50,3 | -60,-104,14 -76,-60,3", 0, RUST, 0.6, 0.5, inside=True)
        solid(
            c, "-30,-138! 30,-138! 34,-176 10,-204! 14,-232! -4,-222! -12,-236! -10,-204! -34,-176", "#8fa898", line=2.5
        )
    c = f.part("spear", (380, 540))
    pole(c, "110,720,13 480,560,16 810,416,13", "#8a6c48")
    stream(c, "790,426,16 780,490,30 750,560,3", (BLOOD, SHU))
    with mass(c, "790,424! 820,376! 966,344! 846,440!", GLAZE, line=2.5):
        c.stroke("810,414,16 900,372,3", 0, COBALT)
    c.stroke("320,510,50 330,590,40 410,590,30 | 690,500,36 680,476,30", 0, dry=0.3)
    grip(c, 424, 584, 66, 0.8, GLAZE, wrist=(-30, 10))
    grip(c, 690, 468, 66, 0.74, GLAZE, wrist=(-26, 0))
    return f.soak(0.28, (200, 880, 540, 460))
