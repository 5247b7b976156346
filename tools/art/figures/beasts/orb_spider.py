"""The orb spider."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import GOFUN, GOLD, LACQUER, SUMI
from tools.art.brush.paths import curves, disc
from tools.art.modelling.shading import shade
from tools.art.modelling.strands import comb

PORTRAIT = (56, 56, 200)
YELLOW = "#b59c52"


def orb_spider(size: int) -> Figure:
    """A golden orb spider hanging aslant in a torn web, one leg already lost."""
    f = Figure(
        "orb_spider",
        size,
        GOLD,
        {"body": (-8, 44, 14), "forelegs": (-20, 0, 0), "far_legs": (14, 0, 0), "head": (-6, 8, 4)},
    )
    c = f.part("web", (520, 500), sway=3)
    for x, y, radius in ((400, 380, 340), (620, 560, 360), (720, 280, 240)):
        c.glow(x, y, radius, "#a9aea8", 0.24)
    hub, ends = (
        np.array((540, 520)),
        np.array(
            (
                (60, 110),
                (290, 100),
                (520, 90),
                (740, 96),
                (940, 90),
                (890, 340),
                (880, 580),
                (930, 920),
                (660, 880),
                (420, 880),
                (72, 880),
                (148, 684),
                (140, 400),
            )
        ),
    )
    for i, end in enumerate(ends):
        c.stroke(np.array([[*hub, 1.6], [*end, 2.6]]), 0, "#e6dfc2", 0.8, 0.1)
        for t in np.arange(0.16, 0.95, 0.062):
            if c.rng.random() > (0.75 if i in (4, 5, 11) and t > 0.5 else 0.2):
                a, b = (hub + (p - hub) * (t + c.rng.normal(0, 0.008)) for p in (end, ends[i - 1]))
                sag = (a + b) / 2 + (hub - (a + b) / 2) * 0.05 + (0, 7 * t)
                c.stroke(
                    np.c_[curves(" ".join(f"{x},{y}" for x, y in (a, sag, b)))[0], np.full(36, 1.7)],
                    0,
                    "#e6dfc2",
                    0.6,
                    0.1,
                )
                if c.rng.random() < 0.12:
                    c.fill(disc(sag[0], sag[1] + 3, 3.4), GOFUN)
    c.stroke(
        "40,126,34 240,92,28! 480,96,20! 720,70,14 970,90,4 | 240,92,14 330,40,8! 420,30,3 | 60,940,26 90,760,18! 60,600,8 | 90,780,10 150,680,4",
        0,
        dry=0.45,
    )
    c.stroke("240,640 244,760", 2.4, GOFUN)
    c.stroke(
        "62,604,2 110,360,2 64,114,2 | 148,684,2 340,606,2 540,520,2 | 70,870,2 250,860,2 420,880,2 930,920,2",
        0,
        "#e6dfc2",
        0.7,
        0.1,
    )
    c.form("244,750 266,790 262,850 244,890! 224,840 224,786", "#bdb8a6", 2, 0.7, 10)
    c.hair("224,780 266,800 | 228,860 262,846", 24, 1.6, GOFUN, 0.9)
    c = f.part("far_legs", (540, 510), "body")
    for leg in (
        (550, 490, 640, 330, 790, 290, 920, 400),
        (570, 510, 730, 430, 860, 500, 940, 650),
        (520, 470, 510, 300, 440, 170, 320, 130),
    ):
        _leg(c, leg, 0.9)
    c.stroke("536,480,18 566,400,13", 0, dry=0.1)
    c = f.part("body", (520, 500))
    for leg in ((500, 520, 360, 570, 220, 520, 120, 400), (520, 540, 450, 640, 390, 690, 340, 790)):
        _leg(c, leg, 1)
    with c.at(506, 494, 38, 1.16):
        c.form("-6,0 -34,-54 -120,-80 -230,-68 -300,-24 -304,16 -240,62 -130,76 -40,54", YELLOW, 0, 0.6, 26, "#2a1a08")
        for x in (-60, -122, -184, -240):
            c.wash(
                f"{x - 10},-90 {x + 16},-90 {x + 4},-30 {x + 18},0 {x + 2},40 {x - 24},40 {x - 14},0 {x - 26},-34",
                "#252e30",
                0.95,
                2.5,
                inside=True,
            )
        c.wash("-310,30 -220,22 -130,36 -10,14 -20,90 -280,90", "#17130f", 0.95, 4, inside=True)
        c.stroke("-50,40 -90,58 | -110,44 -140,66 | -160,42 -180,62", 6, YELLOW, dry=0.4)
        c.wash("-290,10 -240,10 -206,40 -226,70 -280,50", LACQUER, 0.9, 6, inside=True)
        shade(c, "-290,-20,30 -240,-70,20 | -10,0,40 -20,30,30", SUMI, 0.6)
        comb(c, "0,0 -300,0", 600, 13, 2.2, vary=0.12)
        c.stroke("-10,20,14 -110,56,44 -250,44,40 -320,0,10", 0, dry=0.6)
        c.stroke("-50,-44 -130,-60 -230,-48", 9, GOFUN, 0.6, 0.55)
        c.stroke("-12,-26 -40,-58 -120,-82 -230,-70 -298,-28 | -30,50 -130,78 -240,64 -304,18", 7, dry=0.45)
    c = f.part("forelegs", (560, 550), "body")
    for leg in ((550, 560, 540, 720, 620, 850, 760, 920), (574, 556, 660, 700, 790, 760, 920, 800)):
        _leg(c, leg, 1.1)
    c = f.part("head", (510, 500), "body")
    with c.at(550, 528, 38, 1.3):
        c.stroke("52,-12,22 86,-14,20 100,-4,3 | 52,14,22 86,18,20 100,6,3", 0, "#24100c", dry=0)
        c.stroke("46,-26,9 84,-42,8! 116,-30,4 | 46,28,9 80,46,8! 114,38,4", 0, "#5a4824", dry=0.1)
        c.form("-52,0 -34,-38 8,-42 40,-26 62,-18 64,18 40,26 8,42 -34,38", "#a7a99e", 5, 0.9, 16, SUMI)
        shade(c, "-14,0,14 20,0,10 | 50,-10,20 50,10,20", SUMI, 0.85)
        comb(c, "-10,0 -50,-40 | -10,0 -50,40 | 0,0 60,0", 240, 12, 1.8, vary=0.25)
        c.stroke("-50,0,3 -34,-38,8 8,-42,9 44,-24,5 | -50,4,3 -34,38,12 8,42,14 44,24,6", 0, dry=0.4)
        for x, y, r in ((54, -7, 5), (54, 7, 5), (42, -8, 4), (42, 8, 4), (46, -20, 3.4), (46, 20, 3.4)):
            c.fill(disc(x, y, r))
            c.fill(disc(x, y - 1.5, r * 0.36), GOFUN)
    return f.soak(0.3, (160, 900, 560, 400))


def _leg(c: Canvas, joints: tuple[int, ...], weight: float) -> None:
    """Three thinning lengths, banded yellow before each knee and bristled after it."""
    p = np.reshape(joints, (4, 2))
    for a, b, thick, thin in zip(p, p[1:], (31, 23, 15), (20, 14, 3), strict=False):
        t = np.linspace(0, 1, 20)[:, None]
        line = np.c_[
            a + (b - a) * t + (b - a)[::-1] * (1, -1) * np.sin(t * np.pi) * 0.04,
            (thick + (thin - thick) * t**0.6 + 4 * t**12) * weight,
        ]
        c.stroke(line, 0, dry=0.1)
        c.stroke(line[1:-1] * (1, 1, 0.18) + (3, -4, 0), 0, "#b0b4aa", 0.8, 0.4)
        if thin > 2:
            c.stroke(line[12:17] * (1, 1, 0.8), 0, YELLOW, dry=0.28)
        c.fur(line[2:9], ((b - a)[0] * 0.1 + 8, (b - a)[1] * 0.1 - 8), 14, 1.6)
