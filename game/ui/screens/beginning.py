"""Setting out on a new run, which asks first if that would lose the saved one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.run import RunOptions
from game.ui.screens.choosing import ChoosingScreen, has_choice
from game.ui.screens.dialog import Confirmation

if TYPE_CHECKING:
    from game.ui.app import App


def choose_and_set_out(app: App) -> None:
    if has_choice(app):
        app.open(ChoosingScreen(app, partial(set_out, app)))
    else:
        set_out(app, app.new_options())


def set_out(app: App, options: RunOptions) -> None:
    session, trouble = app.session, app.keeper.unreadable_runs.get("")
    begin = partial(app.begin_run, options)
    if (session and not session.ending) or (trouble and trouble.missing):
        app.open(Confirmation(app, "abandon", begin))
    else:
        begin()
