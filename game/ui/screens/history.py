"""Past runs: how each ended and with what, its replay, and its road to walk again."""

from __future__ import annotations

import os
from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from components.run import MAX_DARKNESS, Ending
from components.terms import CardCopy
from game.replays.content import content_for
from game.replays.playback import Playback
from game.replays.replay import ReplayError, read_replay
from game.saves.profile import Night
from game.text.curse_text import name_level
from game.text.history_text import describe_cause, name_ending, name_opponent
from game.text.replay_text import describe_replay_error
from game.text.rules_text import describe_switches
from game.ui import theme
from game.ui.casting import CASTING
from game.ui.controls import Control, Look
from game.ui.geometry import SCREEN, Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.input.intents import Intent
from game.ui.parts.curses import draw_seal
from game.ui.parts.figures import Motion, Pose, draw_leader
from game.ui.parts.portraits import draw_portrait
from game.ui.replay import ReplayScreen
from game.ui.screen import Screen
from game.ui.screens.beginning import set_out
from game.ui.screens.card_grid import CardGrid, page_count

if TYPE_CHECKING:
    from game.ui.app import App

ROWS = 9
_FIRST_ROW, _PITCH = Box(84, 108, 330, 44), 58
_WORDS = Box(690, 100, 350, 0)
_DECK, _ABREAST = Box(470, 446, 760, 170), 9
_FIRST_BUTTON = Box(470, 650, 176, 42)
_GLYPHS = {Ending.VICTORY: ("明", theme.GOLD), Ending.DEFEAT: ("灯", theme.SLATE), Ending.FALLEN: ("闇", theme.BLOOD)}
_UNFINISHED = ("道", theme.SLATE)


