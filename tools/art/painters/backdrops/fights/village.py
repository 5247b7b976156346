"""A mountain village street at dusk, with every door shut."""

import numpy as np

from tools.art.brush.fields import Arr
from tools.art.brush.palette import SUMI
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.screen import Screen
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.houses import watchtower
from tools.art.scenery.land import mountain, trodden_path
from tools.art.scenery.lights import paper_lantern
from tools.art.scenery.plants import branch, pine
from tools.art.scenery.stones import jizo
from tools.art.scenery.weather import clouds, haze, weather

VANISHING, GROUND, FRONTS = np.array([640, 338]), 132, 400
AIR = "#b08c7c"


def village() -> Stage:
    stage = Stage(89, "#272030")
    c = stage.far
    c.glow(640, 320, 820, "#7c5460", 0.95)
    c.glow(640, 330, 440, "#c88458", 0.85)
    clouds(c, 120, 90, "#2e2436", 0.7, "#d88c5c")
    mountain(c, "-20,150 200,120 380,190 500,170 640,262 760,200 860,140 1000,170 1300,110", "#4c3a48", 150, 0.9)
    mountain(c, "-20,240 300,250 520,296 640,318 780,284 1000,240 1300,230", "#362a38", 110, 0.95, 160)
    watchtower(c, 770, 350, 0.8, "#261e28")
    for x, y, zoom in ((560, 150, 0.3), (520, 176, 0.22), (596, 128, 0.2)):
        flying_crow(c, x, y, zoom, "#201822")
    c.fog(346, 26, 0.6, AIR)

    c = stage.middle
    c.wash("-20,352! 1300,352! 1300,740! -20,740!", "#2c2428", 1, 3, 0.4)
    trodden_path(c, "640,354,70 640,400,300 640,480,700 640,720,1300", "#c89470", 0.4)
    for near, far, tall in ((4.2, 6, 190), (2.8, 4, 230), (1.85, 2.65, 180), (1.14, 1.75, 220)):
        row = c.layer(int(near * 10))
        for side in (-1, 1):
            _house(row, side, near * (1.04 + 0.04 * side), far, tall + 26 * side * (-1) ** round(far), side < 0)
        weather(row, 0.5)
        haze(row, "#8c6860", 0.11 * (near - 1))
        c.put(row)
    pine(c, "470,372,9 478,300,7 462,240,3", [(456, 236, 34), (498, 268, 30)], "#2a2028")
    jizo(c, 330, 456, 0.42, -3, "#6c5c58")
    for x, y, zoom in ((300, 262, 0.46), (980, 256, 0.46), (436, 300, 0.26), (846, 296, 0.26)):
        c.stroke(f"{x},{y - 80 * zoom},1.4 {x},{y},1.4", 0, dry=0)
        paper_lantern(c, x, y, zoom, "#c8442a", "#e8703a")
        stage.light(x, y, 300 * zoom)
    for x in (140, 1140):
        c.glow(x, 330, 210, "#a88c80", 0.55)
        stage.light(x, 300, 190, 0.45)

    c = stage.near
    c.fur("-10,706 640,770 1290,706", (10, -56), 420, 2.4)
    branch(c, 1310, 40, 2.9, 300, 11)
    for x, y in c.rng.normal((1120, 84), (70, 18), (9, 2)):
        c.form(disc(x, y, 5.5), "#c8601e", 1, 0.7, 3, SUMI)

    stage.air((330, 60, 0.36), (440, 60, 0.22), AIR)
    stage.motes(14, "#d8a070", 3, (10, -5))
    return stage.finish_for_battle()


def _seen(side: int, *points: tuple[float, float, float]) -> Arr:
    """Points of (how far out from the street's middle, height above it, distance), in perspective."""
    return np.array([VANISHING + np.array([side * out, GROUND - up]) / away for out, up, away in points])


def _house(c: Screen, side: int, near: float, far: float, tall: float, thatched: bool) -> None:
    """Its shop front runs down the street, and its plaster gable faces us."""

    def line(width: float, *points: tuple[float, float, float], colour: str = SUMI, alpha: float = 1) -> None:
        c.stroke(np.c_[_seen(side, *points), np.full(len(points), width / near)], 0, colour, alpha, 0.3)

    def face(colour: str, *points: tuple[float, float, float], shade: float = 0.7) -> None:
        c.form(_seen(side, *points), colour, 2 / near, shade, 22 / near, "#140f14")

    front, ridge, back, peak = FRONTS, FRONTS + 180, FRONTS + 360, tall + 110
    face("#30221e", (front, 0, near), (front, tall, near), (front, tall, far), (front, 0, far))
    a, b = near + (far - near) * 0.15, near + (far - near) * 0.6
    face("#b87c44", (front, 50, a), (front, 130, a), (front, 130, b), (front, 50, b), shade=0.4)
    for away in np.linspace(near, far, 15):
        line(3.4, (front, 0, away), (front, tall, away))
    face("#17141c", (front, 170, near), (front - 50, 146, near), (front - 50, 146, far), (front, 170, far))
    face("#9a8880", (front, 0, near), (front, tall, near), (ridge, peak, near), (back, tall, near), (back, 0, near))
    face(
        "#c8a070",
        (front + 96, 110, near),
        (front + 96, 200, near),
        (back - 96, 200, near),
        (back - 96, 110, near),
        shade=0.4,
    )
    for out in np.linspace(front + 96, back - 96, 13):
        line(2.2, (out, 110, near), (out, 200, near), alpha=0.7)
    face("#3a2c26", (front, 0, near), (front, 76, near), (back, 76, near), (back, 0, near))
    for out in np.linspace(front, back, 19):
        line(2, (out, 0, near), (out, 76, near))
    for out in (front + 4, front + 92, back - 92, back):
        line(8, (out, 0, near), (out, peak - abs(out - ridge) * 0.61, near), colour="#1e1618")
    pent = ((front + 70, 214, near), (back - 70, 214, near), (back - 56, 194, near), (front + 56, 194, near))
    face("#1e1a20", *pent)
    for out in np.linspace(front + 68, back - 68, 24):
        line(2.4, (out, 212, near), (out + (out - ridge) * 0.08, 196, near), colour=AIR, alpha=0.35)
    for up in (78, tall - 6):
        line(9, (front, up, near), (back, up, near), colour="#1e1618")
    eave, low = front - 56, tall - 30
    face("#15121a", (eave, low, near - 0.04), (front, tall + 8, near), (front, tall + 8, far), (eave, low, far))
    if thatched:
        hip = _seen(
            side,
            (eave, low, near),
            (ridge - 70, peak + 40, near),
            (ridge + 70, peak + 40, near),
            (back + 56, low, near),
        )
        c.form(hip, "#3a2e2a", 3 / near, 0.9, 30 / near, SUMI)
        c.hair([hip[1::-1], hip[2:]], 300, 1.6 / near, "#a87c5c", 0.34, 2, 0.4)
        c.fur(hip[[0, 3]], (0, 12 / near), 300, 1.6 / near, "#1c1518")
        line(16, (ridge - 84, peak + 42, near), (ridge + 84, peak + 42, near))
        return
    for end in (eave, back + 56):
        verge = _seen(
            side, (ridge, peak + 8, near), ((ridge + end) / 2, (peak + low) / 2 - 6, near), (end, low + 14, near)
        )
        path = " ".join(f"{x},{y},{34 / near}" for x, y in verge)
        c.stroke(path, 0, "#131018", dry=0.2)
        for x, y, _ in even(curves(path)[0], 20):
            c.form(disc(x, y - 9 / near, 4.4 / near), "#5c4848", 1, 0.9, 3, SUMI)
