"""The top strip's place and darkness, and a king's candles."""

import math

from components.run import MAX_DARKNESS
from components.tuning import DarknessTuning
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Finish, Painter
from game.ui.gfx.rigs import Part, Rig
from game.ui.gfx.typesetting import fitted
from game.ui.parts.details import Details

METER = Box(442, 28, 424, 18)
DARKNESS_AREA = Box(392, 6, 484, 60)
_FLAME = Rig(28, (28, 28), theme.WHITE, (Part("flame", (0, 0, 28, 28), (0, 0), (500, 900), sway=17),), {})
_SMOKE = Rig(60, (60, 60), theme.WHITE, (Part("smoke", (0, 0, 60, 60), (0, 0), (500, 1000), sway=70),), {})
_CANDLE_HEIGHTS = (31, 35, 27, 25, 33, 29, 36, 28, 32, 26)


def draw_place(painter: Painter, title: str, subtitle: str) -> None:
    painter.text(title, Point(20, 24), theme.NAME)
    painter.text(subtitle, Point(20, 47), fitted(subtitle, theme.SMALL, 360), theme.WASHI)


def draw_darkness(painter: Painter, tr: Translator, tuning: DarknessTuning, darkness: int, change: int = 0) -> None:
    """`change` is what the focused choice would do."""

    def x_of(value: int) -> float:
        return METER.left + METER.width * value / MAX_DARKNESS

    painter.picture("ui/dark", Box.around(Point(412, 33), 36), theme.GOFUN)
    painter.text(tr("hud.darkness.label"), Point(440, 16), theme.Type(16), theme.WASHI)
    figure = tr("hud.change", before=darkness, after=darkness + change) if change else f"{darkness}/{MAX_DARKNESS}"
    painter.text(figure, Point(868, 16), theme.Type(16), theme.CORAL if change > 0 else theme.GOFUN, Align.RIGHT)
    painter.picture("ui/meter", METER.grown(4, 1), (148, 139, 119))
    track = METER.grown(0, -3.5)
    painter.rectangle(track._replace(width=x_of(darkness) - METER.left), theme.SUMI)
    if change:
        ends = sorted((x_of(darkness), x_of(darkness + change)))
        pulse = 0.75 + 0.25 * math.sin(painter.time * 5)
        painter.rectangle(
            Box(ends[0], track.top, ends[1] - ends[0], track.height),
            theme.VERMILION if change > 0 else theme.GHOST_FIRE,
            pulse,
        )
    painter.picture("ui/glow", Box.around(Point(x_of(darkness), track.centre.y), 48), theme.VERMILION, 0.7)
    painter.rectangle(Box.around(Point(x_of(darkness), track.centre.y), 3, 26), theme.VERMILION)
    for mark in (0, tuning.strength_from, tuning.abyss_from, MAX_DARKNESS):
        ink = theme.CORAL if 0 < mark <= darkness else theme.WASHI
        painter.rectangle(Box(x_of(mark) - 0.5, METER.bottom, 1, 5), ink)
        painter.text(str(mark), Point(x_of(mark), 59), theme.TINY, ink, Align.CENTRE)


def darkness_details(tr: Translator, tuning: DarknessTuning) -> Details:
    return Details(
        tr("hud.darkness"),
        paragraphs=(
            tr("darkness.strength", at=tuning.strength_from, atk=tuning.strength_atk),
            tr("darkness.rarer", at=tuning.rarer_spirits_from),
            tr("darkness.abyss", at=tuning.abyss_from, candles=tuning.abyss_candles),
            *([tr("darkness.pull", count=tuning.abyss_pull)] if tuning.abyss_pull else []),
            tr("darkness.fall", at=MAX_DARKNESS),
        ),
    )


def wick(foot: Point, index: int, zoom: float = 1) -> Point:
    """Where a lit candle's flame stands."""
    return foot.moved(index * 23 * zoom, -_CANDLE_HEIGHTS[index % len(_CANDLE_HEIGHTS)] * zoom)


def draw_candles(painter: Painter, foot: Point, lit: int, maximum: int, light: theme.Colour, zoom: float = 1) -> None:
    """`foot` is the bottom of the first."""

    def draw() -> None:
        if lit and not painter.low_effects:
            pool = Box.around(foot.moved((lit - 1) * 11.5 * zoom, -40 * zoom), (150 + 26 * lit) * zoom, 190 * zoom)
            painter.picture("ui/glow", pool, light, 0.14 + 0.1 * lit / maximum, glow=1, flicker=0.2)
        painter.picture("board/shelf", Box(foot.x - 24 * zoom, foot.y - 3 * zoom, 260 * zoom, 16 * zoom))
        for index in range(maximum):
            if index < lit:
                _draw_lit_candle(painter, wick(foot, index, zoom), foot.y, light, zoom)
            else:
                _draw_stub(painter, foot.moved(index * 23 * zoom), zoom, flipped=index % 3 == 0)

    painter.keep(("candles", foot, lit, maximum, light, zoom), draw)


def _draw_stub(painter: Painter, foot: Point, zoom: float, *, flipped: bool) -> None:
    smoke = Box(foot.x - 7 * zoom, foot.y - 56 * zoom, 14 * zoom, 42 * zoom)
    painter.picture("board/candle_out", Box(foot.x - 10 * zoom, foot.y - 60 * zoom, 20 * zoom, 60 * zoom))
    painter.figure("effects/wisp", _SMOKE, smoke, {}, Finish(theme.MIST, 0.45, phase=foot.x * 0.29), flipped=flipped)


def _draw_lit_candle(painter: Painter, top: Point, foot: float, light: theme.Colour, zoom: float) -> None:
    flame = Box.around(top.moved(0, -11 * zoom), 15 * zoom, 28 * zoom)
    painter.picture("board/candle_lit", Box(top.x - 7 * zoom, top.y, 14 * zoom, foot - top.y))
    painter.picture("ui/glow", Box.around(flame.centre, 58 * zoom), light, 0.4, glow=0.7, flicker=0.25)
    painter.figure("board/flame", _FLAME, flame, {}, Finish(light, phase=top.x * 0.37, life=3, haste=4))
    painter.picture("ui/glow", Box.around(flame.centre.moved(0, 5 * zoom), 13 * zoom), theme.GOFUN, flicker=0.12)
