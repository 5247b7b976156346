"""The ferrywoman."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOLD, ONIBI, PALLOR, WASHI
from tools.art.brush.paths import box, disc
from tools.art.modelling.fabric import cloth, fray
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (46, 131, 290)


SKIN, STRAW, ROBE = "#e2e8e0", "#d0bc80", "#5688a8"


def ferrywoman(size: int) -> Figure:
    """A tall wet stack of straw on a sliver of boat, crossed by one long pole."""
    f = Figure(
        "ferrywoman", size, ONIBI, {"root": (4, 30, 0), "pole": (-36, 30, 0), "head": (6, 0, 0), "cape": (5, 0, 0)}
    )
    c = f.part("boat")
    cloth(
        c,
        "470,270! 570,280! 590,480 574,660 590,890! 400,890! 430,700 420,480",
        ROBE,
        "540,520 530,700 552,880 | 500,600 480,740 470,880 | 570,560 556,640 510,720",
    )
    c.stroke("546,640,4 548,760,9 572,870,14", 0, "#b4bdb8", 0.8, 0.5)
    with mass(
        c, "140,866! 400,880 660,858 790,808 868,740! 850,820 770,910 600,950 160,946!", "#94805e", line=5, grain=0.1
    ):
        c.stroke("866,748 780,826 650,870 400,892 150,878", 13, "#a39674", 0.8, 0.5)
        c.stroke("846,810 750,880 600,910 200,916", 6)
    fray(c, "450,640,50 400,770,70 290,860,30", ROBE)
    c.fade((330, 900, 110, 910))
    c.fade((500, 900, 500, 975))
    haze(c, "130,930,10 340,926,50 620,944,44 880,916,8", "#7ea4b0", 0.5)
    c.stroke("560,948 720,936 860,944 | 200,950 330,942 480,956", 5, PALLOR, 0.6, 0.6)
    c = f.part("cape", (500, 280), sway=7)
    thatch(
        c, "420,500 350,620 270,740 190,800 | 480,520 440,680 390,830 | 560,520 540,640 500,770", tone(STRAW, -0.3), 150
    )
    thatch(
        c,
        "430,350 350,450 280,560 200,630 | 490,380 450,520 400,680 | 580,360 590,480 560,620",
        tone(STRAW, -0.15),
        170,
    )
    thatch(c, "480,256 400,290 330,380 250,450 | 510,280 470,380 430,510 | 560,276 610,340 620,470", STRAW, 190)
    shadow(c, "440,250 600,250 590,330 480,330", 0.8, 16)
    cord(c, "464,296 530,318 588,300 | 548,318 556,370 546,420", 6, WASHI)
    for x, y in ((548, 372), (552, 392), (546, 412), (546, 432), (542, 452), (544, 472)):
        solid(c, disc(x, y, 11), GOLD, line=1.5)
        c.fill(box(x - 3, y - 3, 6, 6))
    c = f.part("head", (520, 280), sway=2)
    c.hair("480,190 440,260 370,300 280,310 | 510,230 470,310 400,370 320,400", 130, 3.6, stray=12)
    with c.at(516, 204, 9, 0.74):
        solid(c, "0,60,64 0,140,56", tone(SKIN, -0.5))
        skull_face(c, "0,-80 -52,-50 -54,20 -30,70 14,100 40,104 58,78 71,30 70,-10 60,-60", SKIN, 0.4)
        c.stroke("20,69,1 36,65,6 44,66,6 56,67,1 | 28,71,2 40,74,7 51,71,2", 0, "#23283e", dry=0)
        dusk(c, (20, -24, 24, 30), 0.9)
        glint(c, [(8, 6)], ONIBI)
        c.hair("-30,-30 -26,60 -10,140 -24,250 | -64,-30 -66,60 -50,140 -60,220", 90, 4, stray=8)
    with c.at(534, 172, 14):
        with mass(c, "-176,34! -140,-20 -70,-62 0,-78 74,-62 140,-20 178,30! 90,30 0,26 -90,32", STRAW, line=5):
            c.hair(
                "0,-78 -110,-36 -176,34 | 0,-78 -4,-30 0,30 | 0,-78 110,-36 178,30", 110, 2.2, "#241a10", 0.8, 1, 0.9
            )
            c.stroke("-130,-20 0,-14 132,-22 | -74,-58 0,-52 76,-58", 3, alpha=0.7)
            c.fill("96,34! 90,-4! 112,34!")
        dusk(c, (-190, 30, 20, -30), 0.45)
        c.stroke("-182,34 -80,32 60,28 184,30", 8)
        c.stroke("166,40 166,100 | 128,44 128,76 | -150,46 -148,120", 2.5, PALLOR, 0.6, 0.5)
    c = f.part("pole", (540, 380))
    pole(c, "790,40,11 660,480,15 520,960,16", "#d0c488")
    c.stroke("752,138 768,143 | 722,240 738,245 | 612,610 630,615 | 570,756 588,761", 6)
    solid(c, "610,400,42 650,368,36 676,312,23", SKIN)
    cloth(c, "560,320! 610,364 654,366! 660,430 630,520! 570,440", ROBE, "640,380 636,440 626,500", 22)
    grip(c, 714, 290, -4, 0.82, SKIN)
    solid(c, "520,470,42 570,492,34 622,500,22", SKIN)
    cloth(
        c,
        "470,390! 510,440 566,462! 562,540 526,640! 480,540 456,460",
        ROBE,
        "546,470 540,550 526,620 | 480,420 490,490 516,560",
        22,
    )
    thatch(c, "470,330 440,400 430,490 | 540,330 550,400 540,480", STRAW, 60)
    grip(c, 652, 506, 12, 0.82, SKIN)
    return f.soak(0.26, (200, 800, 560, 300))