class HistoryScreen(Screen):
    """The pane shows the row that last had the focus."""

    backdrop = "map"

    def __init__(self, app: App, row: int = 0) -> None:
        super().__init__(app)
        self.nights, self._row = app.keeper.profile.history, row
        self.focus = row if self.nights else "back"
        app.keeper.scribe.catch_up()
        self._with_replay = {night.id for night in self.nights if os.path.isfile(app.keeper.files.replay_of(night.id))}  # noqa: PTH113 - never raises

    @property
    def night(self) -> Night:
        return self.nights[self._row]

    def controls(self) -> list[Control]:
        if not self.nights:
            return [self.back_button()]
        tr, page, pages = self.app.tr, self._row // ROWS, page_count(len(self.nights), ROWS)
        controls = [
            Control(row, _row_box(row), partial(self._pick, row), Look.PLAQUE, name_ending(tr, night), night.date)
            for row, night in list(enumerate(self.nights))[page * ROWS :][:ROWS]
        ]
        if pages > 1:
            label = tr("grid.page", page=page + 1, pages=pages)
            controls.append(Control("page", Box(84, 650, 330, 42), partial(self._turn, 1), Look.PLAQUE, label))
        buttons = (
            ("watch", self._watch, bool(self.refusal("watch"))),
            ("again", self._walk_again, bool(self.refusal("again"))),
            ("deck", self._show_deck, False),
        )
        controls += [
            Control(name, _FIRST_BUTTON.moved(place * 186), press, Look.PLAQUE, tr(f"history.{name}"), dimmed=dimmed)
            for place, (name, press, dimmed) in enumerate(buttons)
        ]
        return [*controls, self.back_button()]

    def refusal(self, button: object) -> str:
        if button == "watch" and self.night.id not in self._with_replay:
            return self.app.tr("history.no_replay")
        if button == "again" and self._summoner() is None:
            return self.app.tr("history.no_summoner", summoner=self.night.options.summoner)
        return ""

    def update(self, seconds: float) -> None:
        if isinstance(self.focus, int):
            self._row = self.focus

    def shortcut(self, intent: Intent) -> None:
        if self.nights and intent in (Intent.NEXT, Intent.PREVIOUS):
            self._turn(1 if intent is Intent.NEXT else -1)
        elif self.nights and intent is Intent.DECK:
            self._show_deck()

    def draw(self, painter: Painter) -> None:
        tr = self.app.tr
        painter.rectangle(SCREEN, theme.SUMI, 0.55)
        painter.text(tr("menu.history"), Point(48, 52), theme.HEADING)
        if self.nights:
            self._draw_seals(painter)
            self._draw_figures(painter)
            self._draw_words(painter)
            self._draw_deck(painter)
            painter.text(self.refusal(self.focus), _FIRST_BUTTON.at(0, -18), theme.BODY, theme.CORAL, width=_DECK.width)
        else:
            draw_leader(painter, CASTING["menu.history"], "", Point(640, 320), 380, Pose())
            painter.paragraph(tr("history.empty"), Box(340, 530, 600, 90), theme.PROSE, theme.WASHI, Align.CENTRE)
        self.draw_buttons(painter)

    def _draw_seals(self, painter: Painter) -> None:
        for row in range(len(self.nights))[self._row // ROWS * ROWS :][:ROWS]:
            ending, seal = self.nights[row].ending, Box.around(_row_box(row).at(-34, 22), 36)
            glyph, colour = _GLYPHS[ending] if ending else _UNFINISHED
            painter.picture("ui/seal", seal, colour)
            painter.text(glyph, seal.centre, theme.Type(25, theme.Face.BRUSH), theme.GOFUN, Align.CENTRE)
        painter.picture("board/pip", Box.around(_row_box(self._row).at(352, 22), 13), theme.GOLD)

    def _draw_figures(self, painter: Painter) -> None:
        catalog, night = self.app.catalog, self.night
        won, summoner = night.ending is Ending.VICTORY, catalog.summoners.get(self._summoner() or "")
        light = theme.LAMPLIGHT if won else theme.BLOOD if night.ending is Ending.FALLEN else theme.MIST
        slumped = Pose(motion=Motion.SLUMP, progress=1, shade=theme.WASHI)
        painter.picture("ui/glow", Box.around(Point(570, 250), 420), light, 0.5)
        pose = slumped if night.ending and not won else Pose()
        draw_leader(painter, summoner.figure if summoner else "", "", Point(570, 250), 270, pose)
        if night.ending and (foe := catalog.encounters.get(night.foe)):
            painter.picture("ui/glow", Box.around(Point(1150, 250), 360), theme.MIST, 0.35)
            pose = (slumped if won else Pose())._replace(flipped=True)
            draw_leader(painter, foe.figure, foe.glyph, Point(1150, 250), 230, pose)
        if night.options.curse:
            draw_seal(painter, night.options.curse, Box.around(Point(490, 130), 44))

    def _draw_words(self, painter: Painter) -> None:
        tr, catalog, night, options = self.app.tr, self.app.catalog, self.night, self.night.options
        painter.text(name_ending(tr, night), _WORDS.at(0, 0), theme.HEADING, width=_WORDS.width)
        cause = describe_cause(tr, catalog, night)
        painter.paragraph(cause, _WORDS.moved(0, 32)._replace(height=56), theme.PROSE, theme.WASHI)
        summoner = catalog.summoners.get(self._summoner() or "")
        facts = {
            "custom.summoner": tr.pick(summoner.name) if summoner else options.summoner,
            "custom.curse": name_level(tr, options.curse),
            "result.floors": f"{night.floor}/{options.floors}",
            "result.darkness": f"{night.darkness}/{MAX_DARKNESS}",
            "result.seed": str(options.seed),
        }
        for place, (name, fact) in enumerate(facts.items()):
            line = _WORDS.moved(0, 112 + place * 31)
            painter.text(tr(name), line.at(0, 0), theme.BODY, theme.WASHI, width=140)
            painter.text(fact, line.at(line.width, 0), theme.NAME, theme.LAMPLIGHT, Align.RIGHT, width=200)
        daily = tr("history.daily", day=night.day) if night.day else ""
        opponent = tr("history.opponent", skill=name_opponent(tr, options.opponent)) if options.opponent else ""
        remarks = tr.join((daily, opponent, *describe_switches(tr, options.switches)), "space")
        painter.paragraph(remarks, Box(_WORDS.left, 364, 540, 60), theme.BODY, theme.GOLD)

    def _draw_deck(self, painter: Painter) -> None:
        """A picture for each kind of card, in two rows."""
        kinds = Counter(copy.id for copy in self._cards())
        abreast = max(_ABREAST, -(-len(kinds) // 2))
        pitch = _DECK.width / abreast
        for place, (card, count) in enumerate(kinds.items()):
            row, column = divmod(place, abreast)
            box = Box(*_DECK.at(column * pitch, row * pitch), pitch, pitch).grown(-4)
            painter.rectangle(box.grown(1), theme.GOLD, 0.6)
            painter.rectangle(box, theme.WASHI)
            draw_portrait(painter, self.app.catalog.cards[card], box)
            if count > 1:
                painter.picture("ui/disc", mark := Box.around(box.at(box.width - 13, box.height - 13), 30), theme.SUMI)
                painter.text(f"×{count}", mark.centre, theme.SMALL, theme.GOFUN, Align.CENTRE, width=26)

    def _cards(self) -> list[CardCopy]:
        """Less those of mods that have gone."""
        catalog, held = self.app.catalog, (*reversed(self.night.deck), *map(CardCopy, self.night.charms))
        renamed = (replace(copy, id=catalog.renames.get(copy.id, copy.id)) for copy in held)
        return [copy for copy in renamed if copy.id in catalog.cards]

    def _summoner(self) -> str | None:
        catalog, then = self.app.catalog, self.night.options.summoner
        return now if (now := catalog.renames.get(then, then)) in catalog.summoners else None

    def _pick(self, row: int) -> None:
        self._row, self.focus = row, "watch"

    def _turn(self, pages: int) -> None:
        self._row = (self._row // ROWS + pages) % page_count(len(self.nights), ROWS) * ROWS
        self.focus = self._row if isinstance(self.focus, int) else self.focus

    def _show_deck(self) -> None:
        tr, cards = self.app.tr, self._cards()
        self.app.open(CardGrid(self.app, tr("history.deck"), tr("deck.count", count=len(cards)), cards))

    def _walk_again(self) -> None:
        if summoner := self._summoner():
            set_out(self.app, replace(self.night.options, summoner=summoner))
        else:
            self._refuse(self.refusal("again"))

    def _watch(self) -> None:
        app, files = self.app, self.app.keeper.files
        if refusal := self.refusal("watch"):
            self._refuse(refusal)
            return
        try:
            replay = read_replay(files.replay_of(self.night.id))
            content = content_for(replay, app.base, files.mods, files.plugins, app.settings.enabled_code_mods)
            playback = Playback(replay, content.catalog)
        except ReplayError as error:
            self._refuse(describe_replay_error(app.tr, error))
        else:
            app.show(ReplayScreen(app, playback, self._come_back))

    def _come_back(self) -> None:
        self.app.show_title()
        self.app.open(HistoryScreen(self.app, self._row))

    def _refuse(self, words: str) -> None:
        self.app.sounds.effect("refuse")
        self.app.notice.show(words, seconds=6)


def _row_box(row: int) -> Box:
    return _FIRST_ROW.moved(0, row % ROWS * _PITCH)
