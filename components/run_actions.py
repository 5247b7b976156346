"""What the summoner can do on the road, and the run as the player sees it."""

from enum import StrEnum

from components.base import Data, Tagged
from components.cards import Candles
from components.refusals import Refusal
from components.run import AnyScene, Change, Node, RunOptions
from components.terms import CardCopy


class Verb(StrEnum):
    PROCEED = "proceed"
    TRAVEL = "travel"
    DIG = "dig"
    DIG_DEEPER = "dig_deeper"
    HUNT = "hunt"
    SUBMIT = "submit"
    FLEE = "flee"
    FIGHT = "fight"
    RELIGHT = "relight"
    TRAIN = "train"
    BUY = "buy"
    RELEASE = "release"
    FUSE = "fuse"
    ANSWER = "answer"
    TAKE = "take"
    PICK = "pick"
    LEAVE = "leave"


class Choose(Tagged):
    verb: Verb
    index: int = 0
    """Which node, grave, creature, ware, answer or card."""
    other: int = 0
    """The card that a fusing takes in."""


class Option(Data):
    action: Choose
    change: Change = Change()
    chance: int = 100
    """The percent chance of `change`; `otherwise` happens if the roll fails."""
    otherwise: Change | None = None
    refusal: Refusal | None = None
    fatal: bool = False
    """Whether it can bring darkness to 100."""


class RunView(Data):
    options: RunOptions
    nodes: tuple[Node, ...]
    trail: tuple[int, ...]
    floor: int
    scene: AnyScene
    choices: tuple[Option, ...]
    candles: Candles
    darkness: int
    coins: int
    deck: tuple[CardCopy, ...]
    gathered: tuple[str, ...]
    charms: tuple[str, ...] = ()
