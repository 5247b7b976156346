"""What the player's files hold. Each carries the version of its format."""

from typing import Literal

from components.base import Data
from game.session import SessionState

Speed = Literal[1, 4, 8]
SPEEDS: tuple[Speed, ...] = (1, 4, 8)


class Versioned(Data, kw_only=True):
    version: int = 1


class Settings(Versioned):
    language: str = "en"
    fullscreen: bool = False
    speed: Speed = 1
    disabled_mods: tuple[str, ...] = ()
    low_effects: bool = False


class Profile(Versioned):
    codex: tuple[str, ...] = ()
    """Every spirit ever gained."""


class RunSave(Versioned):
    session: SessionState
    mods: tuple[str, ...] = ()
    """The mods that were loaded."""
