"""Puts the player's settings into force."""

from game.saves.settings import LOUDEST, Settings
from game.ui import theme
from game.ui.input.bindings import bind
from game.ui.sounds import Sounds


def adopt(settings: Settings, sounds: Sounds) -> None:
    """Those that concern the window and its painter are read there, each frame."""
    sounds.set_volumes(settings.music_volume / LOUDEST, settings.effects_volume / LOUDEST)
    theme.set_text_size(settings.text_size)
    bind(settings.keys, settings.buttons)
