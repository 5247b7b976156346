"""Reads and writes the player's files during play. Trouble with one is noted, and never stops the game."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from components.definitions import Catalog
from components.run import Unlocks
from game.mods.code_mods import CodeMod
from game.saves.files import PlayerFiles
from game.saves.formats import RunSave
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.saves.store import UnreadableError
from game.session import Session
from systems.run.unlocks import joined, newly_earned

T = TypeVar("T")
Trouble = UnreadableError | OSError


def game_of(catalog: Catalog) -> str:
    """A collection's id. The main game's is empty."""
    return catalog.collection.id if catalog.collection else ""


class Keeper:
    def __init__(self, files: PlayerFiles) -> None:
        self.files = files
        self._troubles: list[Trouble] = []
        self._saving_fails = False
        self.settings = self._read(files.settings.read) or Settings()
        self.profile = self._read(files.profile.read) or Profile()
        self.unreadable_runs: dict[str, UnreadableError] = {}
        """By game."""

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        return troubles

    def resume(self, catalog: Catalog, code_mods: Sequence[CodeMod] = ()) -> Session | None:
        self.unreadable_runs.pop(game_of(catalog), None)
        try:
            return self.files.resume(catalog, code_mods)
        except UnreadableError as error:
            self._troubles.append(error)
            self.unreadable_runs[game_of(catalog)] = error
            return None

    def save(self, session: Session) -> None:
        self.unreadable_runs.pop(game_of(session.catalog), None)
        save = RunSave(session.state(), session.catalog.mods, session.log)
        self._write(lambda: self.files.run_of(session.catalog).write(save))

    def forget_run(self, catalog: Catalog) -> None:
        self._write(self.files.run_of(catalog).delete)

    def note_spirits(self, session: Session) -> None:
        view, cards = session.view(), session.catalog.cards
        spirits = (*view.gathered, *(copy.id for copy in view.deck if cards[copy.id].is_spirit))
        self._change_profile(codex=tuple(dict.fromkeys((*self.profile.codex, *spirits))))

    def note_beginning(self, session: Session) -> None:
        if not session.catalog.collection:
            options = session.view().options
            self._change_profile(fresh=Unlocks(), last_summoner=options.summoner, last_curse=options.curse)

    def note_unlocks(self, session: Session) -> Unlocks:
        """Returns what is new."""
        profile = self.profile
        earned = newly_earned(session.catalog, session.view(), profile.unlocked)
        self._change_profile(unlocked=joined(profile.unlocked, earned), fresh=joined(profile.fresh, earned))
        return earned

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self._write(lambda: self.files.settings.write(self.settings))

    def _change_profile(self, **changes: object) -> None:
        if (profile := replace(self.profile, **changes)) != self.profile:
            self.profile = profile
            self._write(lambda: self.files.profile.write(profile))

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
