"""The Book of Spirits: every card and every foe, with its picture and what is told of it."""

from game.ui.screens.codex.screen import CodexScreen

__all__ = ["CodexScreen"]
