"""The crockery general."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOLD, LACQUER, RUST, SHU, SUMI
from tools.art.brush.paths import disc
from tools.art.modelling.faces import glint
from tools.art.modelling.hands import grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk
from tools.art.modelling.vapour import haze, stream

PORTRAIT = (46, 104, 220)

GLAZE, COBALT, CELADON, SOUL = "#dcdcd0", "#2c4068", "#8fa090", "#9cc8ff"


def seto_taisho(size: int) -> Figure:
    """A wine jar astride on legs of stacked cups, in armour of dishes, with a split flask for a head."""
    strike = {"root": (7, 50, 0), "spear": (16, 50, 0), "head": (-8, 0, 0), "skirt": (-5, 0, 0)}
    f = Figure("seto_taisho", size, "#6f93cf", strike)
    c = f.part("cloak", (470, 380), sway=12)
    haze(c, "100,920,40 480,900,110 880,926,30", alpha=0.45)
    stream(
        c,
        "470,370,90 340,400,170 200,470,170 60,460,40 | 440,440,120 300,560,170 130,660,60",
        (SUMI, "#38404e"),
        1,
        0.58,
    )
    c = f.part("body", (500, 860))
    c.stroke("170,930,6 480,924,30 820,930,6", 0, dry=0.6)
    for x, y, turn in ((286, 872, 24), (312, 820, 30), (348, 768, 36), (672, 874, -2), (668, 818, -8), (648, 762, -26)):
        _cup(c, x, y, turn)
    solid(c, "262,904,30 300,916,34 350,918,14 | 660,908,30 710,916,36 770,912,14", CELADON, line=3)
    with mass(
        c,
        "450,350! 384,386 350,470 376,580 430,660! 500,672 570,656! 630,570 656,466 620,382 566,350!",
        GLAZE,
        grain=0.02,
    ):
        c.stroke("376,396,18 500,424,22 630,394,16", 0, COBALT, 0.95, 0.15)
        for row, y in enumerate((560, 592, 624)):
            for x in range(370 + row % 2 * 32, 660, 64):
                c.stroke(f"{x - 32},{y},5 {x},{y - 28},9 {x + 32},{y},5", 0, COBALT, 0.95, 0.15)
        c.stroke("470,350,6 452,440,8! 486,480,8! 462,540,6! 490,660,5 | 486,480,7 530,490,5", 0, GOLD, dry=0)
        c.fill("560,430! 530,462! 528,500! 556,520! 566,556! 590,512! 618,496! 594,466! 596,440!")
        c.stroke("566,540,12 570,590,6 566,650,4", 0, BLOOD, dry=0.1)
        c.stroke("420,390,40 400,480,34 420,600,6", 0, RUST, 0.5, 0.6)
        dusk(c, (340, 620, 470, 520), 0.45)
    c.hair("580,480 600,540 596,640 | 600,490 630,540 640,620", 30, 2.6)
    c = f.part("skirt", (500, 640))
    for x, y, squash, turn, glaze in (
        (366, 690, 0.7, -58, CELADON),
        (634, 684, 0.7, 56, GLAZE),
        (500, 722, 0.92, 0, GLAZE),
    ):
        _dish(c, x, y, 82, squash, turn, glaze)
    cord(c, "384,622 500,650 616,618", 15, LACQUER)
    c = f.part("head", (520, 360))
    with c.at(560, 296, 21, 1.0):
        c.hair("-20,-170 -70,-200 -150,-140 -230,0 | 20,-174 -50,-230 -170,-190 -300,-60", 150, 3.4, stray=14)
        c.hair("-10,-172 -70,-206 -160,-150 -240,-20 | 14,-174 -50,-226 -170,-186 -280,-70", 30, 2, GLAZE, 0.6, 14)
        with mass(
            c,
            "-30,-176! 30,-176! 18,-146 24,-104 70,-54 88,16 62,78! 0,92 -62,78! -88,16 -70,-54 -24,-104 -18,-146",
            GLAZE,
            grain=0.02,
        ):
            c.stroke(
                "-30,-166,12 30,-166,12 | -36,-98,14 0,-92,16 38,-98,14 | -64,-64,6 0,-54,7 66,-64,6",
                0,
                COBALT,
                dry=0.15,
            )
            c.fill("-40,-14! -20,-44! -2,-30! 20,-36! 18,-4! 30,16! 8,30! 2,60! -16,34! -44,24!")
            c.stroke("44,2,2 62,-4,8 82,-10,2 | 14,68,2 36,56,6 62,58,2 | 42,8,1 50,34,3 38,40,2", 0, dry=0)
            c.stroke("-40,-14 -64,-10! -86,-20 | 20,-36 16,-56! 30,-80 | 2,60 -14,70! -12,92", 3.4, dry=0.1)
            c.stroke("64,2,7 66,30,4 62,50,1", 0, COBALT, dry=0.15)
            dusk(c, (-90, 30, -10, 0), 0.5)
        glint(c, [(-6, -4)], SOUL, 1.3)
    c = f.part("spear", (420, 480))
    solid(c, "640,430,50 700,490,42 740,470,30", CELADON, line=3)
    _dish(c, 664, 410, 72, 0.6, 50, GLAZE)
    pole(c, "110,700,15 480,566,18 820,440,15", "#b08a58")
    stream(c, "806,446,16 800,510,34 770,590,3", (BLOOD, SHU))
    with mass(c, "806,444! 836,394! 966,380! 858,462!", GLAZE, line=2.5):
        c.stroke("824,436,18 920,398,3", 0, COBALT)
    solid(c, "350,440,56 296,530,44! 330,600,32", CELADON, line=3)
    _dish(c, 346, 424, 92, 0.8, -40, GLAZE)
    grip(c, 344, 616, 70, 0.9, GLAZE, wrist=(-30, 10))
    grip(c, 744, 470, 70, 0.82, GLAZE, wrist=(-20, 14))
    return f.soak(0.5, (220, 900, 620, 400))


def _dish(c: Canvas, x: float, y: float, radius: float, squash: float, turn: float, glaze: str) -> None:
    """A blue-rimmed dish with a chip out of it."""
    with c.at(x, y, turn, radius / 80), mass(c, disc(0, 0, 80, squash), glaze, hollow="-14,0,70 14,0,70", grain=0.02):
        c.stroke(disc(0, 0, 66, squash), 13, COBALT, 0.95, 0.12)
        c.stroke(disc(0, 0, 44, squash), 3.5, COBALT, 0.9, 0.12)
        c.fur("-6,22 6,22", (4, -50 * squash), 9, 6, COBALT)
        c.splatter(0, 20, 60, 24, 6, RUST, 0.6)
        with c.at(0, 0, c.rng.uniform(-70, 70)):
            c.fill("-6,90! 8,56! 4,30! 26,44! 60,70!", SUMI)
            c.stroke("4,30 -14,4! -8,-30! -30,-70", 3.4, dry=0.1)


def _cup(c: Canvas, x: float, y: float, turn: float) -> None:
    with c.at(x, y, turn), mass(c, "-50,-34! 0,-28 50,-34! 42,10 24,34! -24,34! -42,10", GLAZE, grain=0.02):
        c.stroke("-48,-28,12 0,-22,16 48,-28,12", 0, dry=0.2)
        c.fur("-30,20 30,20", (4, -30), 9, 4, COBALT)
