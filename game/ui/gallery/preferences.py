"""The settings, and what serves the keyboard and the controller."""

from game.ui.gallery.studio import SETTLED, Studio
from game.ui.input.intents import Device, Intent
from game.ui.screens.rebinding import Slot
from game.ui.screens.settings import SettingsScreen
from game.ui.screens.text_entry import TextEntry
from game.ui.screens.unplugged import Unplugged


def typing(studio: Studio) -> None:
    tr = studio.app.tr
    studio.wait(SETTLED)
    studio.open(TextEntry(studio.app, tr("menu.custom"), print, about=tr("custom.standard")))
    for key in "moth":
        studio.press(("key", key))
    studio.shoot("text_entry")


def controls(studio: Studio) -> None:
    app = studio.app
    studio.wait(SETTLED)
    studio.open(SettingsScreen(app))
    studio.press("controls")
    studio.shoot("rebinding")
    studio.press(Slot(Intent.END_TURN, Device.KEYBOARD, 0))
    studio.shoot("rebinding_waits")
    studio.leave()
    studio.open(Unplugged(app))
    studio.shoot("controller_unplugged")
