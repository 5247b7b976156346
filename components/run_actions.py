"""What the summoner can do on the road, and the run as the player sees it."""

from enum import StrEnum

from components.base import Data, Tagged
from components.battle import Hero
from components.cards import Candles
from components.refusals import Refusal
from components.run import AnyScene, Change, Node, Notice, Quest, RunOptions
from components.terms import CardCopy, Text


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
    ENLIST = "enlist"
    UNPACK = "unpack"
    SELL = "sell"
    TEMPER = "temper"


class Choose(Tagged):
    verb: Verb
    index: int = 0
    """Which node, grave, creature, ware, answer, card or entry of the inventory."""
    other: int = 0
    """The card that a fusing takes in, or that a material trains."""


class Option(Data):
    action: Choose
    change: Change = Change()
    chance: int = 100
    """The percent chance of `change`; `otherwise` happens if the roll fails."""
    otherwise: Change | None = None
    refusal: Refusal | None = None
    victory_darkness: int = 0
    """What winning its fight would add to the prize, from the abyss and from charms."""
    fatal: bool = False
    """Whether it can bring darkness to 100."""
    at_the_brink: bool = False
    """Whether it can bring darkness so near 100 that the next victory would fill it."""
    gives_up: bool = False
    """Whether it can end the run, unwon, in another way."""

    @property
    def ways(self) -> tuple[Change, ...]:
        """A gamble has two."""
        return (self.change, self.otherwise) if self.otherwise else (self.change,)


class Passage(Data):
    """What a scenario shows."""

    words: Text
    speaker: Text | None
    answers: dict[int, Text]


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
    inventory: tuple[tuple[str, int], ...] = ()
    pack: tuple[Option, ...] = ()
    """What can be done with the inventory here."""
    hero: Hero = Hero()
    journal: tuple[Quest, ...] = ()
    notices: tuple[Notice, ...] = ()
    passage: Passage | None = None
