"""A run on the player's own terms. Classic is the clash that compares."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from msgspec.structs import replace

from components.run import FLOOR_RANGE, RunOptions
from components.terms import Agent, ClashRule, StalemateRule, Switches
from game.text.curse_text import name_level
from game.text.history_text import name_opponent
from game.text.rules_text import describe_switches
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Intent
from game.ui.parts.curses import draw_seal
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.seeds import ask_for_seed
from game.ui.screens.settings import after
from systems.run.unlocks import is_standard, open_curses, open_summoners

if TYPE_CHECKING:
    from game.ui.app import App

_ROWS, _ROW_HEIGHT, _PITCH = Box(400, 124, 480, 392), 44, 56
_BEGIN, _BACK = Box(520, 560, 240, 68), Box(540, 650, 200, 42)
_SUMMONER, _PAPER = Point(196, 350), Box(924, 190, 324, 260)
_WARNING = Box(_PAPER.left, _PAPER.bottom + 24, _PAPER.width, 70)


class Term(NamedTuple):
    """Under the name of its field, in `RunOptions` or in `Switches`."""

    value: Any
    values: Sequence[Any]
    shown: str


class CustomRunScreen(Screen):
    backdrop = "gate"

    def __init__(self, app: App, begin: Callable[[RunOptions], None]) -> None:
        super().__init__(app)
        self._begin, self.options, self._seeded = begin, app.new_options(), False

    def controls(self) -> list[Control]:
        tr = self.app.tr
        rows: dict[str, tuple[str, Callable[[], object]]] = {
            name: (term.shown, partial(self._turn, name, 1)) for name, term in self._terms().items()
        }
        seed = str(self.options.seed) if self._seeded else tr("custom.seed.random")
        rows["seed"] = seed, partial(ask_for_seed, self.app, self._set_seed)
        first = Box(_ROWS.left, _ROWS.centre.y - len(rows) * _PITCH / 2, _ROWS.width, _ROW_HEIGHT)
        return [
            *(
                Control(name, first.moved(0, row * _PITCH), press, Look.PLAQUE, tr(f"custom.{name}"), shown)
                for row, (name, (shown, press)) in enumerate(rows.items())
            ),
            Control("begin", _BEGIN, partial(self._begin, self.options), Look.GRAND, tr("choosing.begin")),
            Control("back", _BACK, self.cancel, Look.PLAQUE, tr("menu.back")),
        ]

    def on_intent(self, intent: Intent) -> None:
        """Left and right turn the focused term."""
        if intent in (Intent.LEFT, Intent.RIGHT) and (name := str(self.focused().id)) in self._terms():
            self.app.sounds.effect("tick")
            self._turn(name, 1 if intent is Intent.RIGHT else -1)
        else:
            super().on_intent(intent)

    def draw(self, painter: Painter) -> None:
        tr, options = self.app.tr, self.options
        painter.rectangle(SCREEN, theme.SUMI, 0.6)
        if self.app.top is not self:
            return
        painter.text(tr("menu.custom"), Point(640, 70), theme.HEADING, theme.GOFUN, Align.CENTRE)
        painter.picture("ui/glow", Box.around(_SUMMONER, 560), theme.BLOOD if options.curse else theme.MIST, 0.5)
        draw_leader(painter, self.app.catalog.summoners[options.summoner].figure, "", _SUMMONER, 400, Pose())
        if options.curse:
            draw_seal(painter, options.curse, Box.around(_SUMMONER.moved(0, 240), 56))
        title, about = self.explanation()
        painter.picture("ui/paper", _PAPER)
        words = _PAPER.grown(-24, -20)
        painter.text(title, words.at(0, 16), theme.MENU, theme.BLOOD, width=words.width)
        painter.paragraph(about, words._replace(top=words.top + 42, height=words.height - 42), theme.NAME, theme.SUMI)
        painter.paragraph(self.warning(), _WARNING, theme.BODY, theme.CORAL, Align.CENTRE)
        self.draw_buttons(painter)

    def explanation(self) -> tuple[str, str]:
        """Of the term in focus, or else of all that differs from the usual."""
        tr, options, name = self.app.tr, self.options, str(self.focused().id)
        if name in ("clash", "stalemate", "opponent"):
            term = self._terms()[name]
            return term.shown, tr(f"custom.{term.value or 'usual'}.about")
        if name in ("summoner", "curse", "floors", "seed"):
            return tr(f"custom.{name}"), tr(f"custom.{name}.about")
        return tr("custom.terms"), tr.join(describe_switches(tr, options.switches), "space") or tr("custom.standard")

    def warning(self) -> str:
        return "" if is_standard(self.app.catalog, self.options) else self.app.tr("custom.opens_no_curse")

    def _terms(self) -> dict[str, Term]:
        """Those with something to choose."""
        tr, catalog, options = self.app.tr, self.app.catalog, self.options
        clash, stalemate = options.switches.clash or ClashRule.LAYERED, options.switches.stalemate or StalemateRule.STAY
        unlocked, summoner = self.app.keeper.profile.unlocked, catalog.summoners[options.summoner]
        terms = {
            "clash": Term(clash, list(ClashRule), tr(f"custom.{clash}")),
            "stalemate": Term(stalemate, list(StalemateRule), tr(f"custom.{stalemate}")),
            "opponent": Term(options.opponent, (None, *get_args(Agent)), name_opponent(tr, options.opponent)),
            "summoner": Term(summoner.id, open_summoners(catalog, unlocked), tr.pick(summoner.name)),
            "curse": Term(options.curse, open_curses(catalog, unlocked), name_level(tr, options.curse)),
            "floors": Term(options.floors, FLOOR_RANGE, str(options.floors)),
        }
        return {name: term for name, term in terms.items() if len(term.values) > 1}

    def _turn(self, name: str, steps: int) -> None:
        term = self._terms()[name]
        change = {name: after(term.value, term.values, steps)}
        if name in Switches.__struct_fields__:
            change = {"switches": replace(self.options.switches, **change)}
        self.options = replace(self.options, **change)

    def _set_seed(self, seed: int) -> None:
        self.options, self._seeded = replace(self.options, seed=seed), True
