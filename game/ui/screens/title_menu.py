"""What the title's groups hold. An entry's words are under `menu.<id>` and `menu.<id>.about`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.seeds import today
from game.ui.duel import DuelTermsScreen
from game.ui.rulebook import RulebookScreen
from game.ui.screens.beginning import choose_and_set_out, set_out
from game.ui.screens.codex import CodexScreen
from game.ui.screens.custom import CustomRunScreen
from game.ui.screens.history import HistoryScreen
from game.ui.screens.seeds import DailyScreen, ask_for_seed
from game.ui.tutorial.course import begin_tutorial

if TYPE_CHECKING:
    from game.ui.app import App


class Entry(NamedTuple):
    id: str
    figure: str
    """Who stands for it."""
    enter: Callable[[App], object]


GROUPS: dict[str, tuple[Entry, ...]] = {
    "nights": (
        Entry("daily", "courier", lambda app: app.open(DailyScreen(app, today()))),
        Entry("seed", "rice_planter", lambda app: ask_for_seed(app, partial(choose_and_set_out, app))),
        Entry("custom", "doll_maker", lambda app: app.open(CustomRunScreen(app, partial(set_out, app)))),
        Entry("duel", "headsman", lambda app: app.open(DuelTermsScreen(app))),
    ),
    "learn": (
        Entry("tutorial", "sparring_monk", begin_tutorial),
        Entry("help", "magistrate", lambda app: app.open(RulebookScreen(app))),
    ),
    "records": (
        Entry("codex", "yurei", lambda app: app.open(CodexScreen(app))),
        Entry("history", "lute_player", lambda app: app.open(HistoryScreen(app))),
    ),
}  # fmt: skip
