"""The backdrops that leave a place for the summoner, and where that is."""

from game.ui import theme
from game.ui.geometry import Point
from game.ui.gfx.painter import Painter
from game.ui.parts.figures import Motion, Pose, draw_leader

_BY_THE_FIRE = Pose(flipped=True, motion=Motion.SLUMP, progress=1, light=(theme.EMBER, 0.5))
_ECLIPSED = Pose(shade=theme.blend(theme.SUMI, theme.BLOOD, 0.7), light=(theme.VERMILION, 0.5))
_STANDPOINTS = {
    "title": (Point(640, 628), 176, Pose()),
    "rest": (Point(366, 580), 230, _BY_THE_FIRE),
    "intro_road": (Point(226, 604), 186, Pose()),
    "victory": (Point(186, 596), 206, Pose()),
    "fallen": (Point(190, 524), 220, _ECLIPSED),
    "victory_dark": (Point(234, 620), 192, Pose()),
}


def draw_summoner_in(painter: Painter, backdrop: str | None, figure: str) -> None:
    if backdrop in _STANDPOINTS:
        draw_leader(painter, figure, "", *_STANDPOINTS[backdrop])
