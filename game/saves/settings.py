"""What the player has set."""

from typing import Annotated, Literal

from msgspec import Meta, field

from game.saves.formats import Versioned
from game.saves.system_language import system_language

LOUDEST = 10
Volume = Annotated[int, Meta(ge=0, le=LOUDEST)]
Speed = Literal[1, 4, 8]
SPEEDS: tuple[Speed, ...] = (1, 4, 8)
TextSize = Literal[100, 115, 130]
TEXT_SIZES: tuple[TextSize, ...] = (100, 115, 130)


class Settings(Versioned):
    language: str = field(default_factory=system_language)
    fullscreen: bool = False
    speed: Speed = 1
    disabled_mods: tuple[str, ...] = ()
    low_effects: bool = False
    enabled_code_mods: tuple[str, ...] = ()
    battle_cores: dict[str, str] = {}  # noqa: RUF012 - msgspec makes a new one each time
    """The player's choice of battle system, by collection. The main game's is under the empty name."""
    music_volume: Volume = 7
    effects_volume: Volume = 8
    text_size: TextSize = 100
    """In per cent, of ordinary text."""
    shake: bool = True
    flash: bool = True
    red_tint: bool = True
    rumble: bool = True
    threats: bool = True
    """Whether the board marks what the enemy could take next turn."""
    keys: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    buttons: dict[str, tuple[str, ...]] = {}  # noqa: RUF012
    """By intent, for those that the player has rebound."""
