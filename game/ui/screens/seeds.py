"""Roads that others can walk too: that of a typed seed, and that of the day."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from components.run import Ending, NodeKind
from game.seeds import LARGEST_SEED, daily_seed, seed_of
from game.session import standard_options
from game.text.history_text import name_ending
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.beginning import set_out
from game.ui.screens.text_entry import TextEntry
from systems.run.road import lay_road

if TYPE_CHECKING:
    from game.ui.app import App

_COLUMN = Box(420, 0, 440, 0)


def ask_for_seed(app: App, accept: Callable[[int], object]) -> None:
    def objection(text: str) -> str:
        if not text.strip():
            return app.tr("seed.empty")
        return app.tr("seed.too_large", most=LARGEST_SEED) if seed_of(text) is None else ""

    def take(text: str) -> None:
        accept(seed_of(text) or 0)

    app.open(TextEntry(app, app.tr("result.seed"), take, about=app.tr("seed.about"), objection=objection))


class DailyScreen(Screen):
    """The first summoner, no curse and the board, so that the day's results can be compared."""

    backdrop = "gate"

    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        self.day, self.options = day.isoformat(), standard_options(app.catalog, daily_seed(day))
        road = lay_road(app.catalog, self.options.seed, self.options.floors)
        self._generals = [node for node in road if node.kind is NodeKind.GENERAL]

    def controls(self) -> list[Control]:
        begin = partial(set_out, self.app, self.options, self.day)
        return [
            Control("begin", Box(520, 570, 240, 68), begin, Look.GRAND, self.app.tr("choosing.begin")),
            self.back_button(),
        ]

    def draw(self, painter: Painter) -> None:
        tr, catalog = self.app.tr, self.app.catalog
        painter.rectangle(SCREEN, theme.SUMI, 0.5)
        for node, x in zip(self._generals, (210, 1070), strict=False):
            general = catalog.encounters[node.encounter or ""]
            painter.picture("ui/glow", Box.around(Point(x, 320), 560), theme.CORAL, 0.25)
            draw_leader(painter, general.figure, general.glyph, Point(x, 320), 380, Pose(flipped=x > 640, phase=x))
            painter.text(tr.pick(general.name), Point(x, 540), theme.MENU, theme.GOFUN, Align.CENTRE, width=340)
            painter.text(tr("map.floor", floor=node.floor), Point(x, 572), theme.BODY, theme.WASHI, Align.CENTRE)
        painter.picture("ui/panel", Box(396, 130, 488, 400), theme.SUMI, 0.85)
        painter.text(tr("menu.daily"), Point(640, 184), theme.HEADING, theme.GOFUN, Align.CENTRE, width=_COLUMN.width)
        dated = f"{self.day} · {tr('hud.seed', seed=self.options.seed)}"
        painter.text(dated, Point(640, 238), theme.NAME, theme.LAMPLIGHT, Align.CENTRE, width=_COLUMN.width)
        about = tr("daily.about", summoner=tr.pick(catalog.summoners[self.options.summoner].name))
        painter.paragraph(about, _COLUMN._replace(top=280, height=150), theme.PROSE, theme.WASHI, Align.CENTRE)
        painter.paragraph(self.best(), _COLUMN._replace(top=446, height=64), theme.NAME, theme.GOLD, Align.CENTRE)
        self.draw_buttons(painter)

    def best(self) -> str:
        tr, tries = self.app.tr, [night for night in self.app.keeper.profile.history if night.day == self.day]
        if not tries:
            return tr("daily.untried")
        best = max(tries, key=lambda night: (night.ending is Ending.VICTORY, night.floor))
        return tr("daily.best", count=len(tries), ending=name_ending(tr, best), floor=best.floor)
