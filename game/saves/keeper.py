"""Reads and writes the player's files during play. Trouble with one is noted, and never stops the game."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from components.definitions import Catalog
from game.saves.files import PlayerFiles
from game.saves.formats import Profile, RunSave, Settings
from game.saves.store import UnreadableError
from game.session import Session

T = TypeVar("T")
Trouble = UnreadableError | OSError


class Keeper:
    def __init__(self, files: PlayerFiles) -> None:
        self.files = files
        self._troubles: list[Trouble] = []
        self._saving_fails = False
        self.settings = self._read(files.settings.read) or Settings()
        self.profile = self._read(files.profile.read) or Profile()
        self.unreadable_run: UnreadableError | None = None

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def resume(self, catalog: Catalog) -> Session | None:
        self.unreadable_run = None
        try:
            return self.files.resume(catalog)
        except UnreadableError as error:
            self._troubles.append(error)
            self.unreadable_run = error
            return None

    def save(self, session: Session) -> None:
        self.unreadable_run = None
        self._write(lambda: self.files.run.write(RunSave(session.state(), session.catalog.mods)))

    def forget_run(self) -> None:
        self._write(self.files.run.delete)

    def note_spirits(self, session: Session) -> None:
        view, cards = session.view(), session.catalog.cards
        spirits = (*view.gathered, *(copy.id for copy in view.deck if cards[copy.id].is_spirit))
        if (codex := tuple(dict.fromkeys((*self.profile.codex, *spirits)))) != self.profile.codex:
            self.profile = replace(self.profile, codex=codex)
            self._write(lambda: self.files.profile.write(self.profile))

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self._write(lambda: self.files.settings.write(self.settings))

    def _read(self, read: Callable[[], T | None]) -> T | None:
        try:
            return read()
        except UnreadableError as error:
            self._troubles.append(error)
            return None

    def _write(self, write: Callable[[], None]) -> None:
        """A spell of failures is noted once."""
        try:
            write()
        except OSError as error:
            self._troubles += [] if self._saving_fails else [error]
            self._saving_fails = True
        else:
            self._saving_fails = False
