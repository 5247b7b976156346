from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec.structs import replace

from components.run import FLOOR_RANGE, RunOptions
from components.terms import ClashRule, StalemateRule
from game.text.curse_text import name_level
from game.text.rules_text import describe_switches
from game.ui.screens.dialog import Dialog, Row
from game.ui.screens.seeds import ask_for_seed
from game.ui.screens.settings import after
from systems.run.unlocks import is_standard, open_curses, open_summoners

if TYPE_CHECKING:
    from game.ui.app import App


class CustomRunScreen(Dialog):
    """A run with the rule switches and the length of the player's choosing. Classic is `compare`."""

    def __init__(self, app: App, begin: Callable[[RunOptions], None]) -> None:
        super().__init__(app)
        self._begin = begin
        self._options = app.new_options()
        self._seeded = False
        self._summoners = open_summoners(app.catalog, app.keeper.profile.unlocked)
        self._curses = open_curses(app.catalog, app.keeper.profile.unlocked)

    def title(self) -> str:
        return self.app.tr("menu.custom")

    def text(self) -> str:
        tr = self.app.tr
        warning = "" if is_standard(self.app.catalog, self._options) else tr("custom.opens_no_curse")
        return tr.join((*describe_switches(tr, self._options.switches), warning), "space") or tr("custom.standard")

    def rows(self) -> list[Row]:
        tr, options = self.app.tr, self._options
        clash, stalemate = options.switches.clash or ClashRule.LAYERED, options.switches.stalemate or StalemateRule.STAY
        summoners = self.app.catalog.summoners
        summoner = Row(
            "summoner", tr("custom.summoner"), self._next_summoner, tr.pick(summoners[options.summoner].name)
        )
        curse = Row("curse", tr("custom.curse"), self._next_curse, name_level(tr, options.curse))
        seed = str(options.seed) if self._seeded else tr("custom.seed.random")
        return [
            Row(
                "clash",
                tr("custom.clash"),
                lambda: self._switch(clash=after(clash, list(ClashRule))),
                tr(f"custom.{clash}"),
            ),
            Row(
                "stalemate",
                tr("custom.stalemate"),
                lambda: self._switch(stalemate=after(stalemate, list(StalemateRule))),
                tr(f"custom.{stalemate}"),
            ),
            *([summoner] if len(self._summoners) > 1 else []),
            *([curse] if len(self._curses) > 1 else []),
            Row("seed", tr("result.seed"), lambda: ask_for_seed(self.app, self._set_seed), seed),
            Row("floors", tr("custom.floors"), self._next_length, str(options.floors)),
            Row("begin", tr("menu.begin"), lambda: self._begin(options)),
            self.back_row(),
        ]

    def _switch(self, **rule: object) -> None:
        self._options = replace(self._options, switches=replace(self._options.switches, **rule))

    def _set_seed(self, seed: int) -> None:
        self._options, self._seeded = replace(self._options, seed=seed), True

    def _next_length(self) -> None:
        self._options = replace(self._options, floors=after(self._options.floors, FLOOR_RANGE))

    def _next_summoner(self) -> None:
        self._options = replace(self._options, summoner=after(self._options.summoner, self._summoners))

    def _next_curse(self) -> None:
        self._options = replace(self._options, curse=after(self._options.curse, self._curses))
