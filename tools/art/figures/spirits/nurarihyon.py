"""The master of the night parade."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, EMBER, GOFUN, GOLD, RUST
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint, skull_ear, skull_face
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import shadow, tone
from tools.art.modelling.vapour import stream

PORTRAIT = (40, 84, 195)

SKIN, HAORI = "#bfb49c", "#463e4e"


def nurarihyon(size: int) -> Figure:
    """A long veined skull lying back on a low mountain of silk. He has been sitting in your house all evening."""
    strike = {"root": (4, 30, 0), "head": (9, 6, 4), "pipe": (22, 10, 0), "fire": (4, 30, 0)}
    f = Figure("nurarihyon", size, "#a48cc4", strike)
    c = f.part("fire", (850, 520), "pipe", sway=16)
    stream(
        c, "852,510,4 876,430,16 826,340,40 860,230,90 790,120,110 620,70,40 500,90,4", ("#2c2a32", "#8f8c98"), 0.7, 0.6
    )
    for x, y, turn, zoom in ((856, 236, 10, 1.0), (780, 118, -36, 1.15)):
        with c.at(x, y, turn, zoom):
            c.glow(0, 0, 66, "#d5d0dc", 0.8)
            shadow(c, "-26,-20 -8,-14 -12,0 -26,-4 | 6,-14 24,-22 24,-4 10,0 | -2,14 8,28 0,56 -10,30", 0.9, 2.5)
    c = f.part("body", (480, 880), sway=2)
    fray(c, "360,640,100 240,820,160 50,900,60", HAORI)
    cloth(
        c,
        "500,430! 640,480 680,640 790,790 810,910! 420,920! 420,600",
        "#77725f",
        "620,720 720,780 770,880 | 560,780 640,830 660,900",
    )
    c.stroke("570,490,14 610,590,18 630,690,8 | 640,520,12 624,610,12", 0, GOFUN, dry=0.3)
    with garment(
        c,
        "520,400! 400,450 320,560 250,760 130,910! 380,930 600,920! 590,740 580,560",
        HAORI,
        "420,480 340,680 230,890 | 540,470 550,700 560,900 | 450,620 400,780 380,910",
        52,
    ):
        c.stroke(disc(400, 540, 22), 7, BONE, 0.8)
    cloth(
        c,
        "470,520! 410,620 420,760 470,880! 560,820 610,700! 540,650",
        tone(HAORI, 0.08),
        "460,580 480,690 590,710 | 440,680 480,780 480,860",
        36,
    )
    with mass(c, "616,668! 700,668! 692,716 658,730 624,716", "#56705c", line=3):
        c.stroke("616,672,8 700,672,8", 0, BLOOD)
    claw(c, 596, 730, -12, 0.95, SKIN)
    c = f.part("head", (570, 470))
    solid(c, "560,410,70 584,500,56", tone(SKIN, -0.45), line=0)
    with c.at(590, 362, 6, 1.2):
        skull = "60,-60 20,-120 -70,-176 -190,-200 -290,-160 -310,-84 -250,-28 -140,-14 -70,30 -20,30"
        with mass(c, skull, SKIN, "-230,-120,90 -150,-120,70", "-100,-170,10 -100,-100,20 -120,-30,12", grain=0.1):
            c.stroke(
                "-50,-30 -90,-66 -140,-70! -190,-110 -250,-112 | -140,-70 -190,-60 -240,-70 | -90,-66 -100,-110! -150,-150 | -190,-110 -210,-160",
                5,
                "#3c3450",
                0.75,
            )
            c.splatter(-140, -130, 110, 50, 6, RUST, 0.5)
        skull_face(c, "10,-96 -50,-76 -66,-10 -54,54 -20,92 30,112 58,100 62,66 77,24 70,0 74,-28 56,-72", SKIN, 1.2)
        c.glow(-26, -70, 70, tone(SKIN, -0.15), 1.3, True)
        shadow(c, "-24,0,24 10,0,32 72,0,24", 0.8, 5)
        c.stroke("-10,-44 30,-48 66,-40 | -6,-60 26,-64 58,-56 | -12,24 2,30 18,26", 3, alpha=0.7)
        c.stroke("4,62,1 20,70,4 42,72,5 60,66,1", 0, dry=0)
        c.stroke("-8,4,1 6,3,4.5 18,6,1 | 52,5,1 60,3,4 68,3,1", 0, "#f0d890", dry=0)
        c.hair("24,-14 -10,-24 -44,10 | 24,-20 -14,-32 -56,-4", 22, 2, GOFUN)
        skull_ear(c, SKIN)
        c.glow(72, 70, 60, EMBER, 0.35, True)
    c = f.part("pipe", (660, 620))
    cloth(c, "640,540! 700,580 750,600! 750,700 720,780! 700,660 650,630", HAORI, "690,590 724,660 724,750", 24)
    solid(c, "724,610,30 734,560,24 736,524,20", SKIN, line=2)
    pole(c, "646,452,7 740,498,9 836,540,8 852,524,15", GOLD)
    grip(c, 738, 500, -66, 0.7, SKIN, wrist=(-30, -6))
    c.glow(852, 516, 60, EMBER, 0.5)
    glint(c, [(852, 516)], EMBER, 2)
    return f.soak(0.4, (160, 880, 560, 420))
