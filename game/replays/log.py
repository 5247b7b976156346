"""Every step of a run, in order. With the same content, the options and the steps lead to the same state."""

from typing import Any, get_args

import msgspec

from components.base import Data
from components.board_actions import BoardAction
from components.party_actions import PartyAction
from components.run import RunOptions
from components.run_actions import Choose
from components.terms import Seat
from game.battle.core import Battle

UNLISTED = -1
_OWN_ACTIONS = frozenset((*get_args(BoardAction), *get_args(PartyAction)))


class _Step(Data, tag=True, array_like=True):
    """Written as a list, since a run has a thousand or two and is saved after each."""


class Chose(_Step):
    choice: Choose


class Acted(_Step):
    seat: Seat
    action: BoardAction | PartyAction


class Picked(_Step):
    """An action of a code mod's own, which need not be JSON, as its place among the legal ones."""

    seat: Seat
    place: int


class LeftBattle(_Step):
    state_hash: str
    """So that a replay which has gone astray is caught at the battle, and not only at the end."""


class ChangedCore(_Step):
    core: str


Step = Chose | Acted | Picked | LeftBattle | ChangedCore


class RunLog(Data):
    id: str = ""
    """Tells this run from every other, also from one of the same seed."""
    options: RunOptions | None = None
    """As at the start. None where the steps lead from no start: a fight off the road, or a save older than logs."""
    steps: list[Step] = msgspec.field(default_factory=list)
    day: str = ""
    """The date whose daily road this is."""


def step_of(battle: Battle, seat: Seat, action: Any) -> Acted | Picked:
    """To be asked before the action is applied."""
    if type(action) in _OWN_ACTIONS:
        return Acted(seat, action)
    legal = list(battle.legal_actions())
    return Picked(seat, legal.index(action) if action in legal else UNLISTED)


def read_log(saved: object) -> RunLog:
    """A damaged log costs the replay, never the run."""
    try:
        return msgspec.convert(saved, RunLog)
    except msgspec.ValidationError:
        return RunLog()
