"""Victory, Defeat or Escaped, after a fight in any core."""

from game.ui.screens.outcome.screen import OutcomeScreen

__all__ = ["OutcomeScreen"]
