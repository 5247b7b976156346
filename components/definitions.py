"""Content as the loader leaves it: typed, checked and free of spellings."""

from decimal import Decimal
from enum import StrEnum
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from components.base import Data
from components.extensions import Extensions
from components.run import Ending
from components.scenario import ScenarioDef
from components.skills import AnySkill, Deed
from components.terms import Agent, Bonus, Element, ItemType, Rarity, Switches, Text
from components.triggers import Target
from components.tuning import Count, Percent, Positive, Tuning

Words = Annotated[Text, Meta(min_length=1)]
Lines = Annotated[tuple[Words, ...], Meta(min_length=1)]
COINS = "coins"
"""The loot id that stands for money."""


class CardKind(StrEnum):
    SPIRIT = "creature"
    ITEM = "item"
    SPELL = "spell"
    CHARM = "charm"


class Media(Data):
    """A file within a mod."""

    mod: str
    """The path of its folder or zip."""
    member: str


class CardDef(Data):
    id: str
    name: Text
    item_type: ItemType | None = None
    element: Element = Element.NEUTRAL
    rarity: Rarity = Rarity.COMMON
    cost: int = 0
    ap: int = 0
    hp: int = 0
    race: str = ""
    skills: tuple[AnySkill, ...] = ()
    lore: Text = {}  # noqa: RUF012 - msgspec makes a new one for each card
    figure: str = ""
    glyph: str = ""
    collectible: bool = True
    kind: CardKind = CardKind.SPIRIT
    picture: Media | None = None
    sound: Media | None = None
    styles: tuple[str, ...] = ()
    """The kinds of deck that it is made for. No rule reads them."""
    active: str = ""
    """A spirit's action in party fights. With none it gets its element's."""
    is_body: bool = False
    """It stands for an enemy or a king in a fight, and is no card that anyone wrote."""

    @property
    def is_spirit(self) -> bool:
        return self.kind is CardKind.SPIRIT


class ActionDef(Data):
    """What a fighter does in a party fight, or a status to its bearer. The blow, if any, comes first."""

    id: str
    name: Words
    target: Target = Target()
    attack: Decimal = Decimal(0)
    """The share of its ATK with which the fighter strikes each target."""
    deeds: tuple[Deed, ...] = ()
    own_deeds: tuple[Deed, ...] = ()
    """Done to the fighter itself, last."""
    cost: Count = 1
    """Action points."""
    once: bool = False
    """In a fight."""
    flees: bool = False
    icon: str = ""


class StatusDef(Data):
    id: str
    name: Words = {}  # noqa: RUF012
    icon: str = ""
    type: str = "debuff"
    duration: Positive = 1
    actions: tuple[str, ...] = ()
    """Done to its bearer at the start of each of its turns."""
    skills: tuple[AnySkill, ...] = ()
    """Its bearer has them while it lasts."""

    @property
    def is_boon(self) -> bool:
        return self.type.casefold() == "buff"


class GoodsDef(Data):
    """What lies in the inventory and is no card."""

    id: str
    name: Words
    icon: str = ""
    lore: Text = {}  # noqa: RUF012
    price: Count = 0
    """What a merchant pays for it."""
    training: Bonus = Bonus()
    action: str = ""
    """What it does when it is used in a party fight."""


class EncounterKind(StrEnum):
    OPPONENT = "opponent"
    MIDDLE_GENERAL = "middle_general"
    LAST_GENERAL = "last_general"
    OFFICER = "officer"
    WARDEN = "warden"
    PREY = "prey"
    PRACTICE = "practice"


class Cue(StrEnum):
    START = "start"
    ATTACK = "attack"
    HIT = "hit"
    DEFEAT = "defeat"


class LootEntry(Data):
    item_id: str
    min_count: Count = 1
    max_count: Count = 1
    probability: Percent = 100


class EnemyDef(Data):
    id: str
    body: CardDef
    level: Positive = 1
    exp: Count = 0
    loot: tuple[LootEntry, ...] = ()
    actions: tuple[str, ...] = ()
    """What it does, round by round, starting over at the end. With none it attacks."""
    bolts_below: Percent = 0
    """The percent of its HP below which it makes to run."""
    recruit: str | None = None
    """The spirit that joins whoever defeats it."""


class Terrain(Data):
    element: Element
    level: Annotated[int, Meta(ge=1, le=5)] = 1


class OpeningSpirit(Data):
    card: str
    lane: Annotated[int, Meta(ge=-1, le=1)] = 0
    """Counted from the middle lane, so that it fits both boards."""
    rank: Literal["front", "back"] = "front"
    face_down: bool = False


STRONGEST_LEANING = 100
Leaning = Annotated[int, Meta(ge=-STRONGEST_LEANING, le=STRONGEST_LEANING)]


class Temperament(Data):
    """How an opponent likes to play on the board. At 0 it does whatever it thinks best."""

    aggression: Leaning = 0
    """For advancing and attacking."""
    guile: Leaning = 0
    """For setting spirits face down: at 100 it always does, and at -100 never."""
    patience: Leaning = 0
    """For raising land."""


