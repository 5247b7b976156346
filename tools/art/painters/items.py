"""Card pictures of equipment and scrolls, drawn on a 560 x 540 sheet."""

from tools.art.brush.canvas import Canvas
from tools.art.brush.palette import BLOOD, EMBER, GOFUN, GOLD, LACQUER, RUST, SHU, SUMI, WASHI
from tools.art.brush.paths import box, curves, disc, even
from tools.art.brush.screen import resized
from tools.art.brush.torn import torn
from tools.art.figures.people.general import plates
from tools.art.output import save_part


def bake() -> None:
    for paint in (weapon, armor, accessory, scroll):
        c = Canvas(560, 540, 1.2, 5)
        paint(c)
        c.soak(0.35, (80, 540, 320, 220))
        save_part(f"figures/items/{paint.__name__}", resized(c.px, 224, 216))


def weapon(c: Canvas) -> None:
    """A notched, bloodied sword."""
    c.stroke("110,420,90 270,300,170 450,130,60", 0, alpha=0.75, dry=0.6)
    with c.at(270, 290, 44):
        c.form(
            "-20,110! -14,-60 -24,-220 -44,-320! -4,-280 18,-180! 8,-168! 21,-156! 26,-50 22,110!",
            "#8b949c",
            6,
            0.6,
            10,
        )
        c.stroke("12,104,15 16,-50,17 6,-200,16 -12,-276,13 -42,-316,2", 0, GOFUN, dry=0.15, inside=False)
        c.stroke("-6,104 0,-60 -12,-220 -30,-290", 4)
        c.stroke("-4,-260,14 6,-190,26 14,-110,10 | -6,-200,8 0,-90,4", 0, BLOOD, 0.9, 0.45)
        c.form(box(-22, 124, 44, 160), WASHI, 6, 0.6, 10)
        for y in range(130, 270, 29):
            c.stroke(f"-21,{y},12 21,{y + 26},12 | 21,{y},12 -21,{y + 26},12", 0, "#1a1418", dry=0.1)
        c.form(disc(0, 116, 58, 0.28), GOLD, 6, 0.8, 10, RUST)
        c.form(box(-24, 276, 48, 18), GOLD, 4, 0.7, 6, RUST)
    c.stroke("76,490,9 150,500,11 230,470,10 300,490,9", 0, SHU, dry=0.2)
    c.hair("296,484 340,490 400,470 | 296,494 340,520 400,516", 50, 4, SHU)
    c.splatter(440, 250, 60, 18, 8, BLOOD)


def armor(c: Canvas) -> None:
    """An empty cuirass with its shoulder and skirt plates."""
    c.stroke("110,400,70 280,330,190 460,300,70", 0, alpha=0.5, dry=0.62)
    plates(c, "176,360 230,376", "96,470 196,500", 3)
    plates(c, "330,376 384,360", "364,500 464,470", 3)
    plates(c, "226,376 280,382 334,376", "210,506 280,514 350,506", 3)
    c.wash(
        "176,90! 226,76! 244,126 280,140 316,126 334,76! 384,90! 400,240 380,366! 280,384 180,366! 160,240",
        SUMI,
        1,
        2,
        0.3,
    )
    plates(c, "166,236 280,256 394,236", "182,346 280,366 378,346", 3)
    c.form("180,140! 280,160 380,140! 394,232! 280,252 166,232!", LACQUER, 5, 0.9, 26, "#240606")
    c.form(disc(280, 204, 29), GOLD, 4, 0.7, 10, RUST)
    c.stroke("280,186 294,204 280,220 266,206 280,200", 6, RUST)
    c.stroke("226,80 244,126 280,140 316,126 334,80", 8, GOLD, 0.9, 0.4)
    plates(c, "96,140 130,112 176,102", "40,290 90,296 146,280", 4)
    plates(c, "384,102 430,112 464,140", "414,280 470,296 520,290", 4)
    c.stroke(
        "178,360,16 280,382,22 382,360,16 | 280,382,16 254,420,16 260,470,5 | 286,382,16 316,416,15 314,456,5",
        0,
        WASHI,
        dry=0.3,
    )


def accessory(c: Canvas) -> None:
    """A shrine bell on a loop of prayer beads."""
    c.stroke("120,420,60 280,340,200 460,330,70", 0, alpha=0.55, dry=0.62)
    for x, y in even(curves("256,236 170,190 150,100 250,50 380,66 410,160 310,232")[0], 17):
        c.form(disc(x, y, 20), "#4a2016", 4, 0.8, 9, SUMI)
        c.glow(x + 6, y - 7, 10, WASHI, 1)
    c.stroke("290,236,14 380,260,14 430,330,12", 0, SHU, dry=0.15)
    c.hair("422,326 430,400 420,500 | 440,322 470,390 500,480", 110, 5, SHU, short=0.7)
    c.form(disc(432, 330, 15), GOLD, 4, 0.6, 6, RUST)
    with c.at(266, 370, 12):
        c.form(disc(0, 0, 122), GOLD, 9, 0.95, 44, "#2a1c10")
        c.glow(46, -56, 64, "#fff0c0", 0.95, True)
        c.stroke("-124,-12,8 0,8,10 124,-12,8 | -122,8,6 0,28,8 122,8,6", 0, "#2a1c10", dry=0.3)
        c.stroke("-58,70,30 -54,72,30 | 58,70,30 54,72,30 | -54,72,12 0,82,15 54,72,12", 0, dry=0)
        c.splatter(-50, -20, 70, 50, 6, "#3b6450", 0.6, True)
    c.stroke("284,246,18 220,226,16 206,262,14 284,246,16 346,236,14 346,272,14 284,246,18", 0, SHU, dry=0.2)


def scroll(c: Canvas) -> None:
    """A hand scroll, half unrolled."""
    c.stroke("70,380,100 280,300,260 490,250,110", 0, alpha=0.65, dry=0.58)
    with c.at(280, 290, -11):
        c.form(
            torn(c, "170,140! 0,156 -190,136!", "-190,136! -190,-140! 0,-122 170,-140! 170,140", 5),
            "#ddd2b4",
            6,
            0.5,
            30,
            RUST,
        )
        c.stroke("-186,-120,9 0,-102,9 166,-120,9 | -186,114,9 0,132,9 166,116,9", 0, "#3b4a48", 0.8, 0.35)
        for column, x in enumerate((104, 50, -4, -58, -112)):
            for y in range(-84, (90, 50, 90, 90, 0)[column], 44):
                with c.at(x, y, c.rng.normal(0, 12), flip=c.rng.random() < 0.3):
                    c.stroke(
                        c.rng.choice(
                            [
                                "-14,4 14,0! -8,18! 10,22 0,42",
                                "0,-2 -2,24 12,22 4,42 | -14,10 14,7",
                                "-10,0 10,8 -10,22 12,30 -2,42",
                                "-12,2 -10,30 | 2,4 14,2! 10,38",
                            ]
                        ),
                        7,
                        dry=0.2,
                    )
        c.wash(box(-138, 54, 48, 48), SHU, 0.95, 2)
        c.stroke("-192,-160,20 -192,160,20", 0, "#1a1418", dry=0.1)
        c.form(box(172, -184, 30, 368), GOLD, 5, 0.8, 10, RUST)
        c.form("148,-150! 186,-156 226,-150! 226,150! 186,158 148,150!", LACQUER, 7, 0.95, 26, "#240606")
        c.stroke("208,-140 210,0 208,140", 12, EMBER, 0.5, 0.6)
        c.stroke("150,20,9 226,14,9 240,80,8 196,170,8 110,214,3", 0, GOLD, dry=0.2)
