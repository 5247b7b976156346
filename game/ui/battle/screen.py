"""What every core's screen has: the place behind it, the top strip, the speed buttons and the way out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from components.base import Event
from components.refusals import Refusal
from components.terms import PLAYER, CardCopy
from game.saves.settings import SPEEDS
from game.session import Session
from game.text.journal_text import name_floor, name_round
from game.ui import theme
from game.ui.board.layout import MENU, speed_box
from game.ui.controls import Control, Look
from game.ui.geometry import Box
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.parts.charms import Worn, charm_controls, draw_charms
from game.ui.parts.details import Details, card_details
from game.ui.parts.gauges import DARKNESS_AREA, darkness_details, draw_darkness, draw_place
from game.ui.screen import Screen
from game.ui.screens.pause import PauseScreen
from game.ui.screens.settings import after
from systems.platform.enemies import encounter_of
from systems.system import RefusedError

if TYPE_CHECKING:
    from game.ui.app import App


class BattleScreen(Screen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        assert session.battle
        self.battle, self.catalog, self.run = session.battle, session.catalog, session.view()
        self.encounter = encounter_of(self.catalog, session.order)
        self.backdrop = self.encounter.backdrop
        self._session = session

    @property
    def speed(self) -> int:
        """What the seconds of an animation are multiplied by."""
        return self.app.settings.speed

    def tr(self, key: str, /, **values: object) -> str:
        return self.app.tr(key, **values)

    def act(self, action: Any) -> list[Event] | None:
        """Plays the player's action and saves. None if it is refused, of which the player is told."""
        try:
            events = self._session.act(PLAYER, action)
        except RefusedError as error:
            self.app.refuse(error.refusal)
            return None
        self.app.save(self._session)
        return events

    def undo_refusal(self) -> Refusal | None:
        return self._session.undo_refusal(PLAYER)

    def take_back(self) -> bool:
        """Undoes the player's last action and saves. False if it is too late, of which the player is told."""
        if refusal := self.undo_refusal():
            self.app.refuse(refusal)
            return False
        self._session.undo(PLAYER)
        self.app.save(self._session)
        return True

    def play_opponent(self) -> list[Event]:
        events = self._session.play_opponent()
        self.app.save(self._session)
        return events

    def leave(self) -> None:
        """For a battle that is over: on to Victory or Defeat."""
        self.app.leave_battle(self._session)

    def way_to_concede(self) -> Callable[[], None] | None:
        return None

    def strip_controls(self) -> list[Control]:
        speeds = [
            Control(("speed", s), speed_box(s), partial(self.app.change_settings, speed=s), Look.LINK, f"×{s}")
            for s in SPEEDS
        ]
        menu = Control("menu", MENU, self.pause, Look.LINK, self.tr("hud.menu"))
        return [*speeds, *charm_controls(self.run.charms), Control("darkness", DARKNESS_AREA), menu]

    def draw_strip(self, painter: Painter, round_number: int = 0) -> None:
        tr, catalog = self.app.tr, self.catalog
        place = name_round(tr, self.encounter, round_number) if round_number else tr.pick(self.encounter.name)
        draw_place(painter, name_floor(tr, catalog, self.run), place)
        draw_charms(painter, catalog, self.run.charms, self.focus)
        draw_darkness(painter, tr, catalog.tuning.run.darkness, self.run.darkness)
        painter.picture("ui/ring", Box.around(speed_box(self.app.settings.speed).centre, 44), theme.GOLD)

    def strip_details(self) -> Details | None:
        if isinstance(self.focus, Worn):
            return card_details(self.app.tr, self.catalog, CardCopy(self.focus.charm))
        return darkness_details(self.app.tr, self.catalog.tuning.run.darkness) if self.focus == "darkness" else None

    def pause(self) -> None:
        self.app.open(PauseScreen(self.app, self.way_to_concede()))

    def cancel(self) -> None:
        if self.app.device is Device.KEYBOARD:
            self.pause()

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.SPEED:
            self.app.change_settings(speed=after(self.app.settings.speed, SPEEDS))
        elif intent is Intent.MENU:
            self.pause()
