"""Watches the player's game, so that an unexpected error costs nothing and can be brought about again."""

from __future__ import annotations

import logging
import secrets
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.replays.replay import replay_of
from game.saves.formats import RunSave
from game.saves.keeper import game_of
from game.ui.crash_log import CrashLog, Place, log_of, take_untold, write_log
from game.ui.gestures import Gesture
from game.ui.screens.troubles import CrashReport

if TYPE_CHECKING:
    from game.ui.app import App

MOST_GESTURES = 200_000
"""About an hour on one screen. Then the record starts afresh, without the menus that are open."""
log = logging.getLogger(__name__)


class Witness:
    def __init__(self, app: App) -> None:
        self._app = app
        self._place: Place | None = None
        self._gestures: list[Gesture] = []
        self._undecided: list[int] = []
        self._hesitations = 0
        self._recovering = False
        self.mark()

    def mark(self) -> None:
        app = self._app
        app.chance.seed(chance := secrets.randbits(63))
        session = app.shown or app.session
        run = RunSave(session.state(), session.catalog.mods) if session else None
        catalog = session.catalog if session else app.catalog
        settings = replace(app.settings, language=app.tr.language)
        self._place = Place(
            settings, app.keeper.profile, chance, game_of(catalog), run, app.shown is not None, app.on_trial
        )
        self._gestures, self._undecided = [], []
        self._hesitations = app.shown.hesitations if app.shown else 0

    def note(self, gesture: Gesture) -> None:
        self._note_thinking()
        if len(self._gestures) >= MOST_GESTURES:
            self.mark()
        self._gestures.append(gesture)

    def _note_thinking(self) -> None:
        if (session := self._app.shown) and session.hesitations != self._hesitations:
            self._hesitations = session.hesitations
            self._undecided.append(len(self._gestures) - 1)

    def recover(self, error: Exception) -> bool:
        """Goes back to the title and says where the log is. False if that is where it failed."""
        app = self._app
        if self._recovering or any(isinstance(screen, CrashReport) for screen in app.screens):
            return False
        self._recovering = True
        path = write_log(app.keeper.files.logs, self.testify(error))
        log.error("an unexpected error; its log is %s", path or "lost", exc_info=error)
        had_run = app.session is not None
        with suppress(Exception):  # if saving is what failed, the last save stands
            app.save_what_is_new()
        app.reload()
        app.keeper.scribe.catch_up()
        is_safe = had_run and app.session is not None and not (app.keeper.guest or app.keeper.scribe.failure)
        app.show_title()
        app.open(CrashReport(app, path, run_is_safe=is_safe))
        self._recovering = False
        return True

    def tell_of_last_time(self) -> None:
        app = self._app
        if path := take_untold(app.keeper.files.logs):
            app.open(CrashReport(app, path, run_is_safe=app.session is not None))

    def testify(self, error: BaseException) -> CrashLog:
        app, session = self._app, self._app.shown or self._app.session
        screens = tuple(type(screen).__name__ for screen in app.screens)
        crash = replace(log_of(error), screens=screens, place=self._place, gestures=tuple(self._gestures))
        self._note_thinking()
        crash = replace(crash, undecided=tuple(self._undecided))
        if session:
            crash = replace(crash, seed=session.seed, failed_step=session.failed_step)
            with suppress(Exception):  # a state that is half changed may have no hash
                crash = replace(crash, replay=replay_of(session, app.installed.code_mods))
        return crash
