"""The running game: the stack of screens, the run in progress, and the player's files."""

import secrets
from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from components.definitions import Catalog
from components.refusals import Refusal
from components.run import MAX_DARKNESS, RunOptions
from components.run_actions import Choose
from game.saves.files import PlayerFiles
from game.saves.formats import Profile, RunSave, Settings
from game.saves.store import UnreadableError
from game.session import Session, standard_options
from game.text.translator import Translator
from game.ui.geometry import SCREEN
from game.ui.gfx.painter import Painter
from game.ui.input.intents import Device, Intent
from game.ui.parts.notice import Notice
from game.ui.routes import screen_for
from game.ui.screen import Screen
from game.ui.screens.title import TitleScreen
from game.ui.theme import SUMI
from systems.system import RefusedError

T = TypeVar("T")
FADE_SECONDS = 0.3
FRESH_SEEDS = 1_000_000


class App:
    def __init__(
        self, catalog: Catalog, files: PlayerFiles, seed: int | None = None, language: str | None = None
    ) -> None:
        self.catalog = catalog
        self.device = Device.MOUSE
        self.notice = Notice()
        self.quitting = False
        self._files, self._seed = files, seed
        self._unreadable: list[UnreadableError] = []
        self._saving_fails = False
        self._fade = 0.0
        self._darkness = 0
        self.settings = self._read(files.settings.read) or Settings()
        self.profile = self._read(files.profile.read) or Profile()
        self.session = self._read(lambda: files.resume(catalog))
        self.tr = Translator(catalog.texts, language or self.settings.language)
        self.screens: list[Screen] = []
        self.show_title()
        if complaints := [self.tr("file.newer" if e.newer else "file.damaged", path=e.path) for e in self._unreadable]:
            self.notice.show(" ".join(complaints), seconds=12)

    # Screens

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        if not self.screens or self.screens[0].backdrop != screen.backdrop:
            self._fade = FADE_SECONDS
        self.screens = [screen]

    def open(self, screen: Screen) -> None:
        self.screens.append(screen)

    def close(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            self.screens.remove(screen)

    def show_title(self) -> None:
        self._darkness = 0
        self.show(TitleScreen(self))

    def show_run(self, session: Session) -> None:
        self._darkness = session.view().darkness
        self.show(screen_for(self, session))

    def on_intent(self, intent: Intent, device: Device) -> None:
        self.device = device
        if intent is Intent.FULLSCREEN:
            self.change_settings(fullscreen=not self.settings.fullscreen)
        else:
            self.top.on_intent(intent)

    def update(self, seconds: float) -> None:
        self._fade = max(0, self._fade - seconds)
        self.notice.update(seconds)
        self.top.update(seconds)

    def draw(self, painter: Painter) -> None:
        lowest = max(index for index, screen in enumerate(self.screens) if screen.backdrop)
        painter.backdrop(self.screens[lowest].backdrop or "", self._darkness / MAX_DARKNESS)
        for screen in self.screens[lowest:]:
            screen.draw(painter)
        if self._fade:
            painter.rectangle(SCREEN, SUMI, self._fade / FADE_SECONDS)
        self.notice.draw(painter)

    # The run

    def new_options(self) -> RunOptions:
        return standard_options(self.catalog, secrets.randbelow(FRESH_SEEDS) if self._seed is None else self._seed)

    def begin_run(self, options: RunOptions) -> None:
        self.session = Session.begin(self.catalog, options)
        self.go_on(self.session)

    def choose(self, session: Session, action: Choose) -> None:
        try:
            session.choose(action)
        except RefusedError as error:
            self.refuse(error.refusal)
        else:
            self.go_on(session)

    def go_on(self, session: Session) -> None:
        """Saves, notes new spirits in the codex, and shows where the run now stands."""
        view = session.view()
        spirits = (*view.gathered, *(copy.id for copy in view.deck if self.catalog.cards[copy.id].is_spirit))
        if (codex := tuple(dict.fromkeys((*self.profile.codex, *spirits)))) != self.profile.codex:
            self.profile = replace(self.profile, codex=codex)
            self._write(lambda: self._files.profile.write(self.profile))
        self.save(session)
        self.show_run(session)

    def save(self, session: Session) -> None:
        self._write(lambda: self._files.run.write(RunSave(session.state())))

    def end_run(self) -> None:
        self.session = None
        self._write(self._files.run.delete)
        self.show_title()

    def refuse(self, refusal: Refusal) -> None:
        self.notice.show(self.tr(f"refusal.{refusal}"))

    # Files

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        if "language" in changes:
            self.tr = Translator(self.catalog.texts, self.settings.language)
        self._write(lambda: self._files.settings.write(self.settings))

    def _read(self, read: Callable[[], T | None]) -> T | None:
        try:
            return read()
        except UnreadableError as error:
            self._unreadable.append(error)
            return None

    def _write(self, write: Callable[[], None]) -> None:
        """The game goes on if saving fails, and says so once for each spell of failures."""
        try:
            write()
        except OSError as error:
            if not self._saving_fails:
                self.notice.show(self.tr("file.unwritable", cause=error.strerror, path=error.filename or ""), seconds=8)
            self._saving_fails = True
        else:
            self._saving_fails = False
