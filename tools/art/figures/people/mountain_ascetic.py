"""The mountain ascetic."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, LACQUER, RUST, SHU
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import eye
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import UMBER, dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (40, 146, 300)

SKIN, ROBE, TUFT = "#cc9c74", "#dcd8c6", "#a04c28"


def mountain_ascetic(size: int) -> Figure:
    """A starved pillar on one-toothed clogs, all his rags and hair blown one way, the conch lifted towards his mouth."""
    strike = {"root": (5, 24, 0), "conch": (-22, 0, 0), "head": (-12, 0, 0), "rags": (8, 0, 0)}
    f = Figure("mountain_ascetic", size, TUFT, strike)
    c = f.part("rags", (500, 300), sway=14)
    c.stroke("500,280,90 380,380,150 190,450,90 | 480,480,110 370,620,150 220,730,70", 0, dry=0.56)
    fray(c, "480,300,60 340,370,80 150,370,24 | 460,520,70 340,640,100 170,720,50", tone(ROBE, -0.2))
    c = f.part("body", (510, 920), sway=2)
    haze(c, "160,930,30 500,916,100 860,930,20")
    for x, top in ((446, 846), (586, 856)):
        solid(
            c,
            f"{x},720,44 {x - 4},780,36 {x - 6},{top - 20},22 | {x - 12},{top - 16},26 {x + 46},{top - 8},14",
            tone(SKIN, -0.2),
        )
        pole(c, f"{x - 40},{top + 4},16 {x + 60},{top + 6},16 | {x + 8},{top + 6},20 {x + 8},946,22")
    cloth(
        c,
        "440,500! 600,500! 630,620 640,750! 560,770! 524,660! 490,760! 380,750! 400,620",
        tone(ROBE, -0.25),
        "470,540 440,650 430,740 | 560,540 590,650 596,750 | 516,540 520,650",
    )
    with garment(
        c,
        "520,240! 440,280 420,400 430,520 400,600! 520,580 610,590! 606,460 620,330 590,260",
        ROBE,
        "460,320 450,420 466,510 | 590,340 590,440 570,520",
    ):
        c.fill("510,244! 590,258! 570,400 540,470! 512,380", "#241a14")
        for y in range(300, 420, 24):
            c.stroke(f"508,{y + 10},7 546,{y},10 586,{y + 10},6", 0, tone(SKIN, -0.25), 0.7, 0.5)
    cord(c, "424,510 520,534 608,514 | 560,530 540,610 490,680", 13, LACQUER)
    c.stroke("494,256,20 486,380,22 490,500,18 | 596,266,16 604,380,18 594,490,14", 0, "#23262e", dry=0.2)
    for x, y in ((486, 330), (488, 430), (604, 336), (600, 430)):
        solid(c, disc(x, y, 23), TUFT, line=0, grain=0.25)
    c = f.part("staff", (450, 320), sway=2)
    pole(c, "330,946,13 346,500,15 356,130,13")
    c.stroke(
        "354,140,10 320,156,18! 330,180,8! 280,190,20! 290,216,8! 230,226,18 | 354,150,8 336,200,16! 346,226,8! 300,262,16",
        0,
        GOFUN,
        dry=0.15,
    )
    cloth(
        c,
        "470,276! 410,310 366,400! 340,500 270,600! 400,560 460,450",
        ROBE,
        "440,320 400,440 320,570 | 450,390 420,480 390,550",
        30,
    )
    grip(c, 348, 410, 4, 0.76, SKIN, True, (-30, -4))
    c = f.part("head", (550, 250))
    with c.at(548, 176, 6, 0.76):
        thatch(c, "20,-90 -70,-100 -150,-60 -240,-70 | -40,70 -110,90 -170,120 -250,110", "#8c8a84", 120, 4, 14)
        _face(c)
        c.hair("10,-92 -40,-60 -56,40 | -10,-96 -80,-60 -100,40", 50, 3, "#6c6a66")
        solid(c, "6,-66! 12,-108! 48,-114! 72,-92! 64,-54!", "#2a282c")
    c = f.part("conch", (600, 320))
    solid(c, "660,420,32 700,370,24 716,330,19", SKIN, line=2)
    cloth(c, "596,280! 650,330 690,410! 670,500 620,590! 606,460", tone(ROBE, -0.15), "620,330 650,420 630,560", 26)
    with c.at(712, 266, 6):
        with mass(
            c,
            "-104,0! -60,-22 -10,-52 50,-66 110,-44 156,-50! 130,10 70,50 0,42 -56,18",
            "#bfb294",
            hollow="-56,-20,6 -50,18,6 | -16,-46,8 -4,40,8",
            line=3,
        ):
            c.stroke("-34,-34 -24,0 -30,30 | 10,-56 26,-10 18,44 | 40,-62 54,-20 46,46", 11, RUST, 0.8, 0.55)
            c.wash("150,-44 96,-30 70,14 84,40 126,6", "#24100c", 1, 2)
            dusk(c, (0, 56, 10, -10), 0.7)
        c.fur("-40,-34 10,-58 60,-66", (8, -22), 9, 7, "#bfb294")
        stream(c, "30,44,8 30,110,24 0,190,4", (BLOOD, SHU))
    claw(c, 712, 336, -70, 0.7, SKIN)
    return f.soak(0.32, (200, 860, 580, 340))


def _face(c: Canvas) -> None:
    """Wind-burnt and flat, nearly all eyebrow and beard, with the cheeks already full of breath."""
    with mass(
        c,
        "0,-84 -56,-62 -70,-4 -58,56 -16,96 30,104 74,84 92,46 76,6 74,-28 58,-66",
        SKIN,
        "-8,40,52 2,46,52 | 70,44,30 72,50,30",
    ):
        c.glow(0, 42, 40, LACQUER, 0.45)
        shadow(c, "-20,-4,22 24,0,24 | 48,0,20 76,-4,20", 0.75, 4)
        eye(c, 4, 2, 30, 6, 1.5, "#b9b3a0")
        eye(c, 60, 2, 22, -6, 1.4, "#b9b3a0", True)
        c.stroke("-20,-44 20,-50 60,-42 | -14,-58 20,-63 54,-56 | -24,20 0,15 22,24", 3, UMBER)
    solid(c, "40,2,14 46,22,20 50,36,30 | 32,40,16 64,40,16", tone(SKIN, -0.05), line=1.6)
    thatch(c, "-52,30 -60,100 -130,160 | 10,84 0,150 -70,220 | 82,76 60,160 -20,250", "#e8e6dc", 130, 3.4)
    c.hair("46,50 14,66 -14,120 | 50,58 30,78 14,126", 50, 3.4, GOFUN, stray=4)
    c.hair("52,50 80,64 84,110 | 52,58 68,74 68,116", 30, 3.4, GOFUN, stray=4)
    c.fill(disc(50, 70, 7))
    c.hair("30,-8 -10,-18 -70,-4 | 28,-18 -10,-38 -80,-36", 50, 3.6, GOFUN, stray=5)
    c.hair("48,-8 74,-14 104,-4 | 48,-16 74,-30 106,-28", 30, 3.4, GOFUN, stray=4)
