"""The charcoal burner."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import EMBER, SHU
from tools.art.brush.paths import curves, even
from tools.art.modelling.fabric import cloth, fray
from tools.art.modelling.faces import glint, skull_ear, skull_face
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (39, 135, 290)


SOOT = "#47444a"


def charcoal_burner(size: int) -> Figure:
    """A long burnt man, bare to the waist, still raking the kiln that he fell into."""
    f = Figure(
        "charcoal_burner",
        size,
        EMBER,
        {"root": (5, 20, 0), "rake": (-34, 0, 0), "head": (-10, 0, 0), "fire": (0, 70, -60)},
    )
    c = f.part("smoke", (450, 400), sway=16)
    haze(
        c,
        "440,400,120 340,300,170 300,170,120 190,70,30 | 520,200,70 460,110,90 370,40,20 | 380,620,60 260,520,110 170,380,30",
        "#8d8580",
        0.42,
    )
    c.splatter(340, 210, 190, 46, 3.4, EMBER)
    c = f.part("body")
    solid(
        c,
        "480,600,90 566,726,56 | 566,730,50 548,800,54 530,904,26 | 522,912,30 570,924,24 620,932,9",
        SOOT,
        "574,716,24 576,744,22",
    )
    solid(
        c,
        "400,600,96 368,746,54 | 366,746,48 318,806,54 266,896,26 | 258,906,30 296,924,24 344,932,9",
        SOOT,
        "340,776,20 306,820,26",
    )
    _cracks(c, "560,750 544,790! 556,820! 536,870 | 544,790 526,800 | 350,770 322,796! 318,830! 286,860")
    solid(c, "570,320,60 606,400,46 620,460,34 | 620,462,36 676,452,38 736,412,22", tone(SOOT, -0.15))
    claw(c, 732, 416, -24, 0.85, "#77747a", False)
    c.glow(790, 426, 50, SHU, 0.7)
    c.splatter(790, 430, 12, 12, 10, EMBER)
    c.splatter(794, 500, 36, 16, 3, EMBER)
    ribs = " | ".join(
        f"{420 + i * 2},{372 + i * 27},8 490,{408 + i * 26},15 {548 - i * 9},{398 + i * 26},7" for i in range(4)
    )
    with mass(
        c,
        "540,230! 470,250 404,290 374,370 390,470 384,570! 510,584! 520,510 566,450 594,370 594,310 570,270",
        SOOT,
        f"470,346,40 550,356,50 | 460,296,10 550,312,14 590,304,8 | {ribs}",
        "490,520,30 470,560,40",
        grain=0.12,
    ):
        c.glow(510, 420, 110, SHU, 0.6)
        c.wash("516,372! 534,402! 524,430! 538,452! 506,484! 496,446! 480,424! 502,404!", EMBER, 1, 1.5)
        c.glow(512, 430, 36, "#fff0c0", 1)
        c.stroke("470,408 510,420 552,412 | 474,440 506,450 544,438", 9, dry=0.1)
        _cracks(
            c,
            "516,376 526,346! 508,322! 520,286 | 526,346 562,338! 578,356 | 484,424 452,430! 430,406! 400,412 | 506,480 480,506! 488,536! 460,566 | 480,506 436,496! 416,516 | 452,430 446,466",
        )
    cloth(
        c,
        "380,552! 450,566 520,562! 570,650 606,740 590,800! 520,790 480,690! 430,780 380,830! 290,800! 340,680",
        "#574a3c",
        "400,580 366,680 330,790 | 450,590 430,680 390,790 | 490,584 530,670 556,780",
        44,
    )
    fray(c, "390,580,30 320,690,60 190,790,20", "#574a3c")
    cord(c, "376,556 450,574 524,566 | 400,566 350,600 310,660", 12, "#85744e")
    c.fur("400,300 376,370 388,470", (-70, -60), 70, 6, "#1b191c", 0.9)
    c.fade((500, 830, 500, 990))
    haze(c, "170,920,30 380,910,80 660,930,40", "#8d8580", 0.4)
    c = f.part("head", (530, 280))
    with c.at(552, 216, 17, 0.74):
        thatch(c, "20,-86 -40,-130 -110,-130 -170,-170 | -60,20 -110,0 -150,-30 -200,-30", "#6f6c68", 70, 4, 14)
        skull_face(
            c, "0,-98 -60,-78 -78,-14 -52,46 -20,88 26,114 52,106 62,64 77,24 70,0 73,-26 56,-76", "#77747a", 1.1
        )
        skull_ear(c, SOOT)
        dusk(c, (-50, -40, 40, 10), 0.85)
        c.glow(38, 72, 40, SHU, 0.6, True)
        c.stroke("12,80,1 26,69,5 44,67,7 60,72,1", 0, EMBER, dry=0.3)
        c.stroke("10,78,2 28,63,6 46,62,6 62,70,2 | 30,64,3 31,74,2 | 45,62,3 45,73,2", 0, dry=0)
        c.hair("30,-98 -30,-90 -70,-30 -110,50 | 66,-60 10,-60 -30,-20 -56,80", 90, 4, stray=12)
        _cracks(c, "6,8 -2,32! 6,50! -8,76 | 14,-22 22,-46! 8,-64! 14,-92 | 22,-46 50,-54")
        glint(c, [(7, 2), (59, 1)], EMBER, 1.15)
    c = f.part("rake", (440, 320))
    pole(c, "330,330,13 560,600,16 790,860,16", "#8a6c48")
    pole(
        c,
        "722,892,18 850,816,18 | 728,890,12 736,926,9 728,950,2 | 760,872,12 770,910,9 764,938,2 | 792,852,12 804,892,9 798,922,2 | 822,834,12 836,872,9 832,904,2 | 846,818,12 864,852,9 862,884,2",
        "#9a6a50",
    )
    solid(
        c,
        "440,316,72 414,390,60 392,470,40 | 390,474,42 446,510,46 516,560,26",
        SOOT,
        "446,310,40 436,360,36 | 420,486,20 470,516,18",
        "420,380,6 404,440,8",
        grain=0.12,
    )
    _cracks(c, "440,300 424,340! 434,366! 404,420! 408,446 | 424,340 404,346 | 420,492 452,506! 462,528! 496,544")
    grip(c, 548, 584, 26, 0.98, "#77747a")
    c = f.part("fire", (760, 930), sway=8)
    c.glow(740, 900, 150, SHU, 0.55)
    c.hair("660,936 670,880 650,830 | 820,936 826,870 800,790", 30, 7, SHU, 0.7, 12, 0.3)
    c.hair("690,936 696,890 686,850 | 790,936 796,890 780,840", 22, 5, EMBER, 0.8, 10, 0.3)
    c.splatter(740, 930, 40, 30, 9, EMBER)
    pole(c, "640,940,20 704,924,22 | 720,944,22 770,930,18 | 790,936,20 846,946,14", "#4a3028")
    c.splatter(760, 780, 100, 26, 3, EMBER)
    return f.soak(0.3, (200, 860, 560, 400), ("fire", "smoke"))


def _cracks(c: Canvas, paths: str) -> None:
    """Each crack wanders, throws off hairlines, and burns brightest in its middle."""
    for path in curves(paths):
        crack = even(path, 14) + c.rng.normal(0, 2.6, (14, 2))
        c.stroke(crack, 24, SHU, 0.3, 0.4, inside=True)
        for root in crack[1::3]:
            c.stroke(root + np.cumsum(c.rng.normal(c.rng.normal(0, 6, 2), 4, (4, 2)), 0), 2.6, SHU, 0.9, inside=True)
        c.stroke(crack, 6, SHU, dry=0.25, inside=True)
        c.stroke(crack[3:11], 3.2, "#ffc768", dry=0.25, inside=True)
