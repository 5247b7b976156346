"""What the title's groups hold. An entry's words are under `menu.<id>` and `menu.<id>.about`, its figure in
`assets/casting.json`.
"""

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
    enter: Callable[[App], object]


GROUPS: dict[str, tuple[Entry, ...]] = {
    "nights": (
        Entry("daily", lambda app: app.open(DailyScreen(app, today()))),
        Entry("seed", lambda app: ask_for_seed(app, partial(choose_and_set_out, app))),
        Entry("custom", lambda app: app.open(CustomRunScreen(app, partial(set_out, app)))),
        Entry("duel", lambda app: app.open(DuelTermsScreen(app))),
    ),
    "learn": (
        Entry("tutorial", begin_tutorial),
        Entry("help", lambda app: app.open(RulebookScreen(app))),
    ),
    "records": (
        Entry("codex", lambda app: app.open(CodexScreen(app))),
        Entry("history", lambda app: app.open(HistoryScreen(app))),
    ),
}  # fmt: skip
