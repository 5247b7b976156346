"""The paths, the places and the generals' gates, over the painted scroll."""

import math
from itertools import pairwise

from components.definitions import Catalog
from components.run import NodeKind
from game.ui import theme
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screens.map.chart import Chart, Link, Standing
from game.ui.screens.map.scroll import Scroll

NODE_SIZE = 58
_IN_VIEW = SCREEN.grown(150, 0)
_STRIDE, _CLEARANCE = 16, 36
_PATH_INK = {
    Standing.TRODDEN: (theme.LACQUER, 1.0),
    Standing.OPEN: (theme.GOFUN, 1.0),
    Standing.PLANNED: (theme.LAMPLIGHT, 0.95),
    Standing.AHEAD: (theme.SUMI, 0.9),
    Standing.LOST: (theme.SUMI, 0.28),
}
_PATH_RIM = {Standing.OPEN: theme.SUMI, Standing.PLANNED: theme.SUMI, Standing.AHEAD: theme.WASHI}
_NODE_INK = {
    Standing.TRODDEN: (theme.BLOOD, theme.WASHI, 1.0),
    Standing.OPEN: (theme.GOFUN, theme.SUMI, 1.0),
    Standing.AHEAD: (theme.SUMI, theme.GOFUN, 1.0),
    Standing.LOST: (theme.NIGHT, theme.WASHI, 0.45),
}


def draw_paths(painter: Painter, chart: Chart, scroll: Scroll, focus: int | None) -> None:
    for link, standing in chart.link_standings(focus).items():
        if any(_IN_VIEW.holds(scroll.on_screen(chart.place(end))) for end in link):
            _draw_path(painter, chart, scroll, link, standing)


def _draw_path(painter: Painter, chart: Chart, scroll: Scroll, link: Link, standing: Standing) -> None:
    """A line of brush dabs, like footprints."""
    ink, alpha = _PATH_INK[standing]
    length = math.dist(*map(chart.place, link))
    count, clear = max(2, round((length - 2 * _CLEARANCE) / _STRIDE)), _CLEARANCE / length
    spots = [scroll.on_screen(chart.along(link, clear + (1 - 2 * clear) * step / count)) for step in range(count + 1)]
    for one, another in pairwise(spots):
        dab = Box.around(one.towards(another, 0.5), 13, 6.5)
        angle = math.degrees(math.atan2(another.y - one.y, another.x - one.x))
        if standing in _PATH_RIM:
            painter.picture("nodes/dab", dab.grown(2), _PATH_RIM[standing], 0.6, angle=angle)
        painter.picture("nodes/dab", dab, ink, alpha, angle=angle)


def draw_gates(painter: Painter, catalog: Catalog, chart: Chart, scroll: Scroll) -> None:
    """Each general stands in its gate until it is beaten."""
    for index, node in enumerate(chart.nodes):
        at = scroll.on_screen(chart.places[index])
        if node.kind is NodeKind.GENERAL and _IN_VIEW.holds(at):
            painter.picture("nodes/gate", Box(at.x - 129, at.y - 246, 258, 240))
            if node.encounter is not None and index not in chart.trail:
                general, centre = catalog.encounters[node.encounter], at.moved(0, -92)
                painter.picture("ui/glow", Box.around(centre, 210), theme.CORAL, 0.6, flicker=0.4)
                draw_leader(painter, general.figure, general.glyph, centre, 160, Pose(flipped=True, phase=index))


def draw_nodes(painter: Painter, chart: Chart, scroll: Scroll, focus: int | None) -> None:
    for index, node in enumerate(chart.nodes):
        if _IN_VIEW.holds(at := scroll.on_screen(chart.places[index])):
            _draw_node(painter, at, node.kind, chart.node_standing(index), focused=index == focus)


def _draw_node(painter: Painter, at: Point, kind: NodeKind, standing: Standing, *, focused: bool) -> None:
    ground, ink, alpha = _NODE_INK[standing]
    size = NODE_SIZE * (1.14 if focused else 0.8 if standing is Standing.LOST else 1)
    if standing is Standing.OPEN:
        painter.picture("ui/glow", Box.around(at, size * 2.6), theme.EMBER, 0.7, glow=0.5, flicker=0.6)
        painter.picture("ui/disc", Box.around(at, size + 8), theme.LACQUER, angle=140)
    elif standing is Standing.AHEAD:
        painter.picture("ui/disc", Box.around(at, size + 4), theme.WASHI, 0.7, angle=140)
        ground = theme.LACQUER if kind is NodeKind.GENERAL else ground
    painter.picture("ui/disc", Box.around(at, size), ground, alpha)
    painter.picture(f"nodes/{kind}", Box.around(at, size * 0.64), ink, alpha)
    if focused:
        painter.picture("ui/ring", Box.around(at, size * 1.44), theme.LAMPLIGHT)
