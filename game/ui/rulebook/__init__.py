"""The rulebook: illustrated chapters, a glossary, and the controls."""

from game.ui.rulebook.screen import RulebookScreen

__all__ = ["RulebookScreen"]
