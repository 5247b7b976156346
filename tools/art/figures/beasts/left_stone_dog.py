"""The stone lion-dog's silent twin."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import LACQUER, ONIBI, SUMI
from tools.art.brush.paths import disc
from tools.art.modelling.faces import glint
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.shading import shadow, tone

PORTRAIT = (10, 56, 200)
STONE, MOSS = "#aaa99a", "#46522f"


def _curl(c: Canvas, x: float, y: float, radius: float) -> None:
    turn = np.linspace(0, 11, 60)
    with mass(c, disc(x, y, radius), tone(STONE, -0.15), line=4):
        c.stroke(np.c_[np.cos(turn), np.sin(turn)] * turn[:, None] * radius / 12 + (x, y), 6, dry=0.25)


def _weather(c: Canvas, x: float, y: float) -> None:
    c.splatter(x, y, 80, 70, 13, MOSS, 0.85, True)
    c.splatter(x, y, 190, 130, 3.5, SUMI, 0.6, True)
    c.hair(
        f"{x - 60},{y - 40} {x - 60},{y + 130} | {x + 60},{y - 50} {x + 60},{y + 130}",
        20,
        7,
        SUMI,
        0.35,
        2,
        inside=True,
    )


def left_stone_dog(size: int) -> Figure:
    """A one-horned guardian, rump in the air, climbing down off its plinth head first with its mouth clamped shut."""
    strike = {"body": (4, 26, -14), "head": (20, 16, 0), "paw": (-34, 0, 0), "tail": (18, 0, 0)}
    f = Figure("left_stone_dog", size, ONIBI, strike)
    c = f.part("plinth")
    with mass(
        c,
        "90,690! 400,700! 430,740! 404,764! 410,870! 470,880! 476,938! 60,938! 64,878! 116,870! 118,752! 86,746!",
        "#85867c",
        grain=0.16,
    ):
        c.stroke("90,750 404,762 | 64,876 470,882 | 300,700! 280,790! 310,820! 296,880", 9, dry=0.35)
        _weather(c, 180, 800)
    c.stroke("440,936,14 700,936,26 950,938,6", 0, dry=0.5)
    c.splatter(500, 920, 50, 14, 16, "#62635c")
    c = f.part("tail", (220, 380), "body")
    for lock in (
        "220,380,60 130,310,74 100,220,44 130,150,4",
        "230,370,60 290,270,70 370,230,40 430,246,4",
        "220,380,70 200,250,100 250,140,60 350,90,4",
    ):
        with mass(c, lock, tone(STONE, -0.1), line=5):
            c.stroke(
                "210,350 190,250 240,150 | 230,340 226,240 290,130 | 260,320 310,250 400,236 | 180,350 120,290 106,210",
                6,
                dry=0.4,
            )
    _weather(c, 220, 230)
    _curl(c, 196, 340, 44)
    c = f.part("body", (240, 690))
    solid(c, "330,480,110 360,580,70 320,650,52 | 310,680,50 390,684,44", tone(STONE, -0.45))
    solid(c, "570,680,110 540,800,76 580,896,60 | 570,912,54 650,916,46", tone(STONE, -0.4))
    with mass(
        c,
        "170,420 240,352 350,366 460,440 580,450 690,540 690,700 590,750 490,690 400,580 300,540 200,520",
        STONE,
        hollow="400,470,14 390,560,14 | 446,490,14 436,600,14 | 490,510,14 480,640,14",
        line=6,
        grain=0.13,
    ):
        c.stroke("430,420,7! 414,490,6! 440,530,5! 420,600,1", 0, dry=0)
        _weather(c, 400, 420)
    with mass(
        c,
        "170,420 250,380 330,430 330,530 270,590! 226,620! 230,652! 284,660 294,698! 150,696! 146,590! 184,550! 156,490",
        STONE,
        line=6,
        grain=0.13,
    ):
        c.stroke("246,670 250,698 | 270,670 274,698", 6)
        _weather(c, 190, 560)
    _curl(c, 250, 470, 40)
    c = f.part("paw", (600, 640), "body")
    with mass(c, "596,620,130 630,760,92 730,850,68 770,896,66 | 760,902,70 850,910,56", STONE, line=6, grain=0.13):
        c.stroke("816,890 826,936 | 846,892 856,934 | 786,896 794,936 | 600,780! 640,770! 660,740", 7)
        _weather(c, 640, 760)
    _curl(c, 586, 750, 32)
    c = f.part("head", (650, 560), "body")
    with c.at(716, 520, 12, 1.3):
        with mass(c, "-70,70! 0,96 90,70! 74,140 30,196! 14,176! -6,186! -50,140", LACQUER, grain=0.2, hem=30):
            c.stroke("-30,100 -4,170 | 40,100 26,170", 12, alpha=0.6)
        for lock in (
            "-50,-50,70 -110,-84,50 -170,-78,4",
            "-60,-10,70 -130,-26,54 -184,-6,4",
            "-60,40,70 -120,44,50 -164,80,4",
        ):
            solid(c, lock, tone(STONE, -0.25), line=5)
        with mass(c, "14,-70,52 24,-140,34 54,-196,18 90,-226,2", tone(STONE, 0.25), line=4):
            c.stroke("-10,-104 44,-98 | 2,-134 48,-122 | 16,-162 56,-146", 4)
        with mass(
            c,
            "-76,-40 -36,-84 40,-90 92,-58 104,-14! 132,10 134,56 116,96 50,112 -30,96 -76,44",
            STONE,
            "-24,-52,26 34,-26,30 | 62,-26,24 98,-50,22 | 20,34,44 110,34,44 | -40,24,36 -14,20,30",
            "-20,-14,26 26,-4,24 | 68,-6,18 98,-16,18",
            5,
            0.13,
        ):
            shadow(c, "-30,-34! 6,-26 42,-6! 10,8 -20,-4 | 62,-6! 102,-32! 100,-2", 0.97, 2.5)
            shadow(c, "-6,92,20 50,86,34 116,80,26", 0.8, 4, STONE)
            c.stroke(
                "-36,88,3 -14,66,9 40,62,10 78,52,9! 106,60,8 132,58,4 | 78,30,5 78,52,6 | 44,-14,4 48,-60,2 | 56,-16,4 60,-56,1 | 34,10,4 4,30,5 -12,56,2",
                0,
                dry=0.1,
            )
            c.stroke("0,0,14 -4,40,9 0,70,2", 0, alpha=0.6)
            _weather(c, -40, -50)
        with mass(c, "44,14 62,-2 100,-2 116,14 102,32 78,36 54,32", tone(STONE, -0.2), line=3):
            c.stroke("56,20,10 68,22,12 | 92,22,12 104,18,9", 0, dry=0)
        c.stroke("40,-88,4! 30,-60,3! 38,-40,3! 30,-24,1 | 20,70 22,92 | 56,66 58,96 | 96,64 96,90", 3, dry=0.2)
        c.fill("2,-13! 14,-12 24,-6! 10,-7 | 76,-8! 83,-13 91,-15! 85,-9", ONIBI)
        glint(c, [(13, -10), (84, -12)], ONIBI, 1)
        solid(c, "-44,-72! -96,-66 -124,-22! -80,-22 -56,-40!", STONE, hollow="-60,-54,14 -104,-36,10")
        for x, y, radius in ((-82, 14, 25), (-74, 58, 27), (-42, 94, 22)):
            _curl(c, x, y, radius)
    return f.soak(0.45, (160, 900, 620, 480))