class EncounterDef(Data):
    id: str
    kind: EncounterKind
    name: Words
    place: Words
    deck: tuple[str, ...] = ()
    speech: dict[Cue, Lines] = {}  # noqa: RUF012
    core: str = ""
    """With none, the collection's."""
    figure: str = ""
    glyph: str = ""
    backdrop: str = "road"
    depth: tuple[Percent, Percent] = (0, 100)
    """The stretch of road where an opponent is met, in percent of its length."""
    goes_first: bool = False
    start_mana: Count = 0
    income_change: Annotated[int, Meta(ge=-100, le=100)] = 0
    opening: tuple[OpeningSpirit, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    rules: Switches = Switches()
    skills: tuple[AnySkill, ...] = ()
    """Its king's own."""
    loot: tuple[LootEntry, ...] = ()
    spirit: str | None = None
    """What prey leaves behind."""
    enemies: tuple[str, ...] = ()
    """Who is fought, the chief first. With none, the enemy is the opponent, at this level and exp."""
    level: Positive = 1
    exp: Count = 10
    candles: Annotated[int, Meta(ge=0, le=10)] = 0
    """Its king's. With 0, as many as any king has."""
    darkness: tuple[Percent, Percent] = (0, 100)
    """How dark the summoner is who meets this officer or warden."""
    agent: Agent = "novice"
    """How well it plays."""
    temperament: Temperament = Temperament()


class Gate(StrEnum):
    MIDDLE = "middle_gate"
    LAST = "last_gate"


class Feat(Data):
    """Something done in one run. All that it gives must hold at once; a figure is the least that will do."""

    reach: Gate | None = None
    ending: tuple[Ending, ...] = ()
    """Any of these. With none, the run need not be over."""
    darkness: Percent = 0
    spirits: Count = 0
    """Gathered on the road."""
    curse: Count = 0


class SummonerDef(Data):
    id: str
    name: Words
    figure: str
    deck: tuple[str, ...]
    coins: Count = 0
    ap: Count = 20
    """In party fights, like `active`."""
    active: str = ""
    fights: bool = True
    """If not, the party is of spirits alone, and loses when all have fallen."""
    darkness: Annotated[int, Meta(ge=0, le=99)] = 0
    """On setting out, like `candles_out`."""
    candles_out: Count = 0
    about: Words | None = None
    """Its way to play."""
    unlock: tuple[Feat, ...] = ()
    """Any one of them opens it. With none it is open."""


class RoadCurse(Data):
    """By how much each of these is worse."""

    grave_darkness: Percent = 0
    fewer_graves: Count = 0
    warden_chance: Percent = 0
    hunt_darkness: Percent = 0
    price_rise: Count = 0
    """In percent."""
    police_candles: Count = 0
    fewer_rest_candles: Count = 0
    abyss_sooner: Percent = 0
    ox_sooner: Count = 0
    """In rounds."""


class StartCurse(Data):
    """What the summoner sets out with."""

    darkness: Percent = 0
    candles_out: Count = 0
    cards: tuple[str, ...] = ()


class FoeCurse(Data):
    """What every encounter of these kinds gains."""

    kinds: Annotated[tuple[EncounterKind, ...], Meta(min_length=1)]
    start_mana: Count = 0
    income: Percent = 0
    skills: tuple[AnySkill, ...] = ()
    """Its king's."""
    agent: Agent | None = None


class CurseDef(Data):
    id: str
    level: Annotated[int, Meta(ge=1, le=99)]
    name: Words
    flavour: Words | None = None
    road: RoadCurse = RoadCurse()
    start: StartCurse = StartCurse()
    foes: tuple[FoeCurse, ...] = ()


class TaleAnswer(Data):
    label: Words
    outcome: Words
    darkness: Annotated[int, Meta(ge=-100, le=100)] = 0
    candles: Annotated[int, Meta(ge=-10, le=10)] = 0
    coins: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    card: str | None = None
    flag: str = ""
    """It is set, for later scenarios to ask about."""


class TaleDef(Data):
    id: str
    name: Words
    text: Words
    answers: Annotated[tuple[TaleAnswer, ...], Meta(min_length=1, max_length=4)]
    backdrop: str = "tale"


class Story(Data):
    """Plain pages, each list in place of the scenario of its name."""

    introduction: Lines | None = None
    victory: Lines | None = None
    defeat: Lines | None = None
    fallen: Lines | None = None


class CollectionDef(Data):
    """A mod that is a game of its own."""

    id: str
    name: Text
    scenario: str
    summoner: str
    core: str = ""


class Catalog(Data):
    """Everything that is loaded."""

    cards: dict[str, CardDef]
    keywords: dict[str, AnySkill]
    encounters: dict[str, EncounterDef]
    summoners: dict[str, SummonerDef]
    tales: dict[str, TaleDef]
    story: Story
    tuning: Tuning
    texts: dict[str, dict[str, str]]
    """The translation table: language, then key."""
    mods: tuple[str, ...] = ()
    """The ids of the loaded mods, in load order."""
    renames: dict[str, str] = {}  # noqa: RUF012
    """From each id that an entry once had to the one that it has now."""
    actions: dict[str, ActionDef] = {}  # noqa: RUF012
    statuses: dict[str, StatusDef] = {}  # noqa: RUF012
    goods: dict[str, GoodsDef] = {}  # noqa: RUF012
    enemies: dict[str, EnemyDef] = {}  # noqa: RUF012
    scenarios: dict[str, ScenarioDef] = {}  # noqa: RUF012
    collection: CollectionDef | None = None
    """None for the main game."""
    extensions: Extensions = msgspec.field(default_factory=Extensions)
    curses: dict[str, CurseDef] = {}  # noqa: RUF012
    uncursed: "Catalog | None" = None
    """Of a catalog that curses have changed: the one that it was made from."""

    def has_entry(self, entry: str) -> bool:
        """Of any kind whose ids a save may hold."""
        tables = (self.cards, self.encounters, self.summoners, self.tales, self.scenarios, self.curses)
        return any(entry in table for table in (*tables, self.actions, self.statuses, self.goods, self.enemies))
