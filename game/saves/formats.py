"""What the player's files hold. Each carries the version of its format."""

from typing import Annotated, Literal

from msgspec import Meta

from components.base import Data
from components.run import Unlocks
from game.session import SessionState

LOUDEST = 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Speed = Literal[1, 4, 8]
SPEEDS: tuple[Speed, ...] = (1, 4, 8)


class Versioned(Data, kw_only=True):
    version: int = 2
    """Version 1 differs only in what it lacks, and so is read as it is."""


class Settings(Versioned):
    language: str = "en"
    fullscreen: bool = False
    speed: Speed = 1
    disabled_mods: tuple[str, ...] = ()
    low_effects: bool = False
    enabled_code_mods: tuple[str, ...] = ()
    battle_cores: dict[str, str] = {}  # noqa: RUF012 - msgspec makes a new one each time
    """The player's choice of battle system, by collection. The main game's is under the empty name."""
    music_volume: Volume = 7
    effects_volume: Volume = 8


class Profile(Versioned):
    codex: tuple[str, ...] = ()
    """Every spirit ever gained."""
    unlocked: Unlocks = Unlocks()
    fresh: Unlocks = Unlocks()
    """The part of it that the latest run earned, for its result to tell."""
    last_summoner: str = ""
    last_curse: int = 0


class RunSave(Versioned):
    session: SessionState
    mods: tuple[str, ...] = ()
    """The mods that were loaded."""
