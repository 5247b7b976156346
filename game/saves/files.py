"""Where the player's files are."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import platformdirs

from components.definitions import Catalog
from game.mods.code_mods import CodeMod
from game.mods.installed import Installed, find_data_mods, load_installed
from game.saves.formats import RunSave
from game.saves.profile import Profile
from game.saves.resuming import UnplayableError, session_of
from game.saves.settings import Settings
from game.saves.store import Store
from game.session import Session

APP_NAME = "spiritboard"


class PlayerFiles:
    def __init__(self, home: Path | str | None = None) -> None:
        home = home or os.environ.get("SPIRITBOARD_HOME")
        data = Path(home) if home else platformdirs.user_data_path(APP_NAME, appauthor=False)
        config = Path(home) if home else platformdirs.user_config_path(APP_NAME, appauthor=False)
        self.logs = Path(home) / "logs" if home else platformdirs.user_log_path(APP_NAME, appauthor=False)
        self.folder, self.mods, self.plugins, self.lock = data, data / "mods", data / "plugins", data / "lock"
        self.settings = Store(config / "settings.json", Settings)
        self.profile = Store(data / "profile.json", Profile)
        self.run = Store(data / "run.json", RunSave, backup_lags=True)
        self._collections: dict[str, Store[RunSave]] = {}

    def run_of(self, catalog: Catalog) -> Store[RunSave]:
        """Each collection has a saved run of its own."""
        if catalog.collection is None:
            return self.run
        path = self.folder / "collections" / f"run-{quote(catalog.collection.id, safe='')}.json"
        return self._collections.setdefault(catalog.collection.id, Store(path, RunSave, backup_lags=True))

    def replay_of(self, night: str) -> Path:
        return self.folder / "replays" / f"{quote(night, safe='')}.replay"

    def installed(self, base: Catalog, settings: Settings) -> Installed:
        return load_installed(
            base, find_data_mods(self.mods), self.plugins, settings.disabled_mods, settings.enabled_code_mods
        )

    def resume(self, catalog: Catalog, code_mods: Sequence[CodeMod] = ()) -> Session | None:
        """Raises `UnreadableError` for a save that is damaged, newer, or made with content that is gone."""
        if (save := (store := self.run_of(catalog)).read()) is None:
            return None
        try:
            return session_of(save, catalog, code_mods)
        except UnplayableError as error:
            raise store.reject(missing=error.missing) from error
