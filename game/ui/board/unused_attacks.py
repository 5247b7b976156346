"""Asks before a turn is ended with an attack to spare. It leaves the board in sight, with those spirits framed."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from components import board_actions as do
from components.terms import Tile
from game.ui import theme
from game.ui.board import layout
from game.ui.board.explain import name_spirits
from game.ui.board.knowledge import SeatKnowledge
from game.ui.board.reading import Verdict, verdict_of
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.parts.prompts import draw_prompt
from game.ui.screens.dialog import Confirmation

if TYPE_CHECKING:
    from game.ui.app import App

_SHEET = layout.OVER_THE_HAND
_BACK, _YES = (Box(_SHEET.centre.x + x, _SHEET.bottom - 58, 250, 42) for x in (-272, 22))
_NAMED = 3


def unused_attackers(seat: SeatKnowledge) -> list[Tile]:
    """An attack that is foreseen to lose is no loss to leave."""

    def is_worth_making(attack: do.AttackSpirit | do.AttackKing) -> bool:
        return verdict_of(seat, seat.foresee(attack)) not in (Verdict.LOSS, Verdict.DEFEAT)

    return list(dict.fromkeys(attack.tile for attack in seat.attacks() if is_worth_making(attack)))


class UnusedAttacks(Confirmation):
    def __init__(self, app: App, seat: SeatKnowledge, tiles: Sequence[Tile], end_turn: Callable[[], object]) -> None:
        super().__init__(app, "unused", end_turn)
        self._seat, self.tiles, self._beneath = seat, tiles, app.top

    def text(self) -> str:
        tr, count = self.app.tr, len(self.tiles)
        if count > _NAMED:
            return tr("unused.many", count=count)
        return tr("unused.text", names=name_spirits(tr, self._seat, self.tiles))

    def controls(self) -> list[Control]:
        tr = self.app.tr
        return [
            Control("back", _BACK, self.cancel, Look.PLAQUE, tr("unused.back")),
            Control("yes", _YES, self._agree, Look.PLAQUE, tr("unused.yes")),
        ]

    def update(self, seconds: float) -> None:
        self._beneath.update(seconds)

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.END_TURN:
            self.press(self.controls()[-1])

    def on_pointer_down(self, point: Point) -> None:
        if layout.MAIN_BUTTON.holds(point):
            self.shortcut(Intent.END_TURN)
        elif _SHEET.holds(point):
            super().on_pointer_down(point)
        else:
            self.cancel()

    def draw(self, painter: Painter) -> None:
        for tile in self.tiles:
            box = layout.tile_box(tile, self._seat.view.board.lanes)
            for grown in (0, 2 + 2 * math.sin(painter.time * 5)):
                painter.picture("board/frame", box.grown(grown), theme.GOFUN)
        painter.picture("ui/panel", _SHEET.grown(1.5), theme.GOLD, 0.7)
        painter.picture("ui/panel", _SHEET, theme.SUMI)
        middle, width = _SHEET.width / 2, _SHEET.width - 40
        painter.text(self.title(), _SHEET.at(middle, 28), theme.MENU, theme.LAMPLIGHT, Align.CENTRE, width=width)
        painter.text(self.text(), _SHEET.at(middle, 62), theme.BODY, theme.WASHI, Align.CENTRE, width=width)
        self.draw_buttons(painter)
        if self.app.device is not Device.MOUSE:
            for intent, box in ((Intent.CANCEL, _BACK), (Intent.END_TURN, _YES)):
                draw_prompt(painter, prompt(self.app.tr, self.app.device, intent), box.at(box.width, 2))
