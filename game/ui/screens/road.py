"""What the map and the stops share: the top strip, the deck, the menu, and a warning before the fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.run_actions import Choose, Option, Verb
from components.terms import CardCopy
from game.session import Session
from game.text.journal_text import name_floor
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, measure
from game.ui.input.intents import Device, Intent
from game.ui.input.labels import prompt
from game.ui.parts.charms import Worn, charm_controls, draw_charms
from game.ui.parts.details import PANEL, Details, card_details, draw_details
from game.ui.parts.gauges import DARKNESS_AREA, darkness_details, draw_candles, draw_darkness, draw_place
from game.ui.parts.prompts import draw_prompt
from game.ui.parts.standpoints import draw_summoner_in
from game.ui.parts.tips_abreast import draw_tips_abreast
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid
from game.ui.screens.dialog import Confirmation
from game.ui.screens.pack import PackScreen
from game.ui.screens.pause import PauseScreen

if TYPE_CHECKING:
    from game.ui.app import App

_CAUTION = Box(330, 72, 810, 30)
_DECK, _PACK, _MENU = (Box(1186, top, 90, 26) for top in (4, 35, 66))


class RoadScreen(Screen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.view = session.view()

    def strip_controls(self) -> list[Control]:
        tr = self.app.tr
        return [
            *charm_controls(self.view.charms),
            Control("darkness", DARKNESS_AREA),
            Control("deck", _DECK, self._show_deck, Look.LINK, tr("hud.cards", count=len(self.view.deck))),
            Control("pack", _PACK, self.show_pack, Look.LINK, tr("pack.link")),
            Control("menu", _MENU, self.cancel, Look.LINK, tr("hud.menu")),
        ]

    def draw_strip(self, painter: Painter, darkness_change: int = 0) -> None:
        tr, view = self.app.tr, self.view
        draw_place(painter, name_floor(tr, self.app.catalog, view), tr("hud.seed", seed=view.options.seed))
        draw_darkness(painter, tr, self.app.catalog.tuning.run.darkness, view.darkness, darkness_change)
        draw_candles(painter, Point(924, 52), view.candles.lit, view.candles.maximum, theme.EMBER, 0.62)
        painter.text(f"{view.candles.lit}/{view.candles.maximum}", Point(1086, 22), theme.Type(19), theme.EMBER)
        painter.picture("ui/coin", Box.around(Point(1096, 50), 20))
        painter.text(str(view.coins), Point(1112, 50), theme.Type(19), theme.LAMPLIGHT)
        draw_charms(painter, self.app.catalog, view.charms, self.focus)
        if self.app.device is not Device.MOUSE and self.app.top is self:
            for intent, link in ((Intent.DECK, _DECK), (Intent.COMMANDS, _PACK), (Intent.MENU, _MENU)):
                draw_prompt(painter, prompt(tr, self.app.device, intent), link.at(-12, link.height / 2), 19)

    def draw_summoner(self, painter: Painter) -> None:
        draw_summoner_in(painter, self.backdrop, self.app.catalog.summoners[self.view.options.summoner].figure)

    def caution(self, option: Option | None) -> str:
        """Why a choice is refused, or that it would be the fall."""
        if option and option.refusal:
            return self.app.tr(f"refusal.{option.refusal}")
        if option and option.fatal:
            is_certain = not (option.otherwise or option.change.fight or option.action.verb is Verb.TRAVEL)
            return self.app.tr("road.fatal" if is_certain else "road.may_be_fatal")
        return self.app.tr("road.at_the_brink") if option and option.at_the_brink else ""

    def draw_caution(self, painter: Painter, words: str) -> None:
        if words and words != self.app.notice.text:
            style = fitted(words, theme.BODY, _CAUTION.width - 60)
            plaque = Box.around(_CAUTION.centre, measure(words, style) + 80, _CAUTION.height)
            painter.picture("ui/plaque", plaque, theme.BLOOD)
            painter.text(words, plaque.centre, style, theme.GOFUN, Align.CENTRE)

    def strip_details(self) -> Details | None:
        tr, catalog = self.app.tr, self.app.catalog
        if isinstance(self.focus, Worn):
            return card_details(tr, catalog, CardCopy(self.focus.charm))
        return darkness_details(tr, catalog.tuning.run.darkness) if self.focus == "darkness" else None

    def explain(self, painter: Painter, details: Details | None) -> None:
        if details := self.strip_details() or details:
            room, lingering = self.tips_room(), self.app.lingering
            draw_details(painter, details, PANEL.top if lingering and room is None else None)
            if lingering and room:
                draw_tips_abreast(painter, details.tips, room)

    def tips_room(self) -> Box | None:
        """Where tooltips hide nothing. With no such place they stand on the paper."""
        return None

    def point_at(self, action: Choose) -> None:
        """Gives the focus to whatever stands for it, if anything does."""
        if any(control.id == action for control in self.controls()):
            self.focus = action

    def commit(self, option: Option) -> None:
        if (option.fatal or option.gives_up) and option.refusal is None:
            warning = "fall" if option.fatal else "give_up"
            self.app.open(Confirmation(self.app, warning, lambda: self.app.choose(self.session, option.action)))
        else:
            self.app.choose(self.session, option.action)

    def cancel(self) -> None:
        self.app.open(PauseScreen(self.app))

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.MENU:
            self.cancel()
        elif intent is Intent.DECK:
            self._show_deck()
        elif intent is Intent.COMMANDS:
            self.show_pack()

    def show_pack(self) -> None:
        self.app.open(PackScreen(self.app, self.session))

    def _show_deck(self) -> None:
        tr, deck = self.app.tr, self.view.deck
        self.app.open(CardGrid(self.app, tr("deck.title"), tr("deck.count", count=len(deck)), deck))
