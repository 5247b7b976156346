"""What the player has set."""

from typing import Annotated, Literal

from msgspec import Meta

from game.saves.formats import Versioned

LOUDEST = 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Speed = Literal[1, 4, 8]
SPEEDS: tuple[Speed, ...] = (1, 4, 8)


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
