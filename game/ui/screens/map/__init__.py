"""The road as a picture scroll, on which the player chooses the next place."""

from game.ui.screens.map.screen import MapScreen

__all__ = ["MapScreen"]
