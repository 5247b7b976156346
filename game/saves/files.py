"""Where the player's files are, and the saved run as a session."""

import os
from pathlib import Path

import msgspec
import platformdirs

from components.definitions import Catalog
from components.terms import PLAYER
from game.saves.content_ids import missing_entries, renamed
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
    needed = (
        {view.options.summoner} - catalog.summoners.keys(),
        {copy.id for copy in view.deck} - catalog.cards.keys(),
        {node.encounter for node in view.nodes if node.encounter} - catalog.encounters.keys(),
    )
    if missing := set().union(*needed):
        raise LookupError(*missing)
    if session.battle:
        session.battle.view(PLAYER)
        session.battle.legal_actions()
