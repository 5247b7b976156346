"""The base game and the player's mods, for commands that open no window."""

import sys

from components.definitions import Catalog
from game.mods.installed import Installed
from game.mods.problems import plain
from game.saves.files import PlayerFiles
from game.saves.settings import Settings
from game.saves.store import UnreadableError


def read_settings(files: PlayerFiles) -> Settings:
    try:
        return files.settings.read() or Settings()
    except UnreadableError:
        return Settings()


def load_mods(base: Catalog, *, quietly: bool = False) -> Installed:
    settings = read_settings(files := PlayerFiles())
    installed = files.installed(base, settings)
    broken = [mod for mod in installed.mods if mod.errors.problems and mod.id not in settings.disabled_mods]
    complaints = [f"{mod.path}: warning: this mod has errors; `spiritboard check` lists them" for mod in broken]
    complaints += [f"warning: the code mod '{m.id}' is left out: {m.failure}" for m in installed.code_mods if m.failure]
    for complaint in () if quietly else complaints:
        print(plain(complaint), file=sys.stderr)
    return installed
