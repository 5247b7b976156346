"""Choosing who walks the night, and under which curse."""

from game.ui.screens.choosing.screen import ChoosingScreen, has_choice

__all__ = ["ChoosingScreen", "has_choice"]
