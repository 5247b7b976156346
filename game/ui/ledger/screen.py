from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from components.terms import CardCopy
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.ledger.pages import ROOM, Chronicle, Pile, Thing
from game.ui.parts.details import card_details, draw_details
from game.ui.parts.hanging import HANGING, draw_hanging
from game.ui.parts.prompts import draw_prompt
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

_TABS = Box(ROOM.left + 20, 26, ROOM.width - 40, 38)
_EARLIER, _LATER = Box(360, 650, 150, 42), Box(630, 650, 150, 42)


class LedgerScreen(Screen):
    """The fight waits while it is open."""

    def __init__(self, app: App, pages: Sequence[Pile | Chronicle], opening: int = 0) -> None:
        super().__init__(app)
        self.backdrop, self.pages = app.top.backdrop or "map", pages
        self._turn_to(opening)

    @property
    def page(self) -> Pile | Chronicle:
        return self.pages[self._tab]

    @property
    def things(self) -> list[Thing]:
        return self._leaves[self._leaf]

    def controls(self) -> list[Control]:
        tr, pitch = self.app.tr, _TABS.width / len(self.pages)
        controls = [
            Control(
                ("tab", n),
                _TABS._replace(width=pitch - 26).moved(n * pitch + 13),
                partial(self._turn_to, n),
                Look.PLAQUE,
                page.title,
            )
            for n, page in enumerate(self.pages)
        ]
        controls += [Control(n, thing.box) for n, thing in enumerate(self.things) if thing.card]
        for name, box, step in (("earlier", _EARLIER, -1), ("later", _LATER, 1)) if len(self._leaves) > 1 else ():
            controls.append(Control(name, box, partial(self._leaf_through, step), Look.PLAQUE, tr(f"ledger.{name}")))
        return [*controls, self.back_button()]

    def shortcut(self, intent: Intent) -> None:
        if intent in (Intent.NEXT, Intent.PREVIOUS):
            self.app.sounds.effect("page")
            self._turn_to((self._tab + (1 if intent is Intent.NEXT else -1)) % len(self.pages))
        elif intent in (Intent.DECK, Intent.LOG):
            self.cancel()

    def draw(self, painter: Painter) -> None:
        tr, focus = self.app.tr, self.focused().id
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        painter.keep((self, tr, self._tab, self._leaf, focus), partial(self._draw_page, painter, focus))
        self.draw_buttons(painter)
        if self.app.device is not Device.MOUSE and len(self.pages) > 1:
            for intent, x in ((Intent.PREVIOUS, _TABS.left - 22), (Intent.NEXT, _TABS.right + 22)):
                draw_prompt(painter, prompt(tr, self.app.device, intent), Point(x, _TABS.centre.y), 26)

    def _draw_page(self, painter: Painter, focus: object) -> None:
        tr, tab = self.app.tr, self.controls()[self._tab].box
        painter.picture("ui/rule", Box(tab.left, tab.bottom + 8, tab.width, 7), theme.LAMPLIGHT)
        painter.text(self.page.note, Point(ROOM.centre.x, 98), theme.BODY, theme.WASHI, Align.CENTRE, width=ROOM.width)
        if isinstance(self.page, Chronicle):
            painter.picture("ui/panel", ROOM.grown(14, 8), theme.SUMI, 0.85)
        if not self.things:
            painter.text(tr("ledger.empty"), ROOM.centre, theme.PROSE, theme.WASHI, Align.CENTRE)
        for number, thing in enumerate(self.things):
            thing.draw(painter, number == focus)
        if len(self._leaves) > 1:
            middle = _EARLIER.centre.towards(_LATER.centre, 0.5)
            painter.text(f"{self._leaf + 1} / {len(self._leaves)}", middle, theme.BODY, theme.WASHI, Align.CENTRE)
        if isinstance(focus, int) and (copy := self.things[focus].card):
            self._draw_card_in_focus(painter, copy)

    def _draw_card_in_focus(self, painter: Painter, copy: CardCopy) -> None:
        catalog = self.app.catalog
        details = card_details(self.app.tr, catalog, copy)
        draw_hanging(painter, catalog.cards[copy.id], details.tips, HANGING._replace(top=30, height=500))
        draw_details(painter, details)

    def _turn_to(self, tab: int) -> None:
        self._tab, self._leaves = tab, self.pages[tab].leaves(self.app.tr, self.app.catalog)
        is_log = isinstance(self.page, Chronicle)
        self._leaf = len(self._leaves) - 1 if is_log else 0
        with_cards = [number for number, thing in enumerate(self.things) if thing.card]
        self.focus = with_cards[-1 if is_log else 0] if with_cards else ("tab", tab)

    def _leaf_through(self, step: int) -> None:
        self._leaf = (self._leaf + step) % len(self._leaves)
