"""Where the road lies on the scroll, which is wider than the screen."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from itertools import accumulate

from components.run import Node, NodeKind
from components.run_actions import RunView, Verb
from game.ui.geometry import Box, Point

PAPER = Box(0, 102, 2720, 446)
"""As the `emaki` backdrop paints it."""
TRAILHEAD = Point(116, 384)
_FIRST_X, _LAST_X, _MIDDLE, _SPREAD = 300, 2530, 330, 430
_GATE_Y, _GATE_ROOM = 400, 1.4

Link = tuple[int | None, int]
"""From a node, or from the trailhead, to a node."""


class Standing(Enum):
    """What a node or a link is to the summoner."""

    TRODDEN = auto()
    OPEN = auto()
    PLANNED = auto()
    """Beyond the node that has the focus."""
    AHEAD = auto()
    LOST = auto()


class Chart:
    def __init__(self, view: RunView) -> None:
        self.nodes, self.trail = view.nodes, view.trail
        self.here = view.trail[-1] if view.trail else None
        self.open = [option.action.index for option in view.choices if option.action.verb is Verb.TRAVEL]
        self.places = _lay_out(view.nodes)
        self.links: list[Link] = [(None, index) for index, node in enumerate(view.nodes) if node.floor == 1]
        self.links += [(index, to) for index, node in enumerate(view.nodes) for to in node.next]
        self._ahead = self._reachable(self.open)

    def place(self, index: int | None) -> Point:
        return TRAILHEAD if index is None else self.places[index]

    def target(self, index: int) -> Box:
        """What can be pressed. A general's takes in the gate, which also puts it in line with every row."""
        x, y = place = self.places[index]
        return Box(x - 80, y - 220, 160, 260) if self.nodes[index].kind is NodeKind.GENERAL else Box.around(place, 72)

    def along(self, link: Link, share: float) -> Point:
        """A path leaves and arrives nearly level, and wanders a little between."""
        start, end = self.place(link[0]), self.place(link[1])
        bend = (share + share * share * (3 - 2 * share)) / 2
        wander = 7 * math.sin(share * math.tau) * math.sin(link[1] * 2.1 + start.y)
        return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * bend + wander)

    def node_standing(self, index: int) -> Standing:
        if index in self.trail:
            return Standing.TRODDEN
        return Standing.OPEN if index in self.open else Standing.AHEAD if index in self._ahead else Standing.LOST

    def first_step_to(self, index: int) -> int | None:
        return next((step for step in self.open if index in self._reachable([step])), None)

    def link_standings(self, focus: int | None) -> dict[Link, Standing]:
        planned = self._reachable([focus]) if focus is not None and focus in self._ahead else set()

        def standing(start: int | None, end: int) -> Standing:
            if end in self.trail and (start is None or start in self.trail):
                return Standing.TRODDEN
            if start == self.here:
                return Standing.OPEN
            return Standing.PLANNED if start in planned else Standing.AHEAD if start in self._ahead else Standing.LOST

        return {link: standing(*link) for link in self.links}

    def _reachable(self, starts: Iterable[int]) -> set[int]:
        found = set(starts)
        for index, node in enumerate(self.nodes):
            if index in found:
                found.update(node.next)
        return found


def _lay_out(nodes: tuple[Node, ...]) -> list[Point]:
    """Floors run from left to right, with room round each gate. A fixed wobble keeps the road from looking ruled."""
    gates = {node.floor for node in nodes if node.kind is NodeKind.GENERAL}
    gaps = (_GATE_ROOM if gates & {floor, floor + 1} else 1 for floor in range(1, nodes[-1].floor))
    reaches, places = list(accumulate(gaps, initial=0.0)), []
    for index, node in enumerate(nodes):
        row = [other for other, peer in enumerate(nodes) if peer.floor == node.floor]
        x = _FIRST_X + (_LAST_X - _FIRST_X) * reaches[node.floor - 1] / reaches[-1]
        y = _MIDDLE + (row.index(index) - (len(row) - 1) / 2) * _SPREAD / (len(row) + 0.3)
        wobbled = Point(x + 14 * math.sin(index * 2.4), y + 9 * math.sin(index * 1.7))
        places.append(Point(x, _GATE_Y) if node.floor in gates else wobbled)
    return places
