"""A run played by an agent, with what the balance report wants to know of it."""

from collections import Counter

from components.base import Data
from components.battle import BattleResult
from components.board_events import TurnBegan
from components.definitions import Catalog
from components.run import Ending
from components.run_actions import RunView
from components.terms import OPPONENT, PLAYER, Seat
from game.ai.wayfarer import Taste, walk
from game.session import Session
from game.simulation import Walker, step, until_it_ends


class FightRecord(Data):
    encounter: str
    core: str
    is_won: bool
    rounds: int
    candles_lost: int
    reached_the_ox: bool


class Offering(Data):
    card: str
    floor: int
    is_taken: bool


class Chronicle(Data):
    ending: Ending
    floor: int
    darkness: int
    fights: tuple[FightRecord, ...]
    offerings: tuple[Offering, ...]
    choices: int
    """On the road."""
    commands: int
    """The player's, in fights."""
    replies: int
    """The opponents'."""


def chronicle(agent: str, walker: Walker, taste: Taste, catalog: Catalog, seed: int) -> Chronicle:
    session = Session.begin(catalog, walker.options(catalog, seed))
    fights, actions, choices = [], Counter[Seat](), 0
    offered, taken = set[tuple[str, int]](), set[tuple[str, int]]()
    for _ in until_it_ends(session):
        before = session.view()
        if session.battle:
            fights.append(_fight(session, agent, actions))
        elif agent == "random":
            step(session, agent)
        else:
            session.choose(walk(session.catalog, before, session.agent_seed(), taste))
        choices += 1
        offered |= {(card, before.floor) for card in _on_offer(before)}
        taken |= {(card, before.floor) for card in _owned(session.view()) - _owned(before)}
    view, ending = session.view(), session.ending
    assert ending
    offerings = tuple(Offering(card, floor, (card, floor) in taken) for card, floor in sorted(offered))
    return Chronicle(
        ending, view.floor, view.darkness, tuple(fights), offerings, choices, actions[PLAYER], actions[OPPONENT]
    )


def _fight(session: Session, agent: str, actions: Counter[Seat]) -> FightRecord:
    battle, order, core, rounds = session.battle, session.order, session.core.id, 1
    assert battle
    while (outcome := battle.outcome) is None:
        actions[battle.acting] += 1
        rounds = max([rounds, *(event.round for event in step(session, agent) if isinstance(event, TurnBegan))])
    session.leave_battle()
    lost, is_late = order.candles.lit - max(0, outcome.candles), rounds >= session.catalog.tuning.board.ox_round
    return FightRecord(order.encounter, core, outcome.result is BattleResult.VICTORY, rounds, max(0, lost), is_late)


def _on_offer(view: RunView) -> set[str]:
    changes = [option.change for option in view.choices if option.refusal is None]
    changes += [change.prize for change in changes if change.prize]
    return {copy.id for change in changes for copy in (*change.gain, change.quarry) if copy}


def _owned(view: RunView) -> Counter[str]:
    return Counter([*(copy.id for copy in view.deck), *view.charms])
