"""The parts of a triggered skill: when it fires, whom it picks and what it does."""

from enum import StrEnum

from components.base import Data, Tagged
from components.extensions import Parameters
from components.terms import ALL_ELEMENTS, Element, Elements


class Trigger(StrEnum):
    APPEAR = "on_appear"
    REVEAL = "on_reveal"
    FALL = "on_fall"
    ATTACKED_FACE_DOWN = "on_attacked_face_down"
    CLASH_START = "on_clash_start"
    HIT = "on_hit"
    VICTORY = "on_victory"
    AFTER_CLASH = "after_clash"
    KING_HIT = "on_king_hit"
    KING_HURT = "on_king_hurt"
    ALLY_APPEAR = "on_ally_appear"
    ALLY_FALL = "on_ally_fall"
    ALLY_VICTORY = "on_ally_victory"
    ENEMY_FALL = "on_enemy_fall"
    AMBUSH = "on_ambush"
    DEFLECT = "on_deflect"
    RAISE = "on_raise"
    OPENING = "on_opening"
    TURN_START = "on_turn_start"
    TURN_END = "on_turn_end"
    SPELL = "on_spell"
    BATTLE_WON = "on_battle_won"
    CAST = "on_cast"


class Scope(StrEnum):
    SELF = "self"
    OPPONENT = "opponent"
    SUBJECT = "subject"
    ALLIES = "allies"
    OWN_SIDE = "own_side"
    ENEMIES = "enemies"
    EVERYONE = "everyone"
    ADJACENT_ALLIES = "adjacent_allies"
    ADJACENT_ENEMIES = "adjacent_enemies"
    OWN_KING = "own_king"
    ENEMY_KING = "enemy_king"


KING_SCOPES = (Scope.OWN_KING, Scope.ENEMY_KING)


class Pick(StrEnum):
    ALL = "all"
    STRONGEST = "strongest"
    WEAKEST = "weakest"
    RANDOM = "random"
    CHOSEN = "chosen"


class Target(Data):
    scope: Scope = Scope.SELF
    pick: Pick = Pick.ALL
    elements: Elements = ALL_ELEMENTS
    face_down: bool = False


class Damage(Tagged):
    """HP from a spirit, or candles from a king."""

    amount: int


class Heal(Tagged):
    """HP to a spirit, or candles to a king."""

    amount: int


class Destroy(Tagged):
    pass


class TurnFaceDown(Tagged):
    pass


class TurnFaceUp(Tagged):
    pass


class Push(Tagged):
    tiles: int = 1
    """Towards its owner's back rank. Below 0, towards the enemy's."""


class ReturnToHand(Tagged):
    pass


class Rouse(Tagged):
    pass


class Draw(Tagged):
    amount: int


class ChangeMana(Tagged):
    amount: int


class ChangeLand(Tagged):
    element: Element | None = None
    levels: int = 0
    to_own: bool = False
    """To the element of the spirit that stands on it."""


class Pile(StrEnum):
    HAND = "hand"
    DECK = "deck"
    DISCARDS = "discards"


class Call(Tagged):
    """The costliest spirits of a pile come onto the board, unpaid."""

    pile: Pile
    amount: int = 1
    race: str = ""


class ChangeDarkness(Tagged):
    amount: int


class GainCoins(Tagged):
    amount: int


class Revive(Tagged):
    card: str


class Transform(Tagged):
    card: str | None
    """None for a spirit at random."""
    for_one_clash: bool = False


class Afflict(Tagged):
    status: str
    turns: int | None = None
    """None for the status's own duration."""


class Cleanse(Tagged):
    pass


class SkipTurn(Tagged):
    pass


class ModDeed(Tagged):
    """An action of a kind that a code mod added."""

    kind: str
    parameters: Parameters = ()


Displacement = TurnFaceDown | Push | ReturnToHand | Rouse
"""These would break up a clash, so on a fighter they wait until it is over."""

SideDeed = Draw | Call | ChangeMana | ChangeDarkness | GainCoins
"""These go to the target's owner, once a firing however many targets it owns."""

SimpleDeed = (
    Displacement
    | Damage
    | Heal
    | Destroy
    | TurnFaceUp
    | Draw
    | Call
    | ChangeMana
    | ChangeLand
    | ChangeDarkness
    | GainCoins
    | Revive
    | Transform
    | Afflict
    | Cleanse
    | SkipTurn
    | ModDeed
)
