"""Setting out on a new run, which asks first if that would lose the saved one."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from components.run import RunOptions
from game.ui.screens.choosing import ChoosingScreen, has_choice
from game.ui.screens.dialog import Confirmation

if TYPE_CHECKING:
    from game.ui.app import App


def choose_and_set_out(app: App, seed: int | None = None) -> None:
    def begin(options: RunOptions) -> None:
        set_out(app, options if seed is None else replace(options, seed=seed))

    if has_choice(app):
        app.open(ChoosingScreen(app, begin))
    else:
        begin(app.new_options())


def set_out(app: App, options: RunOptions, day: str = "") -> None:
    session, trouble = app.session, app.keeper.unreadable_runs.get("")
    begin = partial(app.begin_run, options, day)
    if (session and not session.ending) or (trouble and trouble.missing):
        app.open(Confirmation(app, "abandon" if session else "set_aside", begin))
    else:
        begin()
