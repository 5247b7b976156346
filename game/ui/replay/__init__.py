"""Watching a replay: the run's own screens, fed from the file and out of the player's reach."""

from game.ui.replay.screen import ReplayScreen

__all__ = ["ReplayScreen"]
