"""An eclipse over one who needs no candles now."""

import numpy as np

from tools.art.brush.palette import SHU
from tools.art.brush.paths import disc
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import torii
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.land import ground, moon, mountain
from tools.art.scenery.plants import lily
from tools.art.scenery.stones import grave


def fallen() -> Stage:
    stage = Stage(71, "#180e10")
    c = stage.far
    c.glow(226, 270, 620, "#3c100e", 0.95)
    moon(c, 226, 256, 160, "#b02c18", "#3c0a08")
    c.stroke(np.c_[disc(226, 256, 156)[62:], np.linspace(1, 9, 28)], 0, "#f07a40", 0.8, 0.4)
    c.stroke(np.c_[disc(226, 256, 156)[:36], np.linspace(9, 1, 36)], 0, "#f07a40", 0.8, 0.4)
    c.wash(disc(210, 246, 140), "#0c0608", 0.93, 5, 0.4)
    c.hair("130,370 128,430 130,500 | 310,380 312,440 310,520", 26, 6, "#a82818", 0.7, 1, 0.3)
    c.wash("-20,330 120,312 260,326 470,296 340,346 140,350 | 250,120 380,100 560,112 400,132", "#140808", 0.75, 10, 2)
    mountain(
        c, "-20,450 80,420 200,476 330,456 440,400 600,440 780,330 920,410 1120,360 1300,420", "#220e0e", 150, 1, 90
    )
    c.fog(540, 40, 0.6, "#a3301e")

    c = stage.middle
    ground(c, "-20,600 120,580 260,576 420,600 700,640 1300,650", "#0c090b")
    torii(c, 330, 606, 0.56, 15, "#3c0e0a")
    for x, y, zoom in ((30, 604, 0.8), (92, 590, 0.55), (440, 610, 0.6)):
        grave(c, x, y, zoom, "#160c0d")
    c.glow(190, 530, 150, "#a3301e", 0.5)
    for x, y, zoom in ((390, 190, 0.6), (420, 260, 0.4), (60, 110, 0.45), (350, 90, 0.36), (40, 390, 0.4)):
        flying_crow(c, x, y, zoom)

    c = stage.near
    c.fur("-10,716 300,720 600,730", (12, -60), 280, 2.4)
    for x, y, zoom in ((70, 664, 1.1), (124, 690, 0.8), (300, 668, 1), (356, 694, 1.15)):
        lily(c, x, y, zoom)

    stage.air((520, 80, 0.34), (650, 60, 0.14), "#8e2418")
    stage.light(226, 256, 300, 0.6)
    stage.motes(26, SHU, 4, (6, -14))
    return stage.finish_for_text("#0f0a0c")
