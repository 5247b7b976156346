"""The settings, and what serves the keyboard and the controller."""

from game.ui.gallery.studio import SETTLED, Studio
from game.ui.screens.text_entry import TextEntry


def typing(studio: Studio) -> None:
    tr = studio.app.tr
    studio.wait(SETTLED)
    studio.open(TextEntry(studio.app, tr("menu.custom"), print, about=tr("custom.standard")))
    for key in "moth":
        studio.press(("key", key))
    studio.shoot("text_entry")
