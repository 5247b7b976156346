"""How a night can end. Each keeps its subject in the left third."""

import numpy as np

from tools.art.brush.palette import SHU, SUMI, WASHI
from tools.art.brush.paths import curves, disc, even
from tools.art.brush.screen import ALL, Screen
from tools.art.figures.people.monk import monk
from tools.art.figures.spirits.yurei import yurei
from tools.art.painters.backdrops.stage import finish_for_text, night_paper
from tools.art.scenery.buildings import torii
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.land import ground, moon, mountain, trodden_path
from tools.art.scenery.lights import spent_candle
from tools.art.scenery.plants import lily, pampas
from tools.art.scenery.stones import grave


def victory() -> Screen:
    c = night_paper(61, "#2a2c38")
    c.glow(220, 400, 820, "#a8786c", 0.9)
    c.glow(220, 410, 460, "#f0c080", 1)
    c.glow(220, 400, 200, "#fff0c8", 0.9)
    c.wash(disc(224, 452, 58), "#d8482a", 0.95, 2, 0.4, (224, 440, 224, 500))
    c.wash("-20,190 120,170 260,182 440,160 330,198 150,204 | 120,110 300,92 520,104 340,122", "#6a5660", 0.5, 10, 2)
    mountain(
        c,
        "-20,380 70,416 150,466 240,470 340,420 440,350 560,390 760,290 900,360 1100,310 1300,360",
        "#7a6064",
        120,
        0.95,
    )
    c.fog(496, 24, 0.65, "#ecc9a0")
    mountain(c, "-20,450 80,480 200,504 340,486 460,450 640,480 900,430 1300,470", "#463c48", 120, 1, 90)
    c.fog(545, 28, 0.5, "#dcb494")
    ground(c, "-20,580 100,556 220,548 360,558 520,600 1300,630", "#17151a")
    trodden_path(c, "222,552,120 214,620,190 190,730,330", "#e8b878", 0.75)
    torii(c, 222, 552, 1.12, 0, "#a02c1a")
    c.glow(190, 610, 120, "#c89860", 0.4)
    c.spirit(monk(500), 186, 596, 190)
    for x, y, zoom in ((320, 150, 0.36), (366, 122, 0.28), (286, 112, 0.22)):
        flying_crow(c, x, y, zoom, "#2a2228")
    pampas(c, 30, 720, 1.25, "#e8c898")
    pampas(c, 400, 724, 1.1, "#e8c898")
    c.fur("-10,716 80,730 | 340,734 600,724", (12, -50), 200, 2.2)
    return finish_for_text(c, "#121117")


def defeat() -> Screen:
    c = night_paper(67, "#13161c")
    c.glow(220, 380, 480, "#5c6872", 0.9)
    ghost = c.layer(1)
    ghost.spirit(yurei(800), 200, 370, 560)
    ghost.fade((200, 230, 200, 520))
    ghost.px *= 0.34
    c.put(ghost)
    c.wash("-20,536! 1300,548! 1300,740! -20,740!", "#0f1014", 1, 5, 0.4)
    trodden_path(c, "220,546,420 220,610,460 220,690,360", "#6c747a", 0.3)
    for x, y, height, zoom, smoke in (
        (70, 560, 70, 0.9, 0),
        (160, 554, 40, 0.85, 200),
        (290, 558, 84, 0.9, 0),
        (372, 570, 36, 0.95, 170),
        (110, 606, 52, 1.35, 190),
        (332, 622, 30, 1.4, 0),
        (222, 640, 82, 1.8, 220),
        (50, 660, 22, 1.5, 0),
    ):
        spent_candle(c, x, y, height, zoom, smoke)
    for x, y in [*even(curves("270,676 320,660 380,668 370,690 320,692")[0], 13), (250, 696), (420, 684), (160, 690)]:
        c.form(disc(x, y, 6.5), "#6a2418", 1.4, 0.8, 3, SUMI)
        c.glow(x + 2, y - 2, 3, WASHI, 0.8)
    return finish_for_text(c)


def fallen() -> Screen:
    c = night_paper(71, "#180e10")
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
    ground(c, "-20,600 120,580 260,576 420,600 700,640 1300,650", "#0c090b")
    torii(c, 330, 606, 0.56, 15, "#3c0e0a")
    for x, y, zoom in ((30, 604, 0.8), (92, 590, 0.55), (440, 610, 0.6)):
        grave(c, x, y, zoom, "#160c0d")
    pilgrim = c.layer()
    pilgrim.spirit(monk(500), 190, 526, 200)
    pilgrim.lay(ALL, np.full((1, 1), 0.88), "#0c0608", True)
    c.put(pilgrim)
    for eye in (199, 206):
        c.glow(eye, 484, 7, SHU, 0.9)
        c.glow(eye, 484, 2.2, "#ffb080", 1.6)
    for x, y, zoom in ((390, 190, 0.6), (420, 260, 0.4), (60, 110, 0.45), (350, 90, 0.36), (40, 390, 0.4)):
        flying_crow(c, x, y, zoom)
    c.fur("-10,716 300,720 600,730", (12, -60), 280, 2.4)
    for x, y, zoom in ((70, 664, 1.1), (124, 690, 0.8), (300, 668, 1), (356, 694, 1.15)):
        lily(c, x, y, zoom)
    return finish_for_text(c, "#0f0a0c")
