"""The lesson as it is written."""

from enum import StrEnum

import msgspec

from components.base import Data, Tagged
from components.board import Land
from components.board_actions import BoardAction
from components.definitions import Catalog, EncounterDef, SummonerDef, Words
from components.terms import Tile
from game.mods.files import refusal
from game.mods.loader import BASE_GAME, lay_mods
from game.mods.manifest import TUTORIAL, open_mod

_SCRIPT = "lesson.json"


class Subject(StrEnum):
    OUR_KING = "our_king"
    THEIR_KING = "their_king"
    DARKNESS = "darkness"


class Step(Data):
    title: Words
    say: Words
    do: BoardAction | None = None
    """With none, the step is only read."""
    answer: tuple[BoardAction, ...] = ()
    """What the teacher does next, before ending the turn. The teacher plays no item."""
    about: Subject | None = None


class Holdings(Data):
    candles: int
    mana: int = 0
    """Before the first turn's income."""
    hand: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    """In the order in which it is drawn."""
    spirits: dict[Tile, str] = {}  # noqa: RUF012 - msgspec makes a new one each time


class Bout(Tagged):
    """A board battle, in which the pupil moves first."""

    lands: dict[Tile, Land]
    sides: tuple[Holdings, Holdings]
    steps: tuple[Step, ...]
    darkness: int = 0


class Grave(Tagged):
    card: str
    darkness: int
    rise: int
    steps: tuple[Step]


class Script(Data):
    pupil: SummonerDef
    teacher: EncounterDef
    chapters: tuple[Bout | Grave, ...]


def load_tutorial(base: Catalog) -> tuple[Catalog, Script]:
    """The rest of its folder is a mod, laid over the base game alone. Raises `ContentError` if that is damaged."""
    mod = open_mod(BASE_GAME / TUTORIAL)
    mod.errors.raise_any()
    if (lesson := mod.documents.pop(_SCRIPT, None)) is None:
        raise refusal(BASE_GAME / TUTORIAL / _SCRIPT, "is missing")
    try:
        script = msgspec.convert(lesson.value, Script, str_keys=True)
    except msgspec.ValidationError as error:
        raise refusal(BASE_GAME / TUTORIAL / _SCRIPT, str(error)) from None
    catalog = lay_mods(base, [mod]).catalog
    mod.errors.raise_any()
    return catalog, script
