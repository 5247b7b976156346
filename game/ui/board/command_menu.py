"""Commands as buttons with their prices, and the small menu that opens where a gesture could mean two things."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from components.board_actions import BoardAction
from game.text.translator import Translator
from game.ui import theme
from game.ui.board import layout
from game.ui.board.knowledge import SeatKnowledge
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

PITCH = 46
ENTRY_SIZE = 220, 38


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


def command_row(
    tr: Translator, seat: SeatKnowledge, actions: Sequence[BoardAction], act: Callable[[BoardAction], object]
) -> list[Control]:
    """At the leader's feet, where there is no room for a price in words: `draw_prices` adds it as a card shows it."""
    controls = command_controls(tr, seat, actions, layout.COMMANDS, act)
    return [
        replace(control, box=layout.command_box(seat.view.seat, index, len(controls)), note="")
        for index, control in enumerate(controls)
    ]


def draw_prices(painter: Painter, seat: SeatKnowledge, actions: Sequence[BoardAction]) -> None:
    for index, action in enumerate(actions):
        if price := seat.quote(action).price:
            at = layout.command_box(seat.view.seat, index, len(actions)).at(5, -3)
            painter.picture("ui/disc", Box.around(at, 33), theme.GHOST_FIRE, 0.7)
            painter.picture("ui/disc", Box.around(at, 30), theme.SUMI)
            painter.text(str(price), at, theme.BODY.at_height(19), theme.GHOST_FIRE, Align.CENTRE, width=26)


def _draw_command_sheet(painter: Painter, first: Box, count: int) -> None:
    box = first._replace(height=first.height + (count - 1) * PITCH)
    painter.picture("ui/panel", box.grown(16.5, 12.5), theme.GOLD, 0.55)
    painter.picture("ui/panel", box.grown(15, 11), theme.SUMI)


class CommandMenu(Screen):
    expected = True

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
        _draw_command_sheet(painter, self._entries[0].box, len(self._entries))
        self.draw_buttons(painter)
