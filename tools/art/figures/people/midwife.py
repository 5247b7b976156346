"""The midwife."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, BONE, LACQUER, PALLOR, SHU, SUMI, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, drape, fray, garment
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import claw
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (33, 96, 260)


SKIN, ROBE, LINEN = "#c4b69c", "#4e4844", "#d8d2c0"


def midwife(size: int) -> Figure:
    """A bell of an old woman who offers a bundle. Its red cord still runs down into the basin."""
    f = Figure(
        "midwife", size, SHU, {"root": (4, 20, 0), "bundle": (-20, 24, 0), "cord": (26, 0, 40), "head": (-12, 0, 0)}
    )
    c = f.part("hair", (520, 240), "head", 12)
    thatch(c, "540,200 470,120 370,110 260,60 | 500,270 420,230 330,240 200,200", "#c9c6bc", 80, 3, 18)
    c = f.part("body", (450, 400), sway=3)
    fray(c, "330,520,70 260,740,110 130,900,40", ROBE)
    with garment(
        c,
        "540,300! 450,270 350,320 296,440 290,620 220,930! 420,944 620,930! 600,720 610,520 610,400",
        ROBE,
        "400,320 340,420 336,540 | 350,640 310,780 270,910 | 420,650 400,790 380,920",
        54,
    ):
        for x in range(260, 600, 30):
            c.stroke(f"{x + 90},280 {x + 20},500 {x - 30},930", 4, WASHI, 0.3, 0.6)
    with garment(
        c,
        "440,590! 606,570! 626,740 640,900! 540,900 430,890!",
        LINEN,
        "480,610 474,750 470,880 | 550,610 566,750 576,880",
        30,
    ):
        shadow(c, "500,680 560,650 610,720 590,820 540,770 490,780", 0.8, 14, BLOOD)
        c.stroke("490,640,20 510,720,30 500,800,6 | 560,620,16 580,700,34 590,800,8", 0, "#4a0c0a", 0.9, 0.65)
        c.stroke("520,760 516,820 520,890 | 570,780 578,840 580,890", 14, BLOOD, dry=0.5)
        c.splatter(520, 700, 80, 30, 6, BLOOD)
    c.stroke("290,580,34 440,600,40 606,572,26", 0, dry=0.3)
    c.stroke("500,310,16 540,410,18 590,480,10 | 606,380,12 596,440,14 570,490,8", 0, WASHI, dry=0.4)
    c.fade((450, 840, 450, 990))
    with mass(c, "580,836! 720,830 862,836! 842,930! 720,950 600,930!", "#8a7450", grain=0.16):
        for x in range(610, 860, 36):
            c.stroke(f"{x},840 {x + (720 - x) * 0.12},950", 4)
        c.stroke("586,896,12 720,916,14 856,896,12", 0, dry=0.3)
    solid(c, disc(721, 836, 142, 0.22), "#a08a62")
    c.wash(disc(721, 838, 126, 0.17), "#3a0a0a", 1, 1)
    c.stroke("650,838 720,848 800,838 | 690,832 730,836 770,830", 5, SHU, 0.9, 0.4)
    claw(c, 790, 840, -84, 0.42, PALLOR)
    haze(c, "680,820,50 800,730,60 830,620,10", alpha=0.25)
    c = f.part("head", (550, 360))
    with c.at(580, 312, 8, 0.84):
        skull_face(
            c, "0,-92 -58,-74 -76,-14 -56,46 -22,80 24,100 58,102 66,84 60,60 77,26 70,0 72,-26 56,-70", SKIN, 1.1
        )
        c.stroke("10,70,1 24,66,7 44,66,10 60,64,2", 0, dry=0.05)
        c.stroke(
            "24,54 26,66 | 36,54 36,64 | 50,54 48,64 | 24,82 28,70 | 38,82 38,72 | 52,78 49,70 | -14,24 -4,40 -4,64 | -12,-34 20,-40 62,-34 | -6,-48 24,-54 56,-48 | -16,2 -34,-4 | -16,8 -32,14",
            2.6,
            alpha=0.7,
        )
        dusk(c, (-50, 0, 20, 10), 0.7)
        glint(c, [(8, 2), (59, 2)], BONE, 0.75)
        thatch(c, "60,-66 10,-108 -60,-100 -110,-60 | 30,-58 -20,-50 -50,-10 -96,10", "#d5d1c4", 140, 3, 5)
        thatch(c, "-30,-46 -44,20 -36,90 -56,170 | -70,-20 -80,40 -70,100 -96,170", "#c9c6bc", 30, 2.6, 9)
        pole(c, "-130,-130,5 -10,-80,8", LACQUER)
    c = f.part("cord", (700, 560), "bundle", 10)
    cord(c, "680,556 704,630 690,700 722,770 716,838", 8, LACQUER)
    c.stroke("684,560 708,630 694,700 726,770", 3, SHU)
    c = f.part("bundle", (440, 400), sway=2)
    with c.at(664, 516, -22):
        fray(c, "-70,20,40 -104,90,50 -140,170,10", LINEN)
        with mass(
            c, "-120,16! -70,-36 10,-46 60,-60 110,-72! 122,-20 106,30 30,52 -60,50", tone(LINEN, -0.1), grain=0.12
        ):
            c.wash("30,-36! 74,-42 108,-56! 106,-10 84,22! 56,0", SUMI, 1, 2)
            glint(c, [(78, -20)], SHU, 0.6)
            drape(c, "26,-44 50,4 84,34 | 20,-40 -10,0 -70,40 | -40,-40 -10,0 40,46", LINEN, 20)
            shadow(c, "-40,30 10,10 50,40 0,60", 0.85, 8, BLOOD)
        claw(c, 88, -6, -8, 0.44, PALLOR)
    solid(c, "470,560,40 560,590,34 640,582,22", SKIN)
    cloth(
        c,
        "450,350! 396,390 386,500 400,620 450,720! 510,650 540,556! 490,520 496,430",
        ROBE,
        "440,390 430,480 470,550 | 516,570 484,640 456,700",
        36,
    )
    claw(c, 634, 584, -42, 0.92, SKIN)
    return f.soak(0.42, (200, 800, 580, 380))
