"""How a temperament colours an agent's choices. It is the same for every agent that weighs them."""

from components import board_actions as do
from components.board_actions import BoardAction
from components.definitions import STRONGEST_LEANING, Temperament
from components.terms import Seat
from systems.board.geometry import depth

# What the strongest leaning adds to an action, in the points of `appraisal.py`.
ATTACK_POINTS, ADVANCE_POINTS, CONCEALMENT_POINTS, RAISE_POINTS = 12, 10, 16, 14


def liking(temperament: Temperament, seat: Seat, action: BoardAction) -> float:
    points = 0
    match action:
        case do.AttackSpirit():
            points = temperament.aggression * ATTACK_POINTS
        case do.Move(tile, to):
            points = temperament.aggression * ADVANCE_POINTS * (depth(to, seat) - depth(tile, seat))
        case do.SetFaceDown():
            points = temperament.guile * CONCEALMENT_POINTS
        case do.Raise():
            points = temperament.patience * RAISE_POINTS
    return points / STRONGEST_LEANING


def shuns(temperament: Temperament, action: BoardAction) -> bool:
    """At either end of its scale, guile is a habit that nothing breaks."""
    if isinstance(action, do.Summon):
        return temperament.guile == STRONGEST_LEANING
    return isinstance(action, do.SetFaceDown) and temperament.guile == -STRONGEST_LEANING
