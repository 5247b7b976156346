"""The centipede general."""

import numpy as np

from tools.art.brush.canvas import Canvas
from tools.art.brush.figure import Figure
from tools.art.brush.palette import BONE, EMBER, GOLD, LACQUER, MIST, RUST, SHU, SLATE, SUMI
from tools.art.brush.paths import curves, even, normals
from tools.art.modelling.fabric import lames
from tools.art.modelling.faces import glint, skull_face
from tools.art.modelling.hands import claw, grip
from tools.art.modelling.masses import mass, solid
from tools.art.modelling.props import cord, pole
from tools.art.modelling.shading import dusk, tone
from tools.art.modelling.vapour import haze

PORTRAIT = (29, 124, 240)


PLATE, LIMB, STEEL = "#3c444c", "#a84a24", "#cfd8da"


def general_mukade(size: int) -> Figure:
    """Cuirass after cuirass rearing in one great S, and every one of them has its own pair of arms."""
    f = Figure(
        "general_mukade",
        size,
        SHU,
        {
            "root": (2, 10, 0),
            "trunk": (9, 0, 0),
            "chest": (14, 0, 0),
            "swords": (24, 0, 0),
            "head": (8, 0, 0),
            "feelers": (12, 0, 0),
        },
    )
    c = f.part("coil", (500, 850), sway=3)
    haze(c, "150,800,60 420,520,420 560,220,200", "#8a4a3a", 0.22)
    _length(c, "230,360,20 190,520,44 200,680,64 330,770,84 560,750,92", 17, 0.55, -0.45)
    _length(c, "560,750,92 700,740,100 780,810,110 700,890,122 520,886,134 410,790,146", 15, 0.75, -0.15)
    c.fade((500, 900, 500, 985))
    c = f.part("trunk", (430, 810))
    _length(c, "440,826,146 364,720,156 356,600,164 410,480,174 480,400,184", 9, 1.25, 0)
    c = f.part("swords", (560, 350), "chest")
    _arm(c, "620,330 740,350 790,270", 1.5)
    _blade(c, 796, 256, 10, 1)
    _arm(c, "600,420 690,490 776,470", 1.4)
    _blade(c, 790, 466, 22, 0.8)
    c = f.part("chest", (450, 440), "trunk")
    _arm(c, "470,300 350,290 300,210", 1.5)
    _blade(c, 294, 196, -48, 0.85)
    solid(c, "480,240! 640,250! 668,330 620,420 560,490! 396,420! 420,320", tone(PLATE, -0.4))
    lames(c, "436,300 540,352 660,340", "388,426 470,484 572,486", 5, PLATE, SHU, GOLD)
    cord(c, "388,430 470,490 572,490", 13, LIMB)
    lames(c, "636,236 724,236", "676,404 790,350", 5, PLATE, LACQUER, GOLD)
    lames(c, "400,190 520,216", "326,340 480,400", 5, PLATE, LACQUER, GOLD)
    c = f.part("feelers", (630, 130), "head", 12)
    for feeler in ("612,136,11 560,66,9 450,36,7 340,56,5 260,40,2", "644,136,11 690,64,9 770,34,7 840,60,5 874,120,2"):
        with mass(c, feeler, LIMB, line=1):
            for x, y, _ in even(curves(feeler)[0], 16):
                c.stroke(f"{x - 2},{y - 10} {x + 2},{y + 10}", 3)
    c = f.part("head", (590, 280), "chest")
    with c.at(610, 206, 14, 0.95):
        c.hair(
            "-50,-70 -110,-90 -170,-70 -260,-90 | -70,-30 -130,-30 -190,0 -260,10", 70, 3.4, "#8e2418", 0.95, 18, 0.4
        )
        c.hair("-50,40 -40,130 -70,210 | 70,40 70,130 20,220", 150, 5)
        lames(c, "-70,-56 0,-60 74,-56", "-136,40 0,30 122,34", 3, PLATE, SHU, GOLD)
        skull_face(c, "4,-60 -50,-44 -56,10 -36,66 0,104 34,116 58,100 68,60 78,24 72,0 70,-44", "#d0cab4", 1.3)
        c.wash("6,84! 20,62 46,60 62,76! 48,104 22,104", SUMI, 1, 1, 0)
        c.stroke(
            "16,66,4 22,94,1 | 24,63,4 26,78,1 | 32,61,4 33,84,1 | 40,61,4 40,74,1 | 48,63,4 46,86,1 | 56,68,4 51,92,1",
            0,
            BONE,
            dry=0,
        )
        solid(
            c,
            "-36,50,24 -62,104,24 | -62,104,24 -40,160,17 20,196,1 | 66,50,18 104,94,20 | 104,94,20 100,150,14 56,194,1",
            "#6a2a1a",
            line=3,
        )
        c.stroke("-54,112 -34,156 16,192 | 110,100 104,150 60,192", 5, BONE, 0.8, 0.4)

        dusk(c, (10, -26, 12, 26), 0.95)
        c.stroke("-10,-2,1 6,4,7 22,9,1 | 48,9,1 60,4,6 72,-3,1", 0, EMBER, dry=0)
        glint(c, [(-16, -8), (-12, 16), (72, -10), (68, 18)], SHU, 0.8)
        with mass(c, "-80,-28! -64,-84 0,-114 60,-92 92,-28! 36,-12! -20,-30", PLATE):
            c.stroke("0,-112 -40,-76 -50,-32 | 4,-112 -4,-70 -6,-30 | 10,-112 50,-76 62,-24", 4, MIST, 0.7)
        c.stroke("-84,-28 -20,-30 36,-12! 96,-30", 8, GOLD, dry=0.3)
        solid(
            c,
            "26,-30,16 -20,-66,22 -80,-96,14 -120,-150,1 | 40,-30,16 80,-62,18 124,-84,11 156,-130,1 | 33,-24,14 30,-70,20 26,-130,1",
            tone(GOLD, -0.15),
            line=2,
            grain=0.14,
        )
    return f.soak(0.44, (160, 900, 580, 300))


