"""What can be done in a party fight, what happens in one, and the fight as the player sees it."""

from enum import StrEnum

from components.base import Data, Event, Tagged
from components.battle import BattleResult
from components.definitions import CardDef
from components.refusals import Refusal
from components.skills import Enchant
from components.terms import CardCopy, Seat
from components.triggers import Afflict


class Means(StrEnum):
    ACTION = "action"
    CARD = "card"
    GOODS = "goods"
    FLEE = "flee"


class Order(Tagged):
    member: int
    means: Means
    what: str = ""
    """The id of the action, the card or the goods."""
    target: int | None = None


class EndRound(Tagged):
    pass


class GiveUp(Tagged):
    pass


class FoeActs(Tagged):
    """The next enemy does what it has shown."""


PartyAction = Order | EndRound | GiveUp | FoeActs


class Acted(Event):
    member: int
    means: Means
    what: str


class TurnLost(Event):
    member: int


class FleeRolled(Event):
    member: int
    escaped: bool


class Prospect(Data):
    """How an order would fall out if every roll failed."""

    hp: dict[int, int]
    """By place, for those whose HP would change."""
    spared: int = 0
    """How much less HP the party would then lose in the enemies' turn."""
    steps: tuple[Event, ...] = ()
    left_to_chance: bool = False
    """Whether something was picked at random, so that this is only one way it could go."""


class Choice(Data):
    """One thing that a member could be told to do."""

    means: Means
    what: str
    cost: int
    count: int
    refusal: Refusal | None
    orders: tuple[Order, ...]
    """One for each target, or one alone if it needs none. None if it is refused."""


class Threat(Data):
    """What an enemy would do if the party's turn ended now. One that would lose its turn has no action."""

    action: str | None
    targets: tuple[int, ...] = ()
    damage: int = 0
    """Past shields, to all its targets together, whether or not they have that much HP."""


class FighterView(Data):
    place: int
    seat: Seat
    card: CardDef
    level: int
    atk: int
    hp: int
    most_hp: int
    shield: int
    standing: bool
    sovereign: bool
    quarry: bool
    nerve: int
    """With less HP than this it makes to run. 0 if it never does."""
    points: int
    stunned: bool
    statuses: tuple[Afflict, ...]
    enchantments: tuple[Enchant, ...]
    held: CardCopy | None
    choices: tuple[Choice, ...]
    threat: Threat | None
    doom: int
    """The HP that it would lose if the party's turn ended now."""


class PartyView(Data):
    seat: Seat
    """Whose turn it is."""
    round: int
    last_round: int
    points: int
    flee_chance: int
    fighters: dict[int, FighterView]
    result: BattleResult | None
    unused: tuple[CardCopy, ...] = ()
    """The deck's items and spells that can still be played."""
