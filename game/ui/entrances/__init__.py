"""Short set pieces on arriving at a graveyard, at the police and before a general."""

from __future__ import annotations

from typing import TYPE_CHECKING

from components.run import AnyScene, Node
from game.ui.entrances.billing import billing_for
from game.ui.entrances.screen import EntranceScreen
from game.ui.entrances.script import read_script

if TYPE_CHECKING:
    from game.ui.app import App

__all__ = ["EntranceScreen", "open_entrance"]


def open_entrance(app: App, node: Node, scene: AnyScene) -> None:
    """Over the screen that has just been shown, so that it is no part of the run and resuming does not replay it."""
    if (billing := billing_for(app.tr, app.catalog, node, scene)) and (script := read_script(*billing.scripts)):
        app.open(EntranceScreen(app, script, billing))