def _length(c: Canvas, spine: str, count: int, reach: float, gloom: float) -> None:
    """A run of the body, tail end first: each ring of armour laps the last and puts out two arms."""
    rings = even(curves(spine)[0], count + 1)
    across = normals(rings) * rings[:, 2:] / 2
    for i in range(count):
        here, on, n = rings[i, :2], rings[i + 1, :2] - rings[i, :2], across[i]
        for side in (-1, 1):
            out, back = n * side / np.hypot(*n), -on / np.hypot(*on)
            root = here + n * side * 0.8 + on * 0.5
            elbow = root + (out * 56 - back * c.rng.uniform(4, 24)) * reach
            wrist = elbow + (out * c.rng.uniform(20, 40) + back * 40) * reach
            _arm(c, " ".join(f"{x},{y}" for x, y in (root, elbow, wrist)), reach * 0.85, gloom, True)
    for i in range(count):
        here, ahead, n, m = rings[i, :2], rings[i + 1, :2], across[i] * 1.08, across[i + 1] * 0.92
        sag = (here - ahead) * 0.5
        top, bottom = (" ".join(f"{x},{y}" for x, y in (p - w, p + sag, p + w)) for p, w in ((ahead, m), (here, n)))
        lames(c, top, bottom, 2 if reach > 1 else 1, tone(PLATE, gloom), tone(SHU, gloom), tone(GOLD, gloom))


def _arm(c: Canvas, joints: str, zoom: float, gloom: float = 0, empty: bool = False) -> None:
    """An arm in a lacquered sleeve, as thin and angled as a leg."""
    a, b, d = (np.array(p.split(","), float) for p in joints.split())
    bones = (((a, 24), ((a + b) / 2, 24), (b, 14)), ((b, 17), (b * 0.6 + d * 0.4, 21), (d, 10)))
    solid(
        c,
        " | ".join(" ".join(f"{p[0]},{p[1]},{w * zoom}" for p, w in part) for part in bones),
        tone(LIMB, gloom - 0.1),
        line=3,
    )
    if empty:
        claw(c, d[0], d[1], np.degrees(np.arctan2(*(d - b)[::-1])), 0.42 * zoom, tone(BONE, gloom - 0.15), False)


def _blade(c: Canvas, x: float, y: float, turn: float, zoom: float) -> None:
    with c.at(x, y, turn, zoom):
        pole(c, "0,50,16 0,-30,17", RUST)
        c.stroke("0,-30,20 4,-110,20 -4,-180,17 -24,-236,2", 0, SLATE, dry=0.1)
        c.stroke("5,-30,9 9,-110,10 0,-180,9 -24,-236,2", 0, STEEL, dry=0.3)
        c.stroke("-18,-32,8 18,-32,8", 0, GOLD, dry=0.1)
        grip(c, 0, 0, 0, 0.8, tone(BONE, -0.3), wrist=(-16, 22))
