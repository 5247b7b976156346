"""The candles are out, and the spirits have turned round."""

from tools.art import cast
from tools.art.brush.palette import MIST, SUMI, WASHI
from tools.art.brush.paths import curves, disc, even
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.land import trodden_path
from tools.art.scenery.lights import spent_candle


def defeat() -> Stage:
    stage = Stage(67, "#13161c")
    c = stage.far
    c.glow(220, 380, 480, "#5c6872", 0.9)
    for name, x, y, size, alpha in (
        ("skeleton", 400, 250, 480, 0.2),
        ("rokurokubi", -20, 270, 440, 0.42),
        ("yurei", 220, 390, 520, 0.5),
    ):
        ghost = c.layer(1)
        ghost.spirit(cast.paint(name, 800), x, y, size, x > 300)
        ghost.fade((x, y - 110, x, y + 150))
        c.paste(ghost.px * alpha, 0, 0)

    c = stage.middle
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

    c = stage.near
    for x, y in [*even(curves("270,676 320,660 380,668 370,690 320,692")[0], 13), (250, 696), (420, 684), (160, 690)]:
        c.form(disc(x, y, 6.5), "#6a2418", 1.4, 0.8, 3, SUMI)
        c.glow(x + 2, y - 2, 3, WASHI, 0.8)

    stage.air((430, 170, 0.16), (600, 80, 0.1))
    stage.motes(16, MIST, 3, (2, 9))
    return stage.finish_for_text()
