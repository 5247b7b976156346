"""Components of a run."""

from __future__ import annotations

from enum import StrEnum

from components.base import Component, Data, Tagged
from components.battle import BattleOrder
from components.terms import CardCopy, Switches

MAX_DARKNESS = 100
FLOOR_RANGE = range(8, 13)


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


class Report(Data):
    """What a change came to."""

    darkness: int = 0
    candles: int = 0
    coins: int = 0
    gained: tuple[CardCopy, ...] = ()
    lost: tuple[CardCopy, ...] = ()
    trained: tuple[CardCopy, ...] = ()
    fused: tuple[CardCopy, ...] = ()


# Scenes: where the summoner stands and what is on offer there


class Prologue(Tagged):
    pass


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
    id: str


class Fight(Tagged):
    order: BattleOrder
    prize: Change = Change()


class Spoils(Tagged):
    encounter: str
    report: Report
    loot: tuple[CardCopy, ...]
    """Each may be taken."""
    choice: tuple[CardCopy, ...]
    """One may be taken."""


class Aftermath(Tagged):
    kind: NodeKind
    outcome: str
    """A key of the translation table under `outcome.`, or the number of a tale's answer."""
    report: Report
    tale: str | None = None


class Epilogue(Tagged):
    ending: Ending


AnyScene = (
    Prologue
    | Crossroads
    | Graveyard
    | Hunt
    | Checkpoint
    | Shrine
    | Stall
    | Tale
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


class Road(Component):
    nodes: tuple[Node, ...]


class Trail(Component):
    """The nodes walked so far."""

    nodes: tuple[int, ...] = ()


class Scene(Component):
    now: AnyScene


class TalesTold(Component):
    ids: tuple[str, ...] = ()


# The summoner, who has Candles too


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
