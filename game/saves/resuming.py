"""A saved run as a session, if it can be played with what is loaded."""

from collections.abc import Sequence

import msgspec

from components.battle import BattleOrder
from components.definitions import Catalog
from components.run import UNNAMED_FIGHT, Change, Spoils
from components.terms import PLAYER, CardCopy
from game.mods.code_mods import CodeMod, CodeModError, blaming, loaded_ids
from game.mods.namespace import BASE
from game.replays.log import read_log
from game.saves.content_ids import found_within, missing_entries, renamed, unregistered_kinds
from game.saves.formats import RunSave
from game.session import Session, SessionState


class UnplayableError(Exception):
    def __init__(self, missing: tuple[str, ...] = ()) -> None:
        """With nothing `missing`, it is damaged."""
        super().__init__(*missing)
        self.missing = missing


def code_mods_gone(save: RunSave, code_mods: Sequence[CodeMod]) -> tuple[str, ...]:
    return tuple(mod for mod in save.code_mods if mod not in loaded_ids(code_mods))


def session_of(save: RunSave, catalog: Catalog, code_mods: Sequence[CodeMod] = ()) -> Session:
    state, battle = renamed(msgspec.to_builtins(save.session), catalog), save.session.battle
    gone = code_mods_gone(save, code_mods)
    if missing := missing_entries(state, save.mods, catalog):
        # An entry of a mod that is loaded may be out only because it uses what a code mod added.
        raise UnplayableError((*gone, *missing) if any(":" in entry for entry in missing) else missing)
    if battle and battle.mod not in ("", BASE) and battle.core not in catalog.extensions.cores:
        raise UnplayableError((battle.mod,))
    if kinds := unregistered_kinds(state, catalog.extensions):
        raise UnplayableError(gone or kinds)
    try:
        with blaming(code_mods):
            session = Session.resume(catalog, msgspec.convert(state, SessionState))
            _look_over(session)
    except CodeModError:
        raise
    except Exception as error:  # well-formed nonsense can trip any rule
        raise UnplayableError from error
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
