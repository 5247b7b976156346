"""The story so far of a board battle, played again from the run's log."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from components.base import Event
from components.board_actions import BoardAction
from components.board_view import BoardView
from components.terms import Seat
from game.battle.board_core import BoardCore
from game.replays.log import Acted, ChangedCore
from game.session import Session
from systems.system import RefusedError


class Chapter(NamedTuple):
    """One action, as a seat saw it."""

    before: BoardView
    events: Sequence[Event]


def recall(session: Session, seat: Seat) -> list[Chapter]:
    """Empty unless the log leads to the battle as it stands."""
    assert session.battle
    in_battle = takewhile(lambda step: isinstance(step, Acted | ChangedCore), reversed(session.log.steps))
    if not (steps := [step for step in in_battle if isinstance(step, Acted)]):
        return []
    battle, chapters = BoardCore().start(session.catalog, session.order), []
    for step in reversed(steps):
        if not isinstance(step.action, BoardAction):
            return []
        before = battle.view(seat)
        try:
            chapters.append(Chapter(before, battle.apply_for_both(step.seat, step.action)[seat]))
        except RefusedError:
            return []
    return chapters if battle.view(seat) == session.battle.view(seat) else []
