"""The gate is won, but the dawn is red and the shadow has horns."""

from tools.art.brush.fields import blur, noise, step
from tools.art.brush.palette import SHU
from tools.art.brush.paths import disc
from tools.art.brush.screen import ALL, Screen
from tools.art.figures.people.general import general
from tools.art.painters.backdrops.stage import Stage
from tools.art.scenery.buildings import torii
from tools.art.scenery.crow import flying_crow
from tools.art.scenery.land import ground, mountain, trodden_path
from tools.art.scenery.plants import lily
from tools.art.scenery.weather import clouds


def victory_dark() -> Stage:
    stage = Stage(113, "#24161a")
    c = stage.far
    c.glow(250, 260, 800, "#7c2c22", 0.95)
    c.glow(250, 250, 440, "#d86034", 0.95)
    c.glow(260, 170, 260, "#f0a060", 0.7)
    c.wash(disc(262, 172, 116), "#c0301a", 0.95, 2, 0.6)
    clouds(c, 60, 70, "#2a1016", 0.6, "#f07a40")
    mountain(
        c,
        "-20,380 70,410 150,464 240,476 340,450 440,390 560,400 760,300 900,370 1100,320 1300,370",
        "#4a2022",
        120,
        0.95,
    )
    c.fog(510, 30, 0.4, "#d8683c")
    _shadow(c)

    c = stage.middle
    ground(c, "-20,560 100,542 240,536 380,546 540,590 1300,630", "#1a0f10")
    trodden_path(c, "246,544,380 240,620,380 230,730,420", "#e87848", 0.8)
    c.glow(236, 610, 190, "#c8603a", 0.6)
    legs = c.layer()
    legs.fill("206,692! 160,610 92,540! 164,536! 234,640! 322,536! 396,548! 320,612 262,692!", "#140809", 0.86)
    c.paste(blur(legs.px, 7), 0, 0)
    torii(c, 470, 590, 0.46, 13, "#6a1810")
    for x, y, zoom in ((450, 150, 0.4), (490, 110, 0.3), (60, 120, 0.34)):
        flying_crow(c, x, y, zoom)

    c = stage.near
    c.fur("-10,700 70,730 | 400,734 640,716", (12, -60), 240, 2.4)
    for x, y, zoom in ((30, 630, 1.1), (62, 676, 0.9), (446, 650, 1.1)):
        lily(c, x, y, zoom)

    stage.air((490, 70, 0.26), (600, 60, 0.08), "#c8603a")
    stage.light(262, 200, 260, 0.5)
    stage.motes(24, SHU, 3.4, (10, -10))
    return stage.finish_for_text("#120b0d")


def _shadow(c: Screen) -> None:
    """It falls the wrong way, towards the sun, and stands up on the mist as a general."""
    figure = c.layer()
    figure.spirit(general(800), 236, 330, 540)
    c.lay(
        ALL,
        blur(step(0.1, 0.6, figure.px[..., 3]), 2.5) * (0.86 + 0.05 * noise(c.x / 200, c.y / 60, 2, True)),
        "#140809",
    )
    c.px[..., :3] += figure.px[..., :3] ** 2 * (0.2, 0.05, 0.03)
