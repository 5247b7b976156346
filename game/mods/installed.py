"""Everything that the player has installed, laid over the base game."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from components.definitions import Catalog
from game.mods.code_mods import CodeMod, CodeModError, blaming, find_code_mods, load_code_mods
from game.mods.loader import BASE_GAME, find_mods, lay_mods
from game.mods.manifest import COLLECTIONS, Mod


class Installed(NamedTuple):
    catalog: Catalog
    mods: list[Mod]
    code_mods: list[CodeMod]

    @property
    def collections(self) -> dict[str, Catalog]:
        return {mod.id: mod.game for mod in self.mods if mod.game}

    def catalog_with(self, entry: str) -> Catalog:
        """That of the collection to which the id belongs, or else the main game's."""
        mod = entry.partition(":")[0]
        if mod in self.catalog.mods:
            return self.catalog
        return next((catalog for catalog in self.collections.values() if mod in catalog.mods), self.catalog)


def with_code_mods(base: Catalog, folder: Path, enabled: Collection[str]) -> tuple[Catalog, list[CodeMod]]:
    code_mods = find_code_mods(folder)
    return replace(base, extensions=load_code_mods(base.extensions, code_mods, enabled)), code_mods


def find_data_mods(folder: Path) -> list[Mod]:
    """The player's, and the collections that ship with the game unless the player has one of the same id."""
    own = find_mods(folder)
    return own + [mod for mod in find_mods(BASE_GAME / COLLECTIONS) if all(mod.id != other.id for other in own)]


def load_installed(
    base: Catalog, mods: Sequence[Mod], plugins: Path, disabled: Collection[str], enabled: Collection[str]
) -> Installed:
    """Code mods come first, since data may use what they add. One that raises while data is read is left out."""
    failures: dict[str, str] = {}
    while True:
        extended, code_mods = with_code_mods(base, plugins, {*enabled} - failures.keys())
        for mod in code_mods:
            mod.failure = failures.get(mod.id, mod.failure)
        try:
            with blaming(code_mods):
                return Installed(*lay_mods(extended, mods, disabled), code_mods)
        except CodeModError as error:
            failures[error.mod] = error.cause
