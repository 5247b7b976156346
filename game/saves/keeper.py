"""Reads and writes the player's files during play. Trouble with one is noted, and never stops the game."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from components.definitions import Catalog
from components.run import Unlocks
from game.mods.code_mods import CodeMod, loaded_ids
from game.replays.replay import encode_replay, replay_of
from game.saves.files import PlayerFiles
from game.saves.formats import RunSave, Versioned
from game.saves.lock import locked
from game.saves.profile import Profile
from game.saves.progress import advanced, night_id, recorded
from game.saves.resuming import UnplayableError, code_mods_gone, session_of
from game.saves.scribe import Scribe
from game.saves.settings import Settings
from game.saves.store import File, Store, UnreadableError
from game.session import Session
from systems.run.unlocks import newly_earned

T = TypeVar("T")
V = TypeVar("V", bound=Versioned)


class ModsGone(NamedTuple):
    """The run was saved with them, but holds nothing of theirs and can go on."""

    mods: tuple[str, ...]


Trouble = UnreadableError | OSError | ModsGone


def game_of(catalog: Catalog) -> str:
    """A collection's id. The main game's is empty."""
    return catalog.collection.id if catalog.collection else ""


class Keeper:
    def __init__(self, files: PlayerFiles, *, guest: bool = False) -> None:
        """A guest reads the files and never writes them: what it saves lasts as long as it does."""
        self.files, self.guest, self.scribe = files, guest, Scribe()
        self.offers: dict[Store[Any], Versioned] = {}
        """The good backup of each damaged file. Neither is touched until the player has answered."""
        self.unreadable_runs: dict[str, UnreadableError] = {}
        """By game."""
        self._troubles: list[Trouble] = []
        self._plain_files: dict[Path, File] = {}
        self.settings = self._read(files.settings) or Settings()
        self.profile = self._read(files.profile) or Profile()

    def take_troubles(self) -> list[Trouble]:
        troubles, self._troubles = self._troubles, []
        while self.scribe.news:
            troubles.append(self.scribe.news.popleft())
        return troubles

    def answer_offer(self, store: Store[Any], *, restore: bool) -> None:
        """Either way the damaged file and the backup are kept under other names."""
        backup = self.offers.pop(store)
        if store is self.files.settings:
            self.settings = self.settings if restore else Settings()
            self._write(store, self.settings)
        elif store is self.files.profile:
            self.profile = self.profile if restore else Profile()
            self._write(store, self.profile)
        else:
            self._write(store, backup if restore else None)

    # The run

    def resume(self, catalog: Catalog, code_mods: Sequence[CodeMod] = ()) -> Session | None:
        self.scribe.catch_up()
        self.unreadable_runs.pop(game_of(catalog), None)
        self.offers.pop(store := self.files.run_of(catalog), None)
        try:
            session = self._past_newer(lambda: self.files.resume(catalog, code_mods), game_of(catalog))
        except UnreadableError as error:
            self.unreadable_runs[game_of(catalog)] = error
            if error.damaged and (backup := store.read_backup()):
                with suppress(UnplayableError):
                    session_of(backup, catalog, code_mods)
                    self.offers[store] = backup
            self._troubles += [error] * (store not in self.offers)
            return None
        if session:
            self._note_mods_gone(store, catalog, code_mods)
            self.note_progress(session, code_mods)  # the process may have died before the profile's write
        return session

    def save(self, session: Session, code_mods: Sequence[CodeMod] = ()) -> None:
        self.unreadable_runs.pop(game_of(session.catalog), None)
        save = RunSave(session.state(), session.catalog.mods, session.log, loaded_ids(code_mods))
        self._write(self.files.run_of(session.catalog), save)

    def forget_run(self, catalog: Catalog) -> None:
        self._write(self.files.run_of(catalog), None)

    # What outlasts it

    def note_beginning(self, session: Session) -> None:
        if not session.catalog.collection:
            options = session.view().options
            self._change_profile(fresh=Unlocks(), last_summoner=options.summoner, last_curse=options.curse, last_foe="")

    def note_progress(self, session: Session, code_mods: Sequence[CodeMod] = ()) -> Unlocks:
        """Brings the profile up to the run as it stands, so a second call changes nothing. Returns what is new."""
        earned = newly_earned(session.catalog, session.view(), self.profile.unlocked)
        self._keep_progress(advanced(self.profile, session, date.today()), session, code_mods)
        return earned

    def note_giving_up(self, session: Session, code_mods: Sequence[CodeMod] = ()) -> None:
        """For a run that another is about to replace."""
        self._keep_progress(recorded(self.profile, session, date.today()), session, code_mods)

    def note_tutorial(self) -> None:
        self._change_profile(tutorial_answered=True)

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        self._write(self.files.settings, self.settings)

    def keep_file(self, path: Path, raw: bytes | None) -> None:
        """For a file with no backup, such as a replay. None removes it."""
        (file := self._plain_files.setdefault(path, File(path))).stage_bytes(raw)
        self._submit(file)

    def _keep_progress(self, profile: Profile, session: Session, code_mods: Sequence[CodeMod]) -> None:
        """A replay is written before the entry that offers it, and removed after."""
        before = self.profile.history
        if profile.history != before and (replay := replay_of(session, code_mods)):
            self.keep_file(self.files.replay_of(night_id(session)), encode_replay(replay))
        self._set_profile(profile)
        for forgotten in {night.id for night in before} - {night.id for night in profile.history}:
            self.keep_file(self.files.replay_of(forgotten), None)

    def _change_profile(self, **changes: object) -> None:
        self._set_profile(replace(self.profile, **changes))

    def _set_profile(self, profile: Profile) -> None:
        if profile != self.profile:
            self.profile = profile
            self._write(self.files.profile, profile)

    def _note_mods_gone(self, store: Store[RunSave], catalog: Catalog, code_mods: Sequence[CodeMod]) -> None:
        if save := store.read():
            gone = (*(mod for mod in save.mods if mod not in catalog.mods), *code_mods_gone(save, code_mods))
            self._troubles += [ModsGone(tuple(dict.fromkeys(gone)))] * bool(gone)

    def _read(self, store: Store[V]) -> V | None:
        """A backup stands in while it is on offer, so that the offer is made in the player's language."""
        try:
            return self._past_newer(store.read)
        except UnreadableError as error:
            if backup := store.read_backup():
                self.offers[store] = backup
            else:
                self._troubles.append(error)
            return backup

    def _past_newer(self, read: Callable[[], T], game: str | None = None) -> T:
        """A store that has met a newer version's file goes on with one of its own beside it."""
        try:
            return read()
        except UnreadableError as error:
            if not error.newer:
                raise
            self._troubles.append(error)
            if game is not None:
                self.unreadable_runs[game] = error
            return read()

    def _write(self, store: Store[V], value: V | None) -> None:
        if store not in self.offers:
            store.stage(value)
            self._submit(store)

    def _submit(self, file: File) -> None:
        if not self.guest:
            self.scribe.submit(file)


@contextmanager
def keeping(files: PlayerFiles) -> Iterator[Keeper]:
    """The keeper of a game that is being played: it writes between frames, and is a guest in a second copy."""
    with locked(files.lock) as first:
        keeper = Keeper(files, guest=not first)
        with keeper.scribe.in_background():
            yield keeper
