from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from components.run import Node, NodeKind
from components.run_actions import Choose, Verb
from game.session import Session
from game.ui import theme
from game.ui.controls import Control
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.details import Details, encounter_terms
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App

_LEFT, _RIGHT, _MIDDLE, _SPREAD = 130, 1200, 322, 480
_TRAILHEAD = Point(44, _MIDDLE)


class MapScreen(RoadScreen):
    backdrop = "map"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self._places = _lay_out(self.view.nodes)
        self._open = [option.action.index for option in self.view.choices]
        self._ahead = self._reachable(self._open)
        self.focus = self._open[0]

    def controls(self) -> list[Control]:
        nodes = [
            Control(index, Box.around(place, 72), partial(self.app.choose, self.session, Choose(Verb.TRAVEL, index)))
            for index, place in enumerate(self._places)
        ]
        return nodes + self.strip_controls()

    def draw(self, painter: Painter) -> None:
        view = self.view
        self._draw_paths(painter)
        for index, node in enumerate(view.nodes):
            self._draw_node(painter, index, node)
        summoner = self.app.catalog.summoners[view.options.summoner]
        here = self._places[view.trail[-1]] if view.trail else _TRAILHEAD
        painter.picture("ui/glow", Box.around(here, 130), theme.WASHI, 0.7)
        draw_leader(painter, summoner.figure, "", here.moved(0, -6), 88, Pose())
        self.draw_strip(painter)
        self._draw_legend(painter)
        self.explain(painter, self._node_details(view.nodes[self.focus]) if isinstance(self.focus, int) else None)
        self.draw_buttons(painter)

    def _reachable(self, starts: list[int]) -> set[int]:
        found = set(starts)
        for index, node in enumerate(self.view.nodes):
            if index in found:
                found.update(node.next)
        return found

    def _draw_paths(self, painter: Painter) -> None:
        trail = self.view.trail
        here = trail[-1] if trail else None
        onward = self._reachable([self.focus]) if isinstance(self.focus, int) and self.focus in self._ahead else set()
        links: list[tuple[int | None, int]] = [
            (None, index) for index, node in enumerate(self.view.nodes) if node.floor == 1
        ]
        links += [(index, to) for index, node in enumerate(self.view.nodes) for to in node.next]
        for start, end in links:
            if end in trail and (start is None or start in trail):
                ink, alpha = theme.VERMILION, 1.0
            elif start == here or start in onward:
                ink, alpha = theme.LAMPLIGHT, 1.0 if start == here else 0.75
            else:
                ink, alpha = theme.WASHI, 0.6 if start in self._ahead else 0.2
            one, another = _TRAILHEAD if start is None else self._places[start], self._places[end]
            angle = math.degrees(math.atan2(another.y - one.y, another.x - one.x))
            painter.picture(
                "ui/rule",
                Box.around(one.towards(another, 0.5), math.dist(one, another) - 50, 7),
                ink,
                alpha,
                angle=angle,
            )

    def _draw_node(self, painter: Painter, index: int, node: Node) -> None:
        place, is_general = self._places[index], node.kind is NodeKind.GENERAL
        size = (76 if is_general else 56) * (1.12 if index == self.focus else 1)
        if index in self._open:
            painter.picture(
                "ui/glow", Box.around(place, size * 2.3), theme.EMBER, 0.55 + 0.15 * math.sin(painter.time * 3)
            )
            ground, ink = theme.GOFUN, theme.SUMI
        elif index in self.view.trail:
            ground, ink = theme.BLOOD, theme.WASHI
        elif index in self._ahead:
            ground, ink = (theme.LACQUER, theme.GOFUN) if is_general else (theme.SUMI, theme.WASHI)
        else:
            ground, ink = theme.NIGHT, theme.SLATE
        painter.picture("ui/disc", Box.around(place, size), ground)
        painter.picture(f"nodes/{node.kind}", Box.around(place, size * 0.64), ink)
        if index == self.focus:
            painter.picture("ui/ring", Box.around(place, size * 1.36), theme.LAMPLIGHT)

    def _draw_legend(self, painter: Painter) -> None:
        tr = self.app.tr
        painter.text(tr("map.choose"), Point(790, 600), theme.PROSE, theme.GOFUN, Align.CENTRE)
        for index, kind in enumerate(NodeKind):
            at = Point(405 + index * 110, 650)
            painter.picture(f"nodes/{kind}", Box.around(at, 28), theme.WASHI)
            painter.text(tr(f"node.{kind}"), at.moved(0, 30), theme.SMALL, theme.WASHI, Align.CENTRE)

    def _node_details(self, node: Node) -> Details:
        tr = self.app.tr
        floor, about = tr("map.floor", floor=node.floor), tr(f"node.{node.kind}.about")
        if node.encounter is None:
            return Details(tr(f"node.{node.kind}"), paragraphs=(about,), corner=floor)
        encounter = self.app.catalog.encounters[node.encounter]
        terms = encounter_terms(tr, encounter, encounter.rules)
        return Details(tr.pick(encounter.name), tr.pick(encounter.place), (about, *terms), corner=floor)


def _lay_out(nodes: tuple[Node, ...]) -> list[Point]:
    """Floors run from left to right. A fixed wobble keeps the road from looking ruled."""
    floors, places = nodes[-1].floor, []
    for index, node in enumerate(nodes):
        row = [other for other, peer in enumerate(nodes) if peer.floor == node.floor]
        x = _LEFT + (_RIGHT - _LEFT) * (node.floor - 1) / (floors - 1)
        y = _MIDDLE + (row.index(index) - (len(row) - 1) / 2) * _SPREAD / (len(row) + 0.2)
        places.append(Point(x + 5 * math.sin(index * 2.4), y + 10 * math.sin(index * 1.7)))
    return places
