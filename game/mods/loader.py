"""Loads the base game, and lays mods over it."""

import os
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

import content
from components.definitions import Catalog, EncounterKind
from game.mods.built_in import built_in
from game.mods.files import is_clutter, refusal
from game.mods.manifest import JSON_ENDINGS, Mod, open_mod
from game.mods.mod_reader import ModReader
from game.mods.ordering import dependencies_met, in_load_order
from game.mods.problems import Problem
from game.mods.script import SCRIPT_ENDINGS
from game.mods.shelf import Shelf
from game.text.action_text import status_texts
from systems.scenario.library import tales_in

BASE_GAME = Path(content.__file__).parent
NEEDED_ENCOUNTERS = (
    EncounterKind.OPPONENT,
    EncounterKind.MIDDLE_GENERAL,
    EncounterKind.LAST_GENERAL,
    EncounterKind.PRACTICE,
)


class Modded(NamedTuple):
    catalog: Catalog
    mods: list[Mod]
    """Every one that was found, loaded or not, with its problems."""


def load_catalog(folder: Path = BASE_GAME) -> tuple[Catalog, list[Problem]]:
    """The base game and its warnings. Unlike a mod it must be whole: any error raises `ContentError`."""
    base, shelf = (
        open_mod(folder, is_base=True),
        Shelf(extensions=built_in()),
    )
    if base.files:
        ModReader(base, shelf).read()
    needed = {"tuning.json": shelf.tuning, "text/en": shelf.texts.get("en")}
    reported = {problem.file for problem in base.errors.problems}
    base.errors.note(
        refusal(folder / name, "is missing")
        for name, found in needed.items()
        if not found and str(folder / name) not in reported
    )
    base.errors.raise_any()

    kinds = {encounter.kind for encounter in shelf.encounters.values()}
    lacking = [f"an encounter of the kind '{kind}'" for kind in NEEDED_ENCOUNTERS if kind not in kinds]
    lacking += [
        what
        for what, found in (
            ("a summoner", shelf.summoners),
            ("a tale", any(tale.tale == () for tale in tales_in(shelf.catalog()))),
        )
        if not found
    ]
    base.errors.note(refusal(folder, f"needs {what}") for what in lacking)
    base.errors.raise_any()
    return _explained(shelf), base.problems


def find_mods(folder: Path) -> list[Mod]:
    """Each folder, zip and JSON file in the mods folder is one mod."""
    try:
        paths = [path for path in sorted(folder.iterdir()) if not is_clutter(path.name)]
    except OSError:
        return []
    return [open_mod(path) for path in paths if _is_mod(path)]


def _is_mod(path: Path) -> bool:
    if path.name.lower().endswith((*JSON_ENDINGS, *SCRIPT_ENDINGS, ".zip")):
        return not path.name.lower().endswith(".schema.json")
    return os.path.isdir(path)  # noqa: PTH112 - unlike Path.is_dir, it never raises


def lay_mods(base: Catalog, mods: Sequence[Mod], disabled: Collection[str] = ()) -> Modded:
    """Never raises: whatever is wrong is among a mod's problems, and the rest loads."""
    for mod in mods:
        mod.unload()
    shelf, ordered = Shelf.holding(base), in_load_order(mods)
    by_id = {mod.id: mod for mod in (*mods, *ordered)}
    homes = _collections_needed(ordered)

    def lay(onto: Shelf, collection: str | None) -> Catalog:
        for mod in ordered:
            if homes.get(mod.id) == collection and mod.id not in disabled and dependencies_met(mod, by_id):
                ModReader(mod, onto).read()
                onto.mods.append(mod.id)
        return _explained(onto)

    catalog = lay(shelf, None)
    for collection in dict.fromkeys(homes.values()):
        own = Shelf.holding(catalog)
        own.reserved_keywords, own.base_text = shelf.reserved_keywords, shelf.base_text
        if (laid := lay(own, collection)).collection:
            by_id[collection].game = laid
    placed = set(map(id, ordered))
    return Modded(catalog, ordered + [mod for mod in mods if id(mod) not in placed])


def _collections_needed(ordered: Sequence[Mod]) -> dict[str, str]:
    """A collection is a game of its own: it, and whatever depends on it, stays out of the main game."""
    homes: dict[str, str] = {}
    for mod in ordered:
        if home := next((homes[needed.mod] for needed in mod.dependencies if needed.mod in homes), None):
            homes[mod.id] = home
        elif mod.collection:
            homes[mod.id] = mod.id
    return homes


def _explained(shelf: Shelf) -> Catalog:
    for key, words in shelf.extensions.words.items():
        if key not in shelf.texts["en"]:  # a data mod's words for it stand
            shelf.name(key, words)
    catalog = shelf.catalog()
    return replace(catalog, texts=status_texts(catalog))
