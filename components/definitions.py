"""Content as the loader leaves it: typed, checked and free of spellings."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta

from components.base import Data
from components.skills import AnySkill
from components.terms import Element, ItemType, Rarity, Switches, Text
from components.tuning import Count, Percent, Tuning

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

    @property
    def is_spirit(self) -> bool:
        return self.kind is CardKind.SPIRIT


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


class Terrain(Data):
    element: Element
    level: Annotated[int, Meta(ge=1, le=5)] = 1


class OpeningSpirit(Data):
    card: str
    lane: Annotated[int, Meta(ge=-1, le=1)] = 0
    """Counted from the middle lane, so that it fits both boards."""
    rank: Literal["front", "back"] = "front"
    face_down: bool = False


class EncounterDef(Data):
    id: str
    kind: EncounterKind
    name: Words
    place: Words
    deck: tuple[str, ...]
    speech: dict[Cue, Lines]
    core: str = "board"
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


class SummonerDef(Data):
    id: str
    name: Words
    figure: str
    deck: tuple[str, ...]
    coins: Count = 0


class TaleAnswer(Data):
    label: Words
    outcome: Words
    darkness: Annotated[int, Meta(ge=-100, le=100)] = 0
    candles: Annotated[int, Meta(ge=-10, le=10)] = 0
    coins: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    card: str | None = None


class TaleDef(Data):
    id: str
    name: Words
    text: Words
    answers: Annotated[tuple[TaleAnswer, ...], Meta(min_length=1, max_length=4)]


class Story(Data):
    introduction: Lines
    victory: Lines
    defeat: Lines
    fallen: Lines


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
