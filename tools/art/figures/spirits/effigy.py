"""The stand-in for a spirit that has no painting."""

from tools.art.brush.figure import Figure
from tools.art.brush.palette import BLOOD, LACQUER, RUST, SHU, SUMI
from tools.art.brush.torn import torn

PORTRAIT = (56, 54, 116)


def effigy(size: int) -> Figure:
    """Katashiro: a folded paper kite with hanging sleeves, burning away to one point.

    The game writes a kanji over 318..682 both ways, so that square stays pale.
    """
    f, fold = Figure("effigy", size, SHU, {"root": (12, 40, 0)}), "#3a342e"
    c = f.part("smoke")
    c.stroke(
        "480,260,60 270,400,240 190,640,220 60,820,30 | 640,300,80 750,520,240 600,790,200 200,950,20",
        0,
        alpha=0.75,
        dry=0.58,
    )
    c = f.part("sleeves")
    # Each sleeve is cut into the zigzags of a shrine streamer.
    c.form(
        "450,268! 84,330! 96,520! 150,512! 110,660! 166,650! 104,830! 250,690! 206,684! 270,560! 400,560!",
        "#bdb5a1",
        7,
        0.6,
        26,
        fold,
    )
    c.form(
        "560,262! 930,270! 912,470! 862,466! 890,610! 836,604! 850,790! 750,640! 794,634! 744,530! 600,540!",
        "#d8d0ba",
        7,
        0.5,
        24,
        fold,
    )
    c.fill(
        "96,520! 300,330! 300,560! 150,512! | 110,660! 166,650! 222,590! | 912,470! 700,320! 720,520! 862,466! | 890,610! 836,604! 790,560!",
        fold,
        0.3,
        True,
    )
    c.stroke("150,512 260,490 | 166,650 220,640 | 862,466 760,456 | 836,604 790,598", 5, fold)
    c.stroke("114,332,9 124,500,8 | 900,278,9 886,456,8", 0, LACQUER, 0.9, 0.35, inside=True)
    c.wash("70,700 170,660 280,680 200,850 80,850", "#1c1410", 0.8, 14, 2, (110, 820, 190, 640), True)
    c.splatter(820, 360, 70, 30, 12, BLOOD, 0.8, True)
    c = f.part("body", sway=5)
    c.form(
        torn(
            c,
            "704,690! 600,800 470,890 270,972! 340,850 304,690!",
            "304,690! 296,500 268,300! 452,262! 570,256! 738,270! 712,500 704,690",
            13,
        ),
        "#e9e1cb",
        6,
        0.36,
        26,
        fold,
    )
    c.fill("250,280! 508,250! 500,760! 260,990!", fold, 0.1, True)
    c.fill("290,700! 500,760! 720,690! 600,900! 250,990!", fold, 0.24, True)
    c.stroke("306,696 500,760! 700,694 | 500,760 430,850 330,930", 4, fold, 0.8, 0.4)
    c.wash("230,830 380,820 480,790 640,760 600,1000 220,1000", RUST, 0.7, 16, 2, (400, 930, 480, 720), True)
    c.wash("230,890 380,870 470,850 560,840 520,1000 220,1000", SUMI, 0.95, 12, 1, inside=True)
    c.splatter(450, 880, 90, 30, 7, SHU)
    c.stroke("436,264,18 536,318,11 | 590,256,18 492,316,12", 0, LACQUER, dry=0.25)
    c = f.part("head", (510, 280))
    with c.at(528, 176, 13):
        c.form(
            "-26,100! -28,76! -78,40! -90,-22! -52,-80! 6,-96! 62,-74! 90,-16! 74,44! 28,76! 28,96!",
            "#e9e1cb",
            6,
            0.4,
            22,
            fold,
        )
        c.fill("6,-100! -100,-100! -100,110! 0,110!", fold, 0.16, True)
        c.glow(-34, 0, 52, "#2a1c18", 0.7, True)
        c.glow(42, 0, 44, "#2a1c18", 0.6, True)
        c.wash("-60,-8! -36,-12 -12,6! -38,11 | 18,6! 42,-10 66,-8! 44,11", SUMI, 1, 1.5, 0)
        c.stroke("-36,10,8 -30,40,5 -24,72,8", 0, BLOOD, 0.9, 0.2)
        c.stroke("4,-58,20 4,-48,16", 0, SHU, dry=0.1)
    return f.soak(0.3, (160, 1000, 400, 600), ("smoke",))
