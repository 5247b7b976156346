"""The pictures of a fight that was lost, of one that was left, and of a foe that left nothing."""

from components.definitions import EncounterDef
from game.ui import theme
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.motion.easing import ease_out
from game.ui.parts.figures import Motion, Pose, draw_leader
from game.ui.parts.gauges import draw_candles

_STRIDES_A_SECOND = 1.1


def draw_defeat(painter: Painter, figure: str, foe: EncounterDef, candles: int, age: float) -> None:
    """The foe stands over the summoner, who sinks behind a row of dead candles."""
    sunk = ease_out(min(1, age / 1.5))
    painter.picture("ui/glow", Box.around(Point(840, 400), 1000), theme.BLOOD, 0.9 * sunk)
    draw_leader(painter, foe.figure, foe.glyph, Point(840, 430), 480, Pose(flipped=True))
    painter.picture("effects/splat", Box.around(Point(450, 560), 520, 220), theme.BLACK, 0.8 * sunk)
    pose = Pose(shade=theme.blend(theme.WHITE, theme.ASH, sunk), motion=Motion.SLUMP, progress=sunk, phase=None)
    draw_leader(painter, figure, "", Point(440, 480), 300, pose)
    draw_candles(painter, Point(470, 668), 0, candles, theme.EMBER, 1.5)


def draw_escape(painter: Painter, figure: str, foe: EncounterDef, age: float) -> None:
    """The summoner runs, and the foe is a shadow in the mist behind."""
    painter.picture("ui/glow", Box.around(Point(1010, 370), 520), theme.MIST, 0.7)
    draw_leader(painter, foe.figure, foe.glyph, Point(1010, 370), 220, Pose(flipped=True, shade=theme.SUMI, alpha=0.8))
    for lane in range(4):
        drift = (age * (0.25 + 0.06 * lane) + lane * 0.37) % 1
        band = Box.around(Point(260 + 900 * drift, 330 + lane * 76), 620, 120)
        painter.picture("entrances/mist", band, theme.MIST, 2 * drift * (1 - drift))
    painter.picture("ui/glow", Box.around(Point(500, 420), 560), theme.GHOST_FIRE, 0.3)
    pose = Pose(flipped=True, motion=Motion.MOVE, progress=age * _STRIDES_A_SECOND % 1)
    draw_leader(painter, figure, "", Point(500, 430), 380, pose)


def draw_beaten(painter: Painter, foe: EncounterDef, at: Point, age: float) -> None:
    sunk = ease_out(min(1, age / 1.5))
    painter.picture("ui/glow", Box.around(at, 620), theme.GOLD, 0.4 * sunk)
    pose = Pose(
        True, shade=theme.blend(theme.WHITE, theme.MIST, sunk), motion=Motion.VANISH, progress=0.45 * sunk, phase=None
    )
    draw_leader(painter, foe.figure, foe.glyph, at, 400, pose)
