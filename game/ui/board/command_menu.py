"""Commands as buttons with their prices, and the small menu that opens where a gesture could mean two things."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.board_actions import BoardAction
from game.text.translator import Translator
from game.ui import theme
from game.ui.board.knowledge import SeatKnowledge
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Painter
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

PITCH = 46


def command_controls(
    tr: Translator,
    seat: SeatKnowledge,
    actions: Sequence[BoardAction],
    first: Box,
    act: Callable[[BoardAction], object],
) -> list[Control]:
    return [
        Control(
            action,
            first.moved(0, index * PITCH),
            partial(act, action),
            Look.PLAQUE,
            tr(f"command.{type(action).__name__}"),
            tr("card.cost", value=price) if (price := seat.quote(action).price) else "",
            dimmed=not seat.allows(action),
        )
        for index, action in enumerate(actions)
    ]


class CommandMenu(Screen):
    def __init__(self, app: App, entries: list[Control], beneath: Screen) -> None:
        super().__init__(app)
        self._entries, self._beneath = entries, beneath
        self.focus = next((entry.id for entry in entries if not entry.dimmed), None)

    def controls(self) -> list[Control]:
        return self._entries

    def update(self, seconds: float) -> None:
        self._beneath.update(seconds)

    def on_pointer_down(self, point: Point) -> None:
        if self.control_at(point):
            super().on_pointer_down(point)
        else:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        first, last = self._entries[0].box, self._entries[-1].box
        painter.picture("ui/panel", first._replace(height=last.bottom - first.top).grown(16, 12), theme.SUMI, 0.94)
        self.draw_buttons(painter)
