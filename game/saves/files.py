"""Where the player's files are, and the saved run as a session."""

import os
from pathlib import Path

import msgspec
import platformdirs

from components.battle import BattleOrder
from components.definitions import Catalog
from components.run import Aftermath, Change, Spoils
from components.terms import PLAYER, CardCopy
from game.saves.content_ids import found_within, missing_entries, renamed
from game.saves.formats import Profile, RunSave, Settings
from game.saves.store import Store
from game.session import Session, SessionState

APP_NAME = "spiritboard"


class PlayerFiles:
    def __init__(self) -> None:
        home = os.environ.get("SPIRITBOARD_HOME")
        data = Path(home) if home else platformdirs.user_data_path(APP_NAME, appauthor=False)
        config = Path(home) if home else platformdirs.user_config_path(APP_NAME, appauthor=False)
        self.mods = data / "mods"
        self.settings = Store(config / "settings.json", Settings)
        self.profile = Store(data / "profile.json", Profile)
        self.run = Store(data / "run.json", RunSave)

    def resume(self, catalog: Catalog) -> Session | None:
        """Raises `UnreadableError` for a save that is damaged, newer, or made with content that is gone."""
        if (save := self.run.read()) is None:
            return None
        state = renamed(msgspec.to_builtins(save.session), catalog)
        if missing := missing_entries(state, save.mods, catalog):
            raise self.run.reject(missing=missing)
        try:
            session = Session.resume(catalog, msgspec.convert(state, SessionState))
            _look_over(session)
        except (msgspec.ValidationError, LookupError) as error:
            raise self.run.reject() from error
        return session


def _look_over(session: Session) -> None:
    """Asks what the screens will ask, so that a hollow save fails here and not in play."""
    view, catalog = session.view(), session.catalog
    battle = session.battle.view(PLAYER) if session.battle else None
    cards = {copy.id for copy in found_within((view, battle), CardCopy)} | {*view.gathered, *view.charms}
    encounters = {node.encounter for node in view.nodes if node.encounter}
    encounters |= {order.encounter for order in found_within(view, BattleOrder)}
    encounters |= {spoils.encounter for spoils in found_within(view, Spoils)}
    encounters |= {change.fight for change in found_within(view, Change) if change.fight}
    tales = {told.tale for told in found_within(view, Aftermath) if told.tale}
    needed = (
        (cards, catalog.cards),
        (encounters, catalog.encounters),
        (tales, catalog.tales),
        ({view.options.summoner}, catalog.summoners),
    )
    if missing := [entry for ids, known in needed for entry in ids if entry not in known]:
        raise LookupError(*missing)
    if session.battle:
        session.battle.legal_actions()
