"""The rows of the Mods screen: the base game, data mods, code mods and collections."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from components.definitions import Catalog
from game.mods.code_mods import CodeMod
from game.mods.manifest import Mod
from game.mods.problems import Problem

if TYPE_CHECKING:
    from game.ui.app import App


class ModRow(NamedTuple):
    source: Mod | CodeMod | None
    key: str
    """The same after a reload, which may change an id."""
    name: str
    version: str
    about: str
    state: str
    problems: list[Problem]
    cards: list[str]
    game: Catalog | None = None
    """For the base game and a collection."""


def mod_rows(app: App) -> list[ModRow]:
    data = [_of_data(app, mod) for mod in app.mods if not mod.collection]
    code = [_of_code(app, mod) for mod in app.installed.code_mods]
    tr, catalog = app.tr, app.installed.catalog
    cards = [card.id for card in catalog.cards.values() if ":" not in card.id and not card.is_body]
    about = tr("mods.base.about" if data or code else "mods.none")
    base = ModRow(None, "", tr("mods.base"), "", about, tr("mods.on"), [], cards, catalog)
    return [base, *data, *code, *(_of_data(app, mod) for mod in app.mods if mod.collection)]


def _of_data(app: App, mod: Mod) -> ModRow:
    tr, state = app.tr, "mods.collection" if mod.collection else "mods.on"
    if mod.id in app.settings.disabled_mods:
        state = "mods.off"
    elif mod.errors.problems:
        state = "mods.on_with_errors" if mod.loaded else "mods.not_loaded"
    about = tr.pick(mod.description)
    return ModRow(
        mod, str(mod.path), tr.pick(mod.name), mod.version, about, tr(state), mod.problems, mod.cards, mod.game
    )


def _of_code(app: App, mod: CodeMod) -> ModRow:
    tr, failure = app.tr, None if mod.loaded else app.code_failures.get(mod.id)
    state = "code_mod.on" if mod.loaded else "code_mod.stopped" if failure else "code_mod.off"
    about = tr.join((mod.description, tr("code_mod.about", origin=mod.origin)), "space")
    problems = [Problem(mod.id, None, "", failure)] if failure else []
    return ModRow(mod, mod.origin, mod.id, mod.version, about, tr(state), problems, [])
