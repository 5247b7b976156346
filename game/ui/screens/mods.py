"""The Mods screen: turn mods on and off, read their problems, reload them, try a card, and play a collection."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from components.definitions import Catalog
from components.terms import CardCopy
from game.mods.code_mods import CodeMod
from game.mods.problems import Group, grouped
from game.saves.keeper import game_of
from game.session import standard_options
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Painter
from game.ui.gfx.typesetting import fitted, wrap
from game.ui.input.intents import Intent
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.figures import Pose, draw_leader
from game.ui.screen import Screen
from game.ui.screens.card_grid import CardGrid, page_count
from game.ui.screens.dialog import Confirmation, Dialog, Row
from game.ui.screens.mod_rows import ModRow, mod_rows
from game.ui.screens.settings import after

if TYPE_CHECKING:
    from game.ui.app import App

ROWS, PROBLEMS_A_PAGE = 8, 5
_FIRST_ROW, _PITCH = Box(48, 112, 400, 46), 58
_PANE = Box(510, 112, 720, 500)
_SYSTEM = Box(890, 222, 340, 36)
_PROBLEM_PITCH = 68
_SHELF, _CARD_PITCH = Box(510, 296, 724, 320), 120


class ModsScreen(Screen):
    """The first row is the base game. The pane shows the row that last had the focus."""

    backdrop = "map"

    def __init__(self, app: App, mod: str = "") -> None:
        super().__init__(app)
        self.rows = mod_rows(app)
        named = (index for index, row in enumerate(self.rows) if row.source and row.source.id == mod)
        self.focus = next(named, min(1, len(self.rows) - 1))
        self._select(self.focus)

    @property
    def row(self) -> ModRow:
        return self.rows[self._row]

    @property
    def _list_page(self) -> int:
        return self._row // ROWS

    def controls(self) -> list[Control]:
        tr, game = self.app.tr, self.row.game
        controls = [
            Control(
                index,
                _FIRST_ROW.moved(0, index % ROWS * _PITCH),
                partial(self._toggle, index),
                Look.PLAQUE,
                row.name,
                row.state,
            )
            for index, row in list(enumerate(self.rows))[self._list_page * ROWS :][:ROWS]
        ]

        def button(name: str, box: Box, press: Callable[[], None], **values: int) -> Control:
            return Control(name, box, press, Look.PLAQUE, tr(f"mods.{name}", **values))

        if (pages := page_count(len(self.rows), ROWS)) > 1:
            turn = partial(self._turn_list, pages)
            controls.append(
                button("page", _FIRST_ROW.moved(0, ROWS * _PITCH), turn, page=self._list_page + 1, pages=pages)
            )
        if game and game.collection:
            controls.append(button("play", Box(1010, 108, 220, 42), partial(self._play, game)))
        elif not isinstance(self.row.source, CodeMod):
            controls.append(button("try", Box(1010, 108, 220, 42), self._pick_card))
        if game:
            core, change = self.app.battle_system_of(game), partial(self._next_battle_system, game)
            controls.append(Control("core", _SYSTEM, change, Look.PLAQUE, tr("mods.battle_system"), tr.pick(core.name)))
        if (pages := page_count(len(self.problems), PROBLEMS_A_PAGE)) > 1:
            turn = partial(self._turn_problems, 1)
            controls.append(button("more", Box(510, 650, 250, 42), turn, page=self._problem_page + 1, pages=pages))
        reload = button("reload", Box(790, 650, 200, 42), self._reload)
        return [*controls, reload, self.back_button()]

    def update(self, seconds: float) -> None:
        if isinstance(self.focus, int) and self.focus != self._row:
            self._select(self.focus)

    def shortcut(self, intent: Intent) -> None:
        if intent is Intent.RELOAD:
            self._reload()
        elif intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn_problems(1 if intent is Intent.NEXT else -1)

    def draw(self, painter: Painter) -> None:
        tr, row = self.app.tr, self.row
        painter.rectangle(SCREEN, theme.SUMI, 0.45)
        painter.text(tr("menu.mods"), Point(48, 52), theme.HEADING)
        folder = tr("mods.folder", path=self.app.keeper.files.mods)
        painter.text(folder, Point(_PANE.left, 58), fitted(folder, theme.SMALL, _PANE.width), theme.WASHI)
        painter.picture("board/pip", Box.around(_FIRST_ROW.at(424, self._row % ROWS * _PITCH + 23), 13), theme.GOLD)
        title = f"{row.name}  {row.version}"
        painter.text(title, _PANE.at(0, 17), fitted(title, theme.BUTTON, 480))
        for number, line in enumerate(wrap(row.about, theme.BODY, _PANE.width)[: 2 if row.game else 3]):
            painter.text(line, _PANE.at(0, 62 + number * 22), theme.BODY, theme.WASHI)
        painter.text(self._tally(), _PANE.at(0, 134), theme.BODY, theme.GOLD)
        painter.picture("ui/rule", Box(_PANE.left, _PANE.top + 150, _PANE.width, 4), theme.ASH)
        for index, group in enumerate(self.problems[self._problem_page * PROBLEMS_A_PAGE :][:PROBLEMS_A_PAGE]):
            self._draw_problem(painter, group, _PANE.at(0, 176 + index * _PROBLEM_PITCH))
        if not self.problems:
            self._draw_contents(painter)
        self.draw_buttons(painter)

    def _draw_contents(self, painter: Painter) -> None:
        """A game's summoner, and the first few of the mod's cards."""
        tr, row, shelf = self.app.tr, self.row, _SHELF
        if game := row.game:
            summoner = game.summoners[standard_options(game, 0).summoner]
            painter.picture("ui/glow", Box.around(at := shelf.at(120, shelf.height / 2), 460), theme.MIST, 0.5)
            draw_leader(painter, summoner.figure, "", at, 310, Pose())
            shelf = shelf._replace(left=shelf.left + 244, width=shelf.width - 244)
        catalog, abreast = game or self.app.catalog, int(shelf.width // _CARD_PITCH)
        cards = [card for card in row.cards if card in catalog.cards]
        cards.sort(key=lambda card: not catalog.cards[card].collectible)
        for place, card in enumerate(cards[: 2 * abreast]):
            corner = shelf.at(place % abreast * _CARD_PITCH, place // abreast * (CARD_HEIGHT + 12))
            draw_card(painter, tr, catalog, CardCopy(card), Box(*corner, CARD_WIDTH, CARD_HEIGHT))

    def _draw_problem(self, painter: Painter, group: Group, at: Point) -> None:
        tr, problem = self.app.tr, group.first
        parts = (
            tr("mods.error" if problem.is_error else "mods.warning"),
            Path(problem.file).name + (f":{problem.line}" if problem.line else ""),
            tr(f"mods.{problem.kind}", card=problem.card) if problem.card else "",
            problem.place,
            tr("mods.alike", count=len(group.also)) if group.also else "",
        )
        head = "  ·  ".join(part for part in parts if part)
        painter.text(head, at, fitted(head, theme.SMALL, _PANE.width), theme.CORAL if problem.is_error else theme.GOLD)
        for number, line in enumerate(wrap(problem.message, theme.Type(16), _PANE.width)[:2], start=1):
            painter.text(line, at.moved(0, number * 20), theme.Type(16))

    def _tally(self) -> str:
        errors = sum(group.first.is_error for group in self.problems)
        warnings = sum(1 + len(group.also) for group in self.problems) - errors
        counts = {"cards": len(self.row.cards), "errors": errors, "warnings": warnings}
        return self.app.tr.join(self.app.tr(f"mods.{what}", count=count) for what, count in counts.items())

    def _select(self, row: int) -> None:
        self._row, self._problem_page = row, 0
        self.problems = grouped(self.row.problems)

    def _turn_list(self, pages: int) -> None:
        self._select((self._list_page + 1) % pages * ROWS)

    def _turn_problems(self, step: int) -> None:
        self._problem_page = (self._problem_page + step) % page_count(len(self.problems), PROBLEMS_A_PAGE)

    def _toggle(self, index: int) -> None:
        app, source = self.app, self.rows[index].source
        self._select(index)
        if source is None:
            app.notice.show(app.tr("mods.base.always"))
        elif not isinstance(source, CodeMod):
            app.change_settings(disabled_mods=tuple(sorted({*app.settings.disabled_mods} ^ {source.id})))
            self._reload(quietly=True)
        elif source.id in app.settings.enabled_code_mods:
            self._switch_code_mod(source.id)
        else:
            app.open(Confirmation(app, "code_mod", partial(self._switch_code_mod, source.id)))

    def _switch_code_mod(self, mod: str) -> None:
        self.app.change_settings(enabled_code_mods=tuple(sorted({*self.app.settings.enabled_code_mods} ^ {mod})))
        self._reload(quietly=True)

    def _next_battle_system(self, game: Catalog) -> None:
        self.app.choose_battle_system(game, after(self.app.battle_system_of(game).id, list(game.extensions.cores)))

    def _play(self, game: Catalog) -> None:
        app, saved = self.app, self.app.saved_run_of(game)
        begin = partial(app.play_collection, game, afresh=True)
        if saved:
            app.open(ResumeDialog(app, game))
        elif app.keeper.unreadable_runs.get(game_of(game)):
            app.open(Confirmation(app, "set_aside", begin))
        else:
            begin()

    def _reload(self, *, quietly: bool = False) -> None:
        """The list may come back in another order, so the pane follows its mod by path."""
        key = self.row.key
        self.app.reload()
        self.rows = mod_rows(self.app)
        self._select(next((index for index, row in enumerate(self.rows) if row.key == key), 0))
        if isinstance(self.focus, int):
            self.focus = self._row
        if not quietly and not any(mod.failure for mod in self.app.installed.code_mods):
            self.app.notice.show(self.app.tr("mods.reloaded", count=len(self.app.catalog.mods)), seconds=1.5)

    def _pick_card(self) -> None:
        app, cards = self.app, self.row.cards
        if not cards:
            app.notice.show(app.tr("mods.no_cards"))
            return
        copies = [CardCopy(card) for card in cards]
        app.open(CardGrid(app, app.tr("mods.try"), app.tr("mods.try.about"), copies, lambda i: app.practise(cards[i])))


class ResumeDialog(Dialog):
    """For a collection that has a saved run."""

    def __init__(self, app: App, game: Catalog) -> None:
        super().__init__(app)
        self._game = game

    def title(self) -> str:
        return self.app.tr.pick(self._game.collection.name if self._game.collection else {})

    def rows(self) -> list[Row]:
        tr, play = self.app.tr, partial(self.app.play_collection, self._game)
        return [
            Row("continue", tr("menu.continue"), partial(play, afresh=False)),
            Row("again", tr("mods.begin_again"), partial(play, afresh=True)),
            self.back_row(),
        ]
