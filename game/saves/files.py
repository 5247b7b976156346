"""Where the player's files are, and the saved run as a session."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import msgspec
import platformdirs

from components.battle import BattleOrder
from components.definitions import Catalog
from components.run import UNNAMED_FIGHT, Change, Spoils
from components.terms import PLAYER, CardCopy
from game.mods.code_mods import CodeMod, blaming
from game.mods.installed import Installed, find_data_mods, load_installed
from game.mods.namespace import BASE
from game.replays.log import read_log
from game.saves.content_ids import found_within, missing_entries, renamed
from game.saves.formats import RunSave
from game.saves.profile import Profile
from game.saves.settings import Settings
from game.saves.store import Store
from game.session import Session, SessionState

APP_NAME = "spiritboard"


class PlayerFiles:
    def __init__(self) -> None:
        home = os.environ.get("SPIRITBOARD_HOME")
        data = Path(home) if home else platformdirs.user_data_path(APP_NAME, appauthor=False)
        config = Path(home) if home else platformdirs.user_config_path(APP_NAME, appauthor=False)
        self.mods, self.plugins = data / "mods", data / "plugins"
        self.settings = Store(config / "settings.json", Settings)
        self.profile = Store(data / "profile.json", Profile)
        self.run = Store(data / "run.json", RunSave)
        self._collections: dict[str, Store[RunSave]] = {}

    def run_of(self, catalog: Catalog) -> Store[RunSave]:
        """Each collection has a saved run of its own."""
        if catalog.collection is None:
            return self.run
        path = self.run.path.parent / "collections" / f"run-{quote(catalog.collection.id, safe='')}.json"
        return self._collections.setdefault(catalog.collection.id, Store(path, RunSave))

    def installed(self, base: Catalog, settings: Settings) -> Installed:
        return load_installed(
            base, find_data_mods(self.mods), self.plugins, settings.disabled_mods, settings.enabled_code_mods
        )

    def resume(self, catalog: Catalog, code_mods: Sequence[CodeMod] = ()) -> Session | None:
        """Raises `UnreadableError` for a save that is damaged, newer, or made with content that is gone."""
        if (save := (store := self.run_of(catalog)).read()) is None:
            return None
        state, battle = renamed(msgspec.to_builtins(save.session), catalog), save.session.battle
        if missing := missing_entries(state, save.mods, catalog):
            raise store.reject(missing=missing)
        if battle and battle.mod not in ("", BASE) and battle.core not in catalog.extensions.cores:
            raise store.reject(missing=(battle.mod,))
        try:
            with blaming(code_mods):
                session = Session.resume(catalog, msgspec.convert(state, SessionState))
                _look_over(session)
        except (msgspec.ValidationError, LookupError) as error:
            raise store.reject() from error
        session.log = read_log(renamed(save.log, catalog))
        return session


def _look_over(session: Session) -> None:
    """Asks what the screens will ask, so that a hollow save fails here and not in play."""
    view, catalog = session.view(), session.catalog
    battle = session.battle.view(PLAYER) if session.battle else None
    cards = {copy.id for copy in found_within((view, battle), CardCopy)} | {*view.gathered, *view.charms}
    encounters = {node.encounter for node in view.nodes if node.encounter}
    fights: list[BattleOrder | Spoils] = [*found_within(view, BattleOrder), *found_within(view, Spoils)]
    encounters |= {fight.encounter for fight in fights if fight.encounter}
    encounters |= {change.fight for change in found_within(view, Change) if change.fight} - {UNNAMED_FIGHT}
    needed = (
        (cards, catalog.cards),
        (encounters, catalog.encounters),
        ({enemy for fight in fights for enemy in fight.enemies}, catalog.enemies),
        ({item for item, _ in view.inventory}, {*catalog.goods, *catalog.cards}),
        ({view.options.summoner}, catalog.summoners),
    )
    if missing := [entry for ids, known in needed for entry in ids if entry not in known]:
        raise LookupError(*missing)
    if session.battle:
        session.battle.legal_actions()
