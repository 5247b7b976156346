"""The mountain ascetic."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import EMBER, GOFUN, MIST, RUST, SHU, WASHI
from tools.art.brush.paths import disc
from tools.art.modelling.fabric import cloth, fray
from tools.art.modelling.faces import skull_face, stare
from tools.art.modelling.hands import claw
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.strands import thatch
from tools.art.modelling.vapour import haze

PORTRAIT = (62, 154, 310)


SKIN, HEMP, TUFT = "#b9a27c", "#b5b09c", "#c2622a"


def mountain_ascetic(size: int) -> Figure:
    """A starved man arched back on two stilts of clogs, putting his last breath into a conch."""
    f = Figure(
        "mountain_ascetic",
        size,
        EMBER,
        {"root": (4, 20, 0), "chest": (11, 0, 0), "head": (4, 0, 0), "conch": (2, 0, 0)},
    )
    c = f.part("hair", (450, 160), "head", 14)
    thatch(c, "470,104 390,100 300,150 180,130 | 450,200 380,250 290,270 170,340", "#85827c", 130, 3.4, 17)
    c = f.part("legs", (480, 500), sway=2)
    for x, y in ((386, 836), (590, 830)):
        solid(
            c,
            f"{x + 6},{y - 170},40 {x - 4},{y - 110},42 {x - 6},{y - 26},20 | {x - 16},{y - 16},24 {x + 20},{y - 10},22 {x + 62},{y - 4},9",
            SKIN,
        )
        c.stroke(
            f"{x - 24},{y - 110} {x + 14},{y - 96} | {x - 20},{y - 80} {x + 12},{y - 68} | {x - 18},{y - 52} {x + 8},{y - 44}",
            6,
            inside=True,
        )
        solid(
            c,
            f"{x - 44},{y}! {x + 74},{y}! {x + 74},{y + 18}! {x + 28},{y + 18}! {x + 30},938! {x + 2},938! {x + 4},{y + 18}! {x - 44},{y + 18}!",
            "#8a7450",
            grain=0.15,
        )
        c.stroke(f"{x - 10},{y} {x + 18},{y - 22} {x + 46},{y}", 7, TUFT)
    cloth(
        c,
        "470,470! 560,470! 616,570 646,670 610,722! 560,716! 516,640",
        tone(HEMP, -0.25),
        "540,500 586,600 604,700 | 510,540 550,630 574,710",
    )
    cloth(
        c,
        "424,460! 530,470! 500,580 460,680 414,732! 360,724! 340,660 376,550",
        HEMP,
        "440,490 400,590 376,700 | 490,500 456,600 406,714",
    )
    thatch(c, "430,470 350,520 290,620 | 480,490 430,560 380,640", "#6e5238", 70, 5)
    haze(c, "220,936,16 480,930,54 780,938,20")
    c = f.part("chest", (490, 480), sway=2)
    fray(c, "410,270,50 320,380,90 170,480,30", HEMP)
    cloth(
        c,
        "450,226! 390,260 384,350 420,440 420,494! 556,494! 556,400 560,300 520,236!",
        HEMP,
        "410,290 420,380 450,470",
    )
    with mass(
        c,
        "462,200! 512,206! 520,256 556,310 556,384 524,420 520,480! 486,480! 462,360 452,260",
        SKIN,
        "466,268,9 530,272,11",
        "510,410,26 504,470,30",
        line=3,
    ):
        for y in range(296, 400, 22):
            c.stroke(f"462,{y + 10} 490,{y + 14} 518,{y} | 526,{y} 544,{y + 8} 558,{y + 6}", 8, alpha=0.8)
    c.stroke("450,236,22 460,360,24 484,480,20", 0, "#2e2a34", dry=0.2)
    for x, y in ((458, 330), (474, 410)):
        solid(c, disc(x, y, 22), TUFT, line=0, grain=0.2)
        c.fur(disc(x, y, 17), (-4, 12), 36, 3, TUFT, 0.9)
    cord(c, "418,486 490,500 558,484 | 530,494 548,560 530,620", 11, TUFT)
    c = f.part("head", (486, 230), "chest")
    with c.at(474, 158, -17, 0.68):
        skull_face(c, "0,-96 -56,-78 -74,-14 -50,46 -16,90 28,116 52,108 58,64 78,24 70,0 74,-24 56,-76", SKIN, 1.25)
        stare(c, pupil=False)
        thatch(c, "40,-90 -30,-96 -90,-50 -140,0 | -10,-56 -50,-20 -70,40 -110,100", "#85827c", 70, 4)
        thatch(c, "-16,76 -20,130 -60,200 | 56,96 40,150 0,230", "#a5a29a", 50, 3.6)
        with mass(c, "14,-82! 30,-128! 60,-130! 86,-104! 74,-56!", "#3a3840", line=3):
            c.stroke("50,-126 36,-76 | 62,-124 58,-66", 4, MIST, 0.7)
        c.stroke("18,-80 -22,0 -10,90", 3.5, GOFUN, 0.7)
    c = f.part("conch", (420, 290), "chest", 2)
    solid(c, "570,320,36 640,300,30 690,230,20", tone(SKIN, -0.3))
    cloth(c, "548,290! 610,296! 630,400 596,520! 556,420", tone(HEMP, -0.25), "590,310 596,400 590,490", 26)
    with c.at(512, 192, -19):
        with mass(
            c,
            "0,-6! 40,-12! 46,-22 84,-26! 92,-40 134,-44! 160,-70 230,-76 290,-46 330,-30! 290,20 240,66 170,62 132,42! 92,36 84,24! 46,20 40,10! 0,6!",
            "#d6c4a0",
            line=4,
        ):
            c.stroke("42,-16 48,0 40,16 | 86,-30 96,0 84,30 | 136,-46 150,0 132,46", 6)
            for x in (64, 112, 166, 192, 216):
                c.stroke(f"{x},-74 {x + 14},-40! {x + 4},-20! {x + 16},4! {x},30! {x + 6},66", 9, RUST, 0.7, 0.55)
            c.wash("236,-62! 290,-40 326,-28! 280,24 226,62! 244,20 228,-14", "#b9805a", 1, 2)
            c.stroke("318,-28,6 272,-8,34 240,46,6", 0, "#1c0c08", dry=0.2)
            dusk(c, (150, 80, 170, -20), 0.7)
        pole(c, "0,0,12 30,0,18", WASHI)
        cord(c, "130,44 150,100 200,110 226,66 | 180,110 160,190", 5, SHU)
        c.stroke("170,180,10 150,230,22 126,280,6", 0, SHU, dry=0.5)
    claw(c, 686, 236, -104, 0.7, SKIN)
    solid(c, "480,350,34 540,306,32 586,226,19", SKIN)
    cloth(
        c,
        "416,256! 460,300 510,312! 520,370 470,450 380,540! 366,420 376,310",
        HEMP,
        "500,330 460,410 400,500 | 410,290 420,350 470,360 | 400,370 396,440 384,510",
        28,
    )
    claw(c, 584, 232, -76, 0.72, SKIN)
    return f.soak(0.5, (200, 760, 580, 260))
