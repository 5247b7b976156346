from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.refusals import Refusal
from components.run import Node
from components.run_actions import Choose, Option, Verb
from game.session import Session
from game.text.tooltips import tooltips_for
from game.ui import theme
from game.ui.controls import Control
from game.ui.entrances import open_entrance
from game.ui.geometry import Box, Point
from game.ui.gfx.camera import Camera
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import DIRECTIONS, Intent
from game.ui.parts.details import Details, encounter_terms
from game.ui.parts.figures import Motion, Pose, draw_leader
from game.ui.screen import DRAG_DISTANCE
from game.ui.screens.dialog import Confirmation
from game.ui.screens.map import draw_road, overview
from game.ui.screens.map.chart import PAPER, Chart, Standing
from game.ui.screens.map.omen import OMEN, coming_general, draw_omen
from game.ui.screens.map.overview import OVERVIEW
from game.ui.screens.map.scroll import TRAVEL, Scroll
from game.ui.screens.map.walk import Walk
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App

_SUMMONER_SIZE = 112
_PROMPT = theme.Type(18, theme.Face.ITALIC)


class MapScreen(RoadScreen):
    backdrop = "emaki"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        self.chart = Chart(self.view)
        self.scroll = Scroll(self.chart.place(self.chart.here).x)
        self.general = coming_general(self.view)
        self.walk: Walk | None = None
        self.focus = self.chart.open[0]
        self._grip: Point | None = None
        """Where the pointer went down, while it is held."""
        self._dragging = self._pointing = False

    def controls(self) -> list[Control]:
        nodes = [
            Control(index, self.chart.target(index).moved(-self.scroll.left), partial(self._set_out, index))
            for index in range(len(self.chart.nodes))
        ]
        omen = [Control("general", OMEN, self._look_ahead)] * (self.general is not None)
        return nodes + omen + self.strip_controls()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.walk:
            if self.walk.advance(seconds * self.app.settings.speed):
                self.app.sounds.effect("step")
            if self.walk.progress == 1:
                self._arrive(self.walk.to)
        elif self._pointing and self._grip is None and self.scroll.wind_at_edge(self.pointer, seconds):
            super().on_pointer_move(self.pointer)
        self.scroll.update(seconds)

    def point_at(self, action: Choose) -> None:
        if action.verb is Verb.TRAVEL and action.index in self.chart.open:
            self.focus = action.index

    # Input. While the summoner walks, any press ends the walk at once.

    def on_intent(self, intent: Intent) -> None:
        self._pointing = False
        if self.walk is None:
            super().on_intent(intent)
            if intent in DIRECTIONS and (node := self._focused_node) is not None:
                self.scroll.reveal(self.chart.places[node].x)
        elif intent not in DIRECTIONS:
            self._arrive(self.walk.to)

    def on_pointer_down(self, point: Point) -> None:
        if self.walk:
            self._arrive(self.walk.to)
            return
        super().on_pointer_down(point)
        self._grip = point
        self._pull(point)

    def on_pointer_move(self, point: Point) -> None:
        if self.walk is None:
            self._pointing = True
            self._pull(point)
            super().on_pointer_move(point)
            if (node := overview.node_under(self.chart, point)) is not None:
                self.focus = node

    def on_pointer_up(self, point: Point) -> None:
        if self._dragging or self.walk:
            self.let_go()
        else:
            super().on_pointer_up(point)

    def let_go(self) -> None:
        super().let_go()
        self._grip, self._dragging = None, False

    def _pull(self, point: Point) -> None:
        """A held pointer drags the scroll itself, or the lit stretch of the overview."""
        if self._grip is None:
            return
        if OVERVIEW.holds(self._grip):
            self.scroll.centre_on(overview.scroll_x_under(point))
        elif PAPER.holds(self._grip) and (self._dragging or abs(point.x - self._grip.x) > DRAG_DISTANCE):
            self._dragging = True
            self.scroll.drag(point.x - self.pointer.x)

    def _set_out(self, index: int) -> None:
        chart = self.chart
        if way := self._way_to(index):
            go = partial(self._walk_to, index)
            if way.fatal:
                self.app.open(Confirmation(self.app, "pull", go))
            else:
                go()
            return
        if (step := chart.first_step_to(index)) is None:
            self.app.choose(self.session, Choose(Verb.TRAVEL, index))  # for the rules to say why not
        else:
            self.app.sounds.effect("refuse")
            self.app.notice.show(self.app.tr("map.not_yet"))
        self.focus = chart.open[0] if step is None else step
        self.scroll.set_out_from(chart.place(chart.here).x)

    def _way_to(self, index: int | None) -> Option | None:
        return next((option for option in self.view.choices if option.action.index == index), None)

    def _walk_to(self, index: int) -> None:
        self.walk = Walk(self.chart, index)
        self.scroll.set_out_from(self.chart.places[index].x)

    def _look_ahead(self) -> None:
        self.scroll.centre_on(self.chart.place(self.general).x)

    def _arrive(self, index: int) -> None:
        self.walk = None
        self.app.choose(self.session, Choose(Verb.TRAVEL, index))
        if self.app.top is not self:
            open_entrance(self.app, self.chart.nodes[index], self.session.view().scene)

    # Drawing

    def draw(self, painter: Painter) -> None:
        chart, scroll, focus = self.chart, self.scroll, self._focused_node
        painter.backdrops.camera = Camera(scroll.pan)
        draw_road.draw_gates(painter, self.app.catalog, chart, scroll)
        painter.keep((chart, scroll.left, focus), partial(self._draw_road, painter, focus))
        self._draw_summoner(painter)
        overview.draw_window(painter, scroll)
        painter.keep((chart, focus), partial(overview.draw_overview, painter, chart, focus))
        overview.draw_key(painter, self.app.tr)
        self._draw_omen(painter)
        if focus is not None and chart.node_standing(focus) is Standing.LOST:
            self.draw_caution(painter, self.app.tr(f"refusal.{Refusal.OFF_THE_ROAD}"))
        elif caution := self.caution(self._way_to(focus)):
            self.draw_caution(painter, caution)
        else:
            painter.text(self.app.tr("map.choose"), Point(640, 81), _PROMPT, align=Align.CENTRE)
        self.draw_strip(painter)
        about = self.general if self.focus == "general" else focus
        self.explain(painter, None if about is None else self._node_details(chart.nodes[about]))
        self.draw_buttons(painter)

    @property
    def _focused_node(self) -> int | None:
        return self.focus if isinstance(self.focus, int) else None

    def tips_room(self) -> Box:
        """Over the overview, since above the paper they would hide the summoner."""
        return OVERVIEW

    def _draw_omen(self, painter: Painter) -> None:
        if self.general is not None and (node := self.chart.nodes[self.general]).encounter:
            general, floors_off = self.app.catalog.encounters[node.encounter], node.floor - self.view.floor
            draw_omen(painter, self.app.tr, general, floors_off, lit=self.focus == "general")

    def _draw_road(self, painter: Painter, focus: int | None) -> None:
        draw_road.draw_paths(painter, self.chart, self.scroll, focus)
        draw_road.draw_nodes(painter, self.chart, self.scroll, focus)
        for x, more in ((16, self.scroll.left > 40), (1264, self.scroll.left < TRAVEL - 40)):
            if more:
                at = Point(x, PAPER.centre.y)
                painter.picture("ui/glow", Box.around(at, 110, 220), theme.SUMI, 0.7)
                painter.picture("nodes/onward", Box.around(at, 20, 50), theme.GOFUN, flipped=x < 640)

    def _draw_summoner(self, painter: Painter) -> None:
        walk, figure = self.walk, self.app.catalog.summoners[self.view.options.summoner].figure
        centre = self.scroll.on_screen(walk.place if walk else self.chart.place(self.chart.here)).moved(0, -32)
        pose = Pose(motion=Motion.MOVE, progress=walk.progress) if walk else Pose()
        painter.picture("ui/glow", Box.around(centre, 170), theme.LAMPLIGHT, 0.6, flicker=0.3)
        draw_leader(painter, figure, "", centre, _SUMMONER_SIZE, pose)

    def _node_details(self, node: Node) -> Details:
        tr = self.app.tr
        floor, about = tr("map.floor", floor=node.floor), tr(f"node.{node.kind}.about")
        if node.encounter is None:
            return Details(tr(f"node.{node.kind}"), paragraphs=(about,), corner=floor)
        encounter = self.app.catalog.encounters[node.encounter]
        terms = encounter_terms(tr, encounter, encounter.rules)
        tips = tuple(tooltips_for(tr, encounter.skills))
        return Details(tr.pick(encounter.name), tr.pick(encounter.place), (about, *terms), corner=floor, tips=tips)
