"""The screen of many eyes."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, GOFUN, GOLD, RUST, SUMI
from tools.art.brush.paths import disc
from tools.art.brush.torn import torn, torn_sheet

PORTRAIT = (38, 72, 220)

IRIS, WOOD = "#b98a30", "#1a110c"


def mokumokuren(size: int) -> Figure:
    """Two rotten paper doors lean together like a fallen roof, and every hole in them looks at you."""
    f = Figure(
        "mokumokuren", size, GOLD, {"root": (3, 10, 0), "head": (13, 10, 0), "far_door": (9, 0, 0), "rags": (-22, 0, 0)}
    )
    c = f.part("shadow", sway=8)
    c.wash("70,900! 130,560 400,400 820,500 930,900!", SUMI, 0.6, 22, grade=(500, 900, 500, 380))
    c.stroke("960,926,6 560,930,44 40,934,10", 0, dry=0.65)
    c = f.part("far_door", (220, 920))
    with c.at(216, 920, 13):
        c.form(
            torn(c, "-150,-520! -60,-600 130,-660!", "134,-300 130,-20! -144,-20! -150,-300", 22),
            "#8d8572",
            0,
            0.9,
            70,
            "#1c1812",
        )
        for x, y, zoom, turn in (
            (-100, -440, 0.4, 8),
            (-10, -320, 0.48, -10),
            (-96, -190, 0.36, 6),
            (0, -540, 0.32, -20),
        ):
            _hole(c, x, y, 100 * zoom + 8)
            _eye(c, x, y, zoom, turn, 18)
        c.stroke("-150,-620,15 -146,0,20 | -56,-640,6 -54,-20,8 | 40,-690,6 42,-20,8", 0, WOOD, dry=0.3)
        c.stroke(
            "-170,-500,8 130,-496,7 | -150,-380,8 130,-384,7 | -150,-256,8 130,-252,7 | -150,-130,8 130,-134,7 | -160,-30,50 130,-30,50",
            0,
            WOOD,
            dry=0.4,
        )
        c.glow(130, -340, 260, SUMI, 0.9, True)
    c = f.part("head", (560, 920))
    with c.at(600, 920, -4):
        c.form(
            torn(c, "-236,-810! -60,-820 60,-770 130,-680 236,-610!", "240,-300 236,-60! -230,-60! -238,-400", 24),
            "#d8ccaa",
            0,
            0.75,
            80,
            "#3a2a18",
        )
        c.wash("-240,-60 -240,-300 -120,-250 -40,-330 80,-220 240,-290 240,-60", RUST, 0.45, 9, 1.8, inside=True)
        c.wash("-240,-830 40,-830 -40,-700 -130,-720 -240,-600", RUST, 0.4, 9, 1.8, inside=True)
        c.hair("-220,-820 -224,-600 -222,-300 | 60,-780 62,-600 60,-420", 40, 5, "#2a1c10", 0.3, 2, 0.2, True)
        c.splatter(-100, -240, 240, 200, 5, "#241c10", 0.6, True)
        for x, y, zoom, turn, gaze in (
            (-176, -740, 0.44, 10, 20),
            (-54, -700, 0.56, -6, 10),
            (76, -668, 0.34, 18, -10),
            (-180, -590, 0.3, -14, 16),
            (-174, -310, 0.5, -8, 22),
            (-56, -300, 0.3, 70, 0),
            (70, -200, 0.54, 6, -4),
            (180, -320, 0.44, 14, -20),
            (-170, -180, 0.32, 12, 14),
        ):
            _hole(c, x, y, 100 * zoom + 10)
            _eye(c, x, y, zoom, turn, gaze)
        c.wash(torn(c, "124,-250! 232,-250!", "230,-120! 170,-130 126,-170", 14), SUMI, 1, 1.5)
        c.stroke(
            "-116,-830,7 -118,-60,9 | 2,-850,4 0,-600,9 | 2,-390,9 4,-60,9 | 122,-740,3 120,-60,9", 0, WOOD, dry=0.3
        )
        c.stroke(
            "-236,-780,8 110,-790,4 | -236,-640,8 280,-636,5 | -236,-510,8 -130,-508,8 | -236,-378,8 236,-384,8 | -236,-250,8 236,-254,8",
            0,
            WOOD,
            dry=0.35,
        )
        _hole(c, 16, -510, 196)
        _eye(c, 16, -506, 1.74, 5, 8)
        c.stroke(
            "-170,-512,10 -120,-560,7 -106,-590,1 | 236,-506,10 196,-470,7 184,-430,1 | 0,-660,9 14,-610,6 40,-590,1",
            0,
            "#9c8660",
            dry=0.2,
        )
        c.stroke(
            "-236,-880,18 -240,-400,24 -232,6,26 | 236,-640,14 242,-300,22 236,10,26 | -256,-836,20 -60,-846,18 50,-870,3",
            0,
            WOOD,
            dry=0.28,
        )
        c.stroke("-236,-90,74 236,-86,70 | -236,-34,60 236,-30,60", 0, WOOD, dry=0.34)
        c.stroke("230,-100 0,-104 -200,-96 | 220,-44 -160,-50 | 242,-600 246,-200", 12, "#9c8660", 0.6, 0.7)
    c = f.part("rags", (810, 330), "head", 18)
    c.form(
        torn(c, "796,290! 860,340 900,430 930,540!", "870,480! 846,420! 808,390!", 12), "#b4a784", 2, 0.9, 20, "#3a2a18"
    )
    for x, y, turn, zoom in ((780, 160, 30, 0.36), (880, 236, -20, 0.26), (900, 650, 50, 0.3)):
        with c.at(x, y, turn):
            c.form(torn_sheet(c, -130 * zoom, -100 * zoom, 260 * zoom, 200 * zoom, 8), "#c4b896", 1.5, 0.7, 12, RUST)
            _eye(c, 0, 0, zoom, 0, 10)
    return f.soak(0.5, (200, 960, 600, 380), ())


def _hole(c: Canvas, x: float, y: float, radius: float) -> None:
    c.glow(x, y, radius * 1.5, "#2a140c", 0.8, True)
    c.wash(
        torn_sheet(c, x - radius * 0.9, y - radius * 0.56, radius * 1.8, radius * 1.16, radius * 0.16),
        "#0e0706",
        1,
        1.2,
        0.2,
    )


def _eye(c: Canvas, x: float, y: float, zoom: float, turn: float, gaze: float) -> None:
    """A wet, sleepless eye, 200 across before `zoom`."""
    with c.at(x, y, turn, zoom):
        c.hair("-50,30 -52,80 -50,170 | 40,30 42,80 40,150", 7, 6, "#2a0a08", 0.85, 1.5, 0.3)
        c.form("-94,12! -50,-36 16,-46 66,-26 96,6! 50,38 -20,42", "#5e3a30", 0, 0.9, 14, SUMI)
        c.form("-82,10! -40,-24 16,-32 58,-18 84,6! 44,26 -20,30", "#efe5c6", 0, 0.7, 14, "#3e2616")
        c.hair("-80,10 -50,4 -20,-4 | -10,30 -2,18 4,8 | 82,6 56,4 34,-2", 14, 1.1, BLOOD, 0.8, 9)
        c.form(disc(gaze, -12, 23), IRIS, 3, 1, 12, "#20140a")
        c.fill(disc(gaze, -12, 8))
        c.stroke("-96,18,2 -44,-26,13 16,-35,16 62,-19,11 100,10,1", 0, dry=0.15)
        c.fill(disc(gaze + 9, -17, 2.6), GOFUN)
