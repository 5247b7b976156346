"""Loads what a replay was played with: its mods and no others, since any card more changes what is dealt."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from components.definitions import Catalog
from game.mods.code_mods import CodeMod
from game.mods.installed import find_data_mods, load_installed
from game.replays.replay import Replay, ReplayError


class Content(NamedTuple):
    catalog: Catalog
    code_mods: list[CodeMod]


def content_for(replay: Replay, base: Catalog, mods: Path, plugins: Path, trusted: Collection[str]) -> Content:
    """Raises `ReplayError`. A file is not enough to have code run: only `trusted` code mods are loaded."""
    found = find_data_mods(mods)
    others = {mod.id for mod in found} - {*replay.mods}
    installed = load_installed(base, found, plugins, others, {*replay.code_mods} & {*trusted})
    if off := [
        mod for mod in replay.code_mods if all(each.id != mod or not each.loaded for each in installed.code_mods)
    ]:
        raise ReplayError("code_mods", mods=", ".join(off))
    catalog = installed.collections.get(replay.collection) if replay.collection else installed.catalog
    if catalog is None:
        raise ReplayError("mods", mods=replay.collection)
    if missing := [mod for mod in replay.mods if mod not in catalog.mods]:
        raise ReplayError("mods", mods=", ".join(missing))
    return Content(catalog, installed.code_mods)
