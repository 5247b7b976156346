"""What is played: the shortest way to a clash."""

import math
from typing import Any

from components import board_actions as do
from components.definitions import Catalog
from components.run import Crossroads
from components.run_actions import Choose
from components.terms import OPPONENT, PLAYER
from game.session import Session, standard_options

SEEDS = range(1, 25)
_MOST_ACTIONS = 14


def next_choice(session: Session) -> Choose:
    """On the map, a battle if there is one."""
    view = session.view()
    allowed = [option.action for option in view.choices if option.refusal is None]
    if isinstance(view.scene, Crossroads):
        allowed.sort(key=lambda action: view.nodes[action.index].encounter is None)
    return allowed[0]


def next_action(session: Session) -> Any:
    """It attacks as soon as it can. Until then it summons face up and moves where the novice would."""
    assert session.battle
    legal = session.battle.legal_actions()
    for kind in (do.KeepHand, do.AttackSpirit, do.PlayItem, do.Pass):
        if action := next((action for action in legal if isinstance(action, kind)), None):
            return action
    suggested = session.battle.suggest("novice", session.agent_seed())
    if isinstance(suggested, do.SetFaceDown) and (openly := do.Summon(suggested.card, suggested.tile)) in legal:
        return openly
    return suggested if isinstance(suggested, do.Summon | do.Move) else do.EndTurn()


def quickest_seed(catalog: Catalog) -> int:
    return min(SEEDS, key=lambda seed: _actions_before_a_clash(catalog, seed))


def _actions_before_a_clash(catalog: Catalog, seed: int) -> float:
    session = Session.begin(catalog, standard_options(catalog, seed))
    while session.battle is None:
        session.choose(next_choice(session))
    if session.core.id != "board" or session.view().floor > 1:
        return math.inf
    for count in range(_MOST_ACTIONS):
        if session.battle.acting == OPPONENT:
            session.play_opponent()
        elif isinstance(action := next_action(session), do.AttackSpirit):
            return count
        else:
            session.act(PLAYER, action)
    return math.inf
