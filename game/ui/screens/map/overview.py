"""The whole road in small, under the scroll, and the key to its signs."""

import math

from components.run import NodeKind
from game.text.translator import Translator
from game.ui import theme
from game.ui.geometry import WIDTH, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted
from game.ui.screens.map.chart import PAPER, Chart, Standing
from game.ui.screens.map.scroll import Scroll

OVERVIEW = Box(320, 566, 520, 112)
_SIGN, _KEY_Y, _KEY_WIDTH = 18, 701, 944
_INK = {
    Standing.TRODDEN: (theme.VERMILION, 1.0),
    Standing.OPEN: (theme.LAMPLIGHT, 1.0),
    Standing.PLANNED: (theme.LAMPLIGHT, 0.7),
    Standing.AHEAD: (theme.WASHI, 0.9),
    Standing.LOST: (theme.ASH, 0.5),
}


def shrunk(place: Point) -> Point:
    return OVERVIEW.at(place.x * OVERVIEW.width / PAPER.width, (place.y - PAPER.top) * OVERVIEW.height / PAPER.height)


def scroll_x_under(pointer: Point) -> float:
    return (pointer.x - OVERVIEW.left) * PAPER.width / OVERVIEW.width


def node_under(chart: Chart, pointer: Point) -> int | None:
    signs = (Box.around(shrunk(place), _SIGN + 6) for place in chart.places)
    return next((index for index, sign in enumerate(signs) if sign.holds(pointer)), None)


def draw_window(painter: Painter, scroll: Scroll) -> None:
    """The ground of the overview, with the stretch that is on the screen lit."""
    left, right = (shrunk(Point(scroll.left + x, 0)).x for x in (0, WIDTH))
    painter.rectangle(OVERVIEW, theme.SUMI, 0.8)
    painter.rectangle(Box(left, OVERVIEW.top, right - left, OVERVIEW.height), theme.WASHI, 0.13)
    for x in (left, right):
        painter.rectangle(Box(x - 1, OVERVIEW.top, 2, OVERVIEW.height), theme.GOLD, 0.7)


def draw_overview(painter: Painter, chart: Chart, focus: int | None) -> None:
    for link, standing in chart.link_standings(focus).items():
        one, another = (shrunk(chart.place(end)) for end in link)
        ink, alpha = _INK[standing]
        line = Box.around(one.towards(another, 0.5), math.dist(one, another) - _SIGN - 6, 3.5)
        angle = math.degrees(math.atan2(another.y - one.y, another.x - one.x))
        painter.picture("ui/rule", line, ink, alpha * (0.5 if standing is Standing.AHEAD else 1), angle=angle)
    for index, node in enumerate(chart.nodes):
        at, standing = shrunk(chart.places[index]), chart.node_standing(index)
        ink, alpha = _INK[standing]
        grand = node.kind is NodeKind.GENERAL
        ink = theme.CORAL if grand and standing is Standing.AHEAD else ink
        painter.picture(f"nodes/{node.kind}", Box.around(at, _SIGN * (1.5 if grand else 1)), ink, alpha)
        if index == focus:
            painter.picture("ui/ring", Box.around(at, _SIGN * (2.3 if grand else 1.8)), theme.LAMPLIGHT)
    if chart.here is None:
        painter.picture("ui/disc", Box.around(shrunk(chart.place(None)), 10), theme.VERMILION)


def draw_key(painter: Painter, tr: Translator) -> None:
    pitch = _KEY_WIDTH / len(NodeKind)
    for index, kind in enumerate(NodeKind):
        at, name = Point(OVERVIEW.left + 24 + index * pitch, _KEY_Y), tr(f"node.{kind}")
        painter.picture(f"nodes/{kind}", Box.around(at, 20), theme.WASHI)
        painter.text(name, at.moved(16), fitted(name, theme.SMALL, pitch - 36), theme.WASHI, Align.LEFT)
