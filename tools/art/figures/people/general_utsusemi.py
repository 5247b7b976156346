"""The cast shell of a general."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, GOFUN, GOLD, SLATE, WASHI
from tools.art.brush.torn import torn
from tools.art.modelling.fabric import cloth, fray, lames
from tools.art.modelling.faces import skull_face
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, shadow, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (29, 104, 250)


SHELL, WING, HOLLOW = "#8f6430", "#d4e6da", "#100a06"


def general_utsusemi(size: int) -> Figure:
    """A huge bowed husk of court armour with nobody in it. Wet wings hang like a cloak from the split in its back."""
    f = Figure(
        "general_utsusemi",
        size,
        WING,
        {"root": (4, 24, 0), "wings": (26, 0, 0), "far_wing": (14, 0, 0), "arm": (-34, 0, 0), "head": (-12, 0, 0)},
    )
    c = f.part("far_wing", (440, 250), sway=5)
    haze(c, "450,300,100 410,190,150 340,90,30", WING, 0.4)
    _wing(c, 470, 250, 172, 0.78, 0.5)
    _wing(c, 450, 260, 106, 1.5, 0.6)
    c = f.part("body", (520, 560))
    fray(c, "660,420,70 740,660,130 840,900,40 | 420,560,70 330,760,130 220,940,50", "#3a2a1a")
    cloth(c, "520,640! 640,620! 730,730 756,850 730,950! 600,950! 580,800", "#4a341e", "620,680 690,780 690,930", 50)
    cloth(
        c,
        "400,640! 540,660! 510,790 470,950! 300,950! 320,790",
        "#4a341e",
        "430,700 380,800 360,930 | 500,720 460,820 430,930",
        50,
    )
    lames(c, "590,590 646,556", "660,776 780,694", 6, SHELL, HOLLOW, BONE)
    lames(c, "410,570 480,606", "290,730 436,806", 6, SHELL, HOLLOW, BONE)
    lames(c, "480,608 592,596", "462,826 646,808", 6, SHELL, HOLLOW, BONE)
    solid(
        c,
        "730,440,50 750,540,30 | 750,540,32 800,540,46 846,510,18 | 846,510,18 868,560,13 850,640,1",
        tone(SHELL, -0.3),
        grain=0.16,
    )
    c.fur("770,556 806,556 836,530", (4, 44), 9, 6, tone(SHELL, -0.2))
    lames(c, "660,290 744,300", "696,480 810,436", 6, SHELL, HOLLOW, BONE)
    with mass(
        c, "600,240! 540,190 450,190 384,270 370,420 404,580! 520,614 646,566! 690,450 690,330", SHELL, grain=0.16
    ):
        c.stroke("540,196 580,260 570,340 | 390,280 420,330 400,400", 8)
    lames(c, "400,400 550,440 690,400", "408,574 526,606 644,562", 5, SHELL, HOLLOW, BONE)
    # A hole in the breastplate looks straight through to the light behind.
    c.wash(
        torn(c, "570,450! 620,440 650,470!", "650,470! 626,520! 600,510! 584,550! 562,500! 570,450", 6),
        HOLLOW,
        1,
        1,
        0.2,
    )
    c.stroke("650,470 626,520! 600,510! 584,550", 4, BONE)
    shadow(c, "520,260 700,280 690,420 620,440 540,400", 0.9, 16)
    split = torn(c, "536,186! 500,250 450,320 396,420!", "396,420! 392,310 430,220 480,184 536,186", 8)
    c.wash(split, HOLLOW, 1, 1, 0.2)
    c.stroke("500,200,4 456,260,30 410,370,3", 0, WING, 0.9, 0.45)
    c.glow(456, 256, 90, WING, 0.6)
    c.stroke(split[:44], 5, BONE, dry=0.3)
    solid(
        c,
        "506,220! 500,160! 516,120! 530,166! 556,206! | 384,290! 356,230! 360,186! 386,220! 420,240!",
        SHELL,
        line=2,
        grain=0.16,
    )
    c.hair("470,250 440,170 450,100 400,20 | 440,280 400,190 380,120 320,50", 30, 2.4, GOFUN, 0.6, 14)
    cord(c, "404,582 524,616 646,570 | 570,606 578,700 560,790", 11, "#8a9a8c")
    c.fade((500, 830, 500, 1000))
    c = f.part("wings", (440, 270), sway=6)
    _wing(c, 440, 270, 138, 0.92, 0.6)
    _wing(c, 446, 262, 116, 1.52, 0.8)
    c = f.part("head", (600, 360))
    with c.at(606, 300, 13, 0.92):
        lames(c, "-66,-56 0,-60 70,-56", "-140,60 0,50 118,50", 4, tone(SHELL, -0.2), HOLLOW, BONE)
        c.wash("-58,-40 76,-40 80,50 50,110 -10,110 -60,50", HOLLOW, 1, 2, 0.2)
        skull_face(c, "4,-60 -44,-44 -50,10 -32,66 6,104 38,114 58,86 74,28 70,-10 62,-52", "#e0d6b8", 0.7)
        c.wash("-14,-2! 4,-4 24,8! 4,12 | 47,8! 60,-2 72,-4! 63,11 | 18,71! 38,66 57,70! 38,74", HOLLOW, 1, 0.8, 0)
        c.wash("-54,16! -22,26! -10,22! -6,48! -16,62! 8,84! 2,106! -40,74", HOLLOW, 1, 0.8, 0)
        c.stroke("-22,26 -10,22! -6,48! -16,62! 8,84! 2,104", 2.6, BONE)
        c.stroke("4,12 -10,22 | 62,12 60,40! 66,56 | 8,84 22,72 | 6,-4 14,-30", 3)
        dusk(c, (20, -44, 24, 2), 0.9)

        solid(
            c,
            "26,-50! -40,-66 -104,-130 -120,-210 -96,-290! -90,-200 -56,-130 -14,-94 30,-82! | 36,-50! 96,-68 144,-126 152,-196 132,-262! 126,-186 104,-128 72,-96 34,-82!",
            "#c4a868",
            line=3,
            grain=0.16,
        )
        with mass(c, "-80,-28! -66,-86 0,-118 60,-96 94,-30! 36,-18! -20,-32", tone(SHELL, -0.1), grain=0.15):
            c.stroke("0,-116 -42,-78 -52,-32 | 2,-116 -10,-70 -14,-32 | 10,-116 54,-78 66,-26", 5)
        c.stroke("-84,-28 -20,-32 36,-18! 98,-32", 6, BONE, 0.8, 0.45)
        with mass(c, "32,-104 14,-94 10,-64 32,-22! 52,-64 50,-94", "#b4c4b0", line=2):
            c.stroke("14,-86 32,-80 50,-86 | 32,-80 20,-44 | 32,-80 44,-44", 3.5)
    c = f.part("arm", (520, 400))
    pole(c, "664,560,18 700,640,19", WASHI)
    c.stroke("702,644,25 756,770,25 814,870,20 872,934,2", 0, SLATE, dry=0.1)
    c.stroke("707,642,11 761,767,12 818,866,10 872,934,2", 0, WING, dry=0.3)
    pole(c, "676,654,11 728,632,11", GOLD)
    with mass(c, "500,440,70 510,520,50 526,580,34 | 526,582,36 590,596,58 664,596,26", tone(SHELL, -0.1), grain=0.16):
        c.stroke("560,566 556,594 564,622 | 600,566 596,596 604,626 | 634,574 632,596 638,618", 6)
    c.fur("550,612 600,622 646,610", (6, 40), 12, 7, tone(SHELL, -0.2))
    solid(
        c,
        "656,588,18 692,580,13 706,604,1 | 656,598,16 696,600,12 708,626,1 | 654,606,14 676,626,11 700,634,1",
        tone(SHELL, 0.3),
        line=2,
    )
    lames(c, "450,336 544,350", "410,520 556,534", 6, SHELL, HOLLOW, BONE)
    return f.soak(0.55, (340, 900, 620, 320), ("wings", "far_wing"))


def _wing(c: Canvas, x: float, y: float, turn: float, zoom: float, alpha: float) -> None:
    """A cicada's wing, still wet: long cells at the root, short ones at the ragged tip."""
    with c.at(x, y, turn, zoom):
        c.wash(
            torn(c, "450,34! 390,-20 290,-58!", "290,-58! 150,-46 0,0! 110,40 290,58 450,34", 5),
            WING,
            alpha * 0.5,
            1.5,
            1.8,
        )
        c.stroke("20,0,8 200,6,60 420,26,24", 0, GOFUN, alpha * 0.6, 0.72)
        c.stroke("20,-4,8 170,-24,34 330,-30,20", 0, "#1c2c28", alpha * 0.5, 0.6)
        veins = "0,0 150,24 270,34! 430,34 | 20,0 160,4 284,10! 410,4 | 10,-4 150,-16 262,-16! 380,-22 | 30,-8 130,-32 226,-38! 320,-48 | 286,56 270,34! 284,10! 262,-16! 226,-38 | 366,48 350,34! 358,8! 330,-20! 300,-44 | 150,24 160,4! 150,-16"
        c.stroke(veins, 2.8, "#1c2c28", alpha, 0.35)
        c.stroke("0,0,10 110,40,7 290,58,4 450,34,1", 0, WING, alpha, 0.4)
