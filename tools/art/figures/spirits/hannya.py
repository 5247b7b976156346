"""The woman whom jealousy gave horns."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOLD, LACQUER, MIST, SHU, SUMI
from tools.art.modelling.fabric import cloth, fray, garment
from tools.art.modelling.faces import glint
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import pole
from tools.art.modelling.shading import dusk, shadow

PORTRAIT = (14, 80, 255)

MASK, ROBE, SILK = "#ddd3b8", "#c9c5ba", "#9c2a1c"


def _scales(c: Canvas, x: float, y: float, turn: float) -> None:
    """The triangles that mark a serpent on the Noh stage."""
    with c.at(x, y, turn):
        rows = [(i * 46 + j % 2 * 23, j * 40) for i in range(-4, 5) for j in range(-5, 6)]
        c.fill(" | ".join(f"{u},{v}! {u + 22},{v + 38}! {u - 22},{v + 38}!" for u, v in rows), "#1c1a20", 0.85)


def hannya(size: int) -> Figure:
    """A low lunge behind a horned, grieving face, her red skirts drawn out behind her like a serpent."""
    strike = {"root": (7, 50, 0), "arm": (62, 10, 0), "head": (-10, 6, 0), "reach": (16, 0, 0), "hair": (10, 0, 0)}
    f = Figure("hannya", size, SHU, strike)
    c = f.part("hair", (620, 340), "head", sway=15)
    c.stroke("660,340,110 520,340,150 350,410,160 170,400,110", 0, dry=0.56)
    c.hair(
        "660,270 500,230 300,290 90,220 | 620,380 460,400 280,470 40,450 | 600,480 440,560 260,600 70,600",
        280,
        4,
        stray=20,
    )
    c.hair("600,280 480,260 300,320 120,270 | 560,380 440,400 280,470 80,460", 30, 2, MIST, 0.5, 16)
    c = f.part("body", (520, 760), sway=4)
    fray(c, "460,700,110 300,840,130 140,820,70 60,700,8", SILK)
    cloth(
        c,
        "410,630! 560,650 670,730 690,820 730,930! 480,936 250,910 110,810! 270,800 360,730",
        SILK,
        "440,670 360,800 200,850 | 480,690 450,820 340,910 | 540,690 630,770 650,920 | 510,720 540,830 510,920",
        44,
    )
    with garment(
        c,
        "600,400! 500,420 430,520 400,650! 480,690 570,680! 640,580 680,480",
        ROBE,
        "520,450 460,560 450,660 | 600,520 550,600 530,670",
    ):
        _scales(c, 520, 540, 24)
    c.stroke("400,644,26 480,684,32 572,676,24", 0, dry=0.25)
    c.fade((460, 850, 456, 980))
    c = f.part("reach", (620, 540), sway=2)
    solid(c, "700,640,36 770,664,25 812,660,20", MASK, line=2)
    claw(c, 808, 660, -8, 1.1, MASK)
    with garment(
        c,
        "590,500! 670,540 756,626! 730,730 660,820! 600,720 570,600",
        ROBE,
        "620,550 690,640 690,750 | 600,600 634,690 654,790",
    ):
        _scales(c, 660, 660, -18)
        dusk(c, (640, 500, 700, 720), 0.7)
    c.stroke("756,624,8 734,726,12 670,810,3", 0, SHU, dry=0.3)
    c = f.part("arm", (520, 460), sway=2)
    pole(c, "460,200,12 250,96,14", "#7a2a1c")
    with c.at(252, 96, -64):
        solid(c, "-52,-22! 52,-22! 55,0 52,22! -52,22!", "#4a3628", grain=0.18)
    solid(c, "400,320,42 408,240,29 420,196,23", MASK, line=2)
    grip(c, 424, 180, -64, 0.74, MASK, wrist=(-30, -10))
    with garment(
        c,
        "560,440! 490,370 440,296! 366,310! 330,430 260,580! 400,570 520,520",
        ROBE,
        "400,330 380,450 310,560 | 450,360 450,460 410,550",
    ):
        _scales(c, 410, 440, 14)
    c.stroke("442,296,9 366,310,13 334,420,9 270,560,2", 0, SHU, dry=0.3)
    c = f.part("head", (630, 450))
    with c.at(668, 396, 20, 0.98):
        c.wash("0,-118 -76,-86 -98,10 -70,110 50,100 88,10 76,-84", SUMI, 1, 4, 0)
        c.hair("0,-110 -90,-110 -180,-50 -280,-60 | -60,60 -110,130 -150,200 -240,250", 110, 3.4, stray=18)
        solid(
            c,
            "46,-76,30 84,-126,24 92,-186,14 70,-244,2 | -44,-76,32 -84,-126,26 -96,-190,15 -74,-256,2",
            "#c0a05c",
            line=2.5,
        )
        with mass(
            c,
            "0,-100 -58,-82 -74,-26 -78,24 -60,70 -26,118 10,140 38,116 66,66 80,20 74,-28 58,-82",
            MASK,
            "-66,-36,16 -36,-38,26 -4,-22,22 | 18,-22,22 44,-38,24 70,-36,14 | 8,-14,12 11,26,30 | -66,26,18 -36,28,24 | 46,28,22 72,22,16",
            "7,-70,5 7,-24,9",
            line=2,
            grain=0.04,
        ):
            shadow(c, "-72,-20 -40,-22 -2,-6 -10,12 -44,12 | 16,-6 48,-22 78,-20 54,11 24,12", 0.98, 3, "#140808")
            shadow(c, "-8,34,7 10,42,10 28,33,6", 0.85, 2)
            shadow(c, "-78,30,22 -56,76,28 -20,128,16 | 76,36,12 56,80,14", 0.75, 6)
            dusk(c, (-60, -100, -10, -10), 0.7)
            c.fill("-52,88! -42,62 -20,57 10,62 36,57 52,62 58,86! 34,88 10,84 -20,90", "#140404")
            c.stroke("-52,90,2 -42,61,3 -20,56,4 10,61,3 36,56,4 52,61,3 58,88,2", 0, BLOOD, dry=0.1)
            c.stroke("-18,64,5 10,67,7 32,64,5", 0, "#5e5440", dry=0.3)
            c.stroke("-30,58,9 -28,98,1 | 42,58,8 39,96,1 | -42,88,6 -40,70,1", 0, "#e6cf8a", dry=0)
            c.fill("-44,-6! -30,-5 -17,2! -32,3 | 30,2! 42,-5 55,-7! 44,2", "#d09a34")
            glint(c, [(-29, -1), (42, -1)], GOLD, 0.7)
            c.stroke("-14,26 -42,42 -60,78 | 32,26 54,42 66,70 | -12,106 10,101 28,105", 3.5, alpha=0.8)
            c.stroke("-38,10,5 -44,36,4 -44,54,1 | 48,10,4 52,40,1", 0, LACQUER, dry=0.1)
        c.hair("4,-104 -14,-50 -20,60 | 6,-104 -30,-50 -50,70", 9, 2)
        c.hair("4,-104 -40,-80 -72,-20 -78,170 | 0,-116 -70,-96 -104,-10 -120,140", 80, 3.4)
        c.hair("6,-104 50,-80 78,-20 90,190 | 6,-116 70,-96 98,-10 130,150", 60, 3, stray=12)
    return f.soak(0.4, (200, 860, 600, 440))
