"""Components of a run."""

from __future__ import annotations

from enum import StrEnum
from typing import Literal

from components.base import Component, Data, Tagged
from components.battle import BattleOrder, BattleResult
from components.terms import Agent, Bonus, CardCopy, Switches, Text

MAX_DARKNESS = 100
FLOOR_RANGE = range(8, 13)
UNNAMED_FIGHT = "*"
"""Stands for the encounter of a fight against bare enemies."""


class NodeKind(StrEnum):
    BATTLE = "battle"
    GENERAL = "general"
    GRAVEYARD = "graveyard"
    HUNT = "hunt"
    POLICE = "police"
    REST = "rest"
    MERCHANT = "merchant"
    TALE = "tale"


class Ending(StrEnum):
    VICTORY = "victory"
    DEFEAT = "defeat"
    FALLEN = "fallen"


class Node(Data):
    floor: int
    """From 1."""
    kind: NodeKind
    next: tuple[int, ...]
    encounter: str | None = None


class Change(Data):
    """What a choice does. The same value is shown before the player commits and carried out after."""

    darkness: int = 0
    candles: int = 0
    coins: int = 0
    gain: tuple[CardCopy, ...] = ()
    confiscate: int = 0
    release: int | None = None
    train: int | None = None
    fuse: tuple[int, int] | None = None
    """The places of the spirit that changes and of the one that it takes in."""
    fight: str | None = None
    """An encounter. The rest of the change comes first, and `prize` after a victory."""
    prize: Change | None = None
    stow: tuple[tuple[str, int], ...] = ()
    """Goods or cards into the inventory, or with a count below 0 out of it."""
    train_by: Bonus | None = None
    """In place of a rest's training."""
    mend: bool = False
    """Every wound closes."""
    quarry: CardCopy | None = None
    """Only shown: the spirit that recruiting will bring after the kill."""


class Report(Data):
    """What a change came to."""

    darkness: int = 0
    candles: int = 0
    coins: int = 0
    gained: tuple[CardCopy, ...] = ()
    lost: tuple[CardCopy, ...] = ()
    trained: tuple[CardCopy, ...] = ()
    fused: tuple[CardCopy, ...] = ()
    stowed: tuple[tuple[str, int], ...] = ()


class Bookmark(Data):
    """A place in a scenario. It counts from a label, so that lines added elsewhere leave it where it was."""

    scenario: str
    label: str = ""
    offset: int = 0


class BattlePlan(Data):
    encounter: str = ""
    enemies: tuple[str, ...] = ()
    core: str = ""
    scene: str = ""
    """The label or scenario to which a victory leads."""
    win_flag: str = ""
    quest: str = ""
    tag: str = ""


class Gain(Data):
    """One survivor's experience. With no card it is the summoner's."""

    card: CardCopy | None
    share: int
    exp: int
    level: int
    levels_gained: int


class Unlocks(Data):
    """What play has opened for later runs."""

    summoners: tuple[str, ...] = ()
    curse: int = 0
    """The highest level."""


# Scenes: where the summoner stands and what is on offer there


class Prologue(Tagged):
    """The introduction is still to be told."""


class Crossroads(Tagged):
    pass


class Graveyard(Tagged):
    graves: tuple[CardCopy, ...]
    deeper: CardCopy | None
    warden: str | None


class Hunt(Tagged):
    prey: tuple[str, ...]


class Checkpoint(Tagged):
    officer: str | None


class Shrine(Tagged):
    pass


class Ware(Data):
    card: CardCopy
    price: int


class Stall(Tagged):
    wares: tuple[Ware, ...]
    released: bool = False
    fused: CardCopy | None = None
    """What the last fusing here came to."""


class Tale(Tagged):
    """It is still to be told."""

    id: str


class Telling(Tagged):
    """A scenario waits for the player."""

    at: Bookmark
    title: Text = {}  # noqa: RUF012 - msgspec makes a new one each time
    backdrop: str = ""
    music: str = ""
    figure: str = ""
    report: Report = Report()
    """What has changed since the last page."""
    plan: BattlePlan | None = None
    escaped: bool = False
    """From its last battle."""
    then: Ending | None = None
    """What its end leads to, if not the road."""
    closing: bool = False
    """Whether it tells that ending."""


class Fight(Tagged):
    order: BattleOrder
    prize: Change = Change()
    then: Telling | None = None
    """The scenario that goes on afterwards."""


class Muster(Tagged):
    """The party is being chosen."""

    fight: Fight


class Spoils(Tagged):
    """After any fight."""

    encounter: str
    report: Report
    loot: tuple[CardCopy, ...]
    """Each may be taken."""
    choice: tuple[CardCopy, ...]
    """One may be taken."""
    result: BattleResult = BattleResult.VICTORY
    gains: tuple[Gain, ...] = ()
    enemies: tuple[str, ...] = ()
    backdrop: str = ""
    then: Telling | None = None


class Aftermath(Tagged):
    kind: NodeKind
    outcome: str
    """A key of the translation table under `outcome.`, or the number of a tale's answer."""
    report: Report
    tale: str | None = None


class Epilogue(Tagged):
    ending: Ending
    told: bool = False


AnyScene = (
    Prologue
    | Crossroads
    | Graveyard
    | Hunt
    | Checkpoint
    | Shrine
    | Stall
    | Tale
    | Telling
    | Muster
    | Fight
    | Spoils
    | Aftermath
    | Epilogue
)


# The table


class RunOptions(Component):
    seed: int
    summoner: str
    floors: int
    switches: Switches = Switches()
    core: str = ""
    """For the fights that name none. With none here either, the first that is installed."""
    curse: int = 0
    """The level. Every curse up to it holds."""
    opponent: Agent | None = None
    """Who plays every opponent. With none, each is played by the agent that its encounter names."""


class Road(Component):
    nodes: tuple[Node, ...]


class Trail(Component):
    """The nodes walked so far."""

    nodes: tuple[int, ...] = ()


class Scene(Component):
    now: AnyScene


class TalesTold(Component):
    ids: tuple[str, ...] = ()


class Flags(Component):
    values: dict[str, int] = {}  # noqa: RUF012


class Quest(Data):
    id: str
    tags: tuple[str, ...] = ()
    done: bool = False


class Journal(Component):
    quests: tuple[Quest, ...] = ()


class Notice(Data):
    kind: Literal["journal", "journal_done", "stopped"]
    about: str


class Notices(Component):
    """What the last choice brought to the player's attention."""

    items: tuple[Notice, ...] = ()


# The summoner, who has Candles and Hero too


class Darkness(Component):
    value: int = 0


class Purse(Component):
    coins: int


class Collection(Component):
    cards: tuple[CardCopy, ...]


class Charms(Component):
    ids: tuple[str, ...] = ()


class Gathered(Component):
    """Every spirit gained on the road, kept or not."""

    ids: tuple[str, ...] = ()


class Inventory(Component):
    """Goods, and cards that are not in the deck."""

    counts: dict[str, int] = {}  # noqa: RUF012


class LastParty(Component):
    ids: tuple[str, ...] = ()
