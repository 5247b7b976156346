"""A page of a scenario: a picture, perhaps a speaker, a few words, and answers with their stakes."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.run import Report, Telling
from components.run_actions import Choose, Option, Verb
from game.session import Session
from game.text.stakes_text import darkness_at_stake, describe_option, describe_report
from game.ui import theme
from game.ui.controls import Control, Look
from game.ui.geometry import Box, Point
from game.ui.gfx.painter import Align, Painter
from game.ui.gfx.typesetting import fitted, wrap
from game.ui.motion.actor import Actor
from game.ui.motion.sparks import Sparks
from game.ui.parts.cards import CARD_HEIGHT, CARD_WIDTH, draw_card
from game.ui.parts.details import card_details
from game.ui.parts.figures import Pose, draw_leader
from game.ui.parts.medallions import draw_changes
from game.ui.screen import Screen
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App

COLUMN = Box(540, 122, 690, 574)
PROCEED = Choose(Verb.PROCEED)
MOST_SKIPPED = 100
_FADE_SECONDS, _ROW, _PITCH = 0.5, 50, 62
_LEAST_FOR_MEDALLIONS = 110
_BESIDE_THE_PAPER = Box(322, 612, 556, 100)
_SIZES = (26, 23, 21, 18, 15, 13)


class TellingScreen(RoadScreen):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app, session)
        assert isinstance(self.view.scene, Telling) and self.view.passage
        self.scene, self.passage = self.view.scene, self.view.passage
        self.backdrop = self.scene.backdrop or "tale"
        report = self.scene.report
        self._cards = [(card, "gained") for card in report.gained] + [(card, "lost") for card in report.lost]
        self._is_story = self.scene.closing or not (self.view.floor or app.catalog.collection or self.passage.answers)
        self._age, self._figure, self._sparks = 0.0, Actor(), Sparks()
        self._figure.appear(0.7)
        self.focus = next(option.action for option in self.view.choices if option.refusal is None)
        self._greet_changes()

    def take_over_from(self, earlier: Screen) -> None:
        if isinstance(earlier, TellingScreen) and earlier.scene.figure == self.scene.figure:
            self._figure = earlier._figure

    def controls(self) -> list[Control]:
        tr, options = self.app.tr, self.view.choices
        if self.passage.answers:
            top = COLUMN.bottom - len(options) * _PITCH
            controls = [
                self._answer(each, Box(COLUMN.left, top + row * _PITCH, COLUMN.width, _ROW))
                for row, each in enumerate(options)
            ]
        else:
            proceed = Control(
                PROCEED, Box(1020, 616, 210, 68), partial(self.commit, options[0]), Look.GRAND, tr("verb.proceed")
            )
            controls = [proceed, Control("skip", Box(890, 636, 100, 30), self._skip, Look.LINK, tr("story.skip"))]
        controls += [Control(("card", index), self._card_box(index)) for index in range(len(self._cards))]
        return controls + ([] if self._is_story else self.strip_controls())

    def update(self, seconds: float) -> None:
        self._age += seconds
        self._figure.update(self._sparks.update(seconds))

    def draw(self, painter: Painter) -> None:
        tr, catalog, scene = self.app.tr, self.app.catalog, self.scene
        self.draw_summoner(painter)
        if scene.figure:
            pose = Pose(motion=self._figure.motion, progress=self._figure.progress)
            painter.picture("ui/glow", Box.around(Point(260, 340), 640), theme.MIST, 0.35)
            draw_leader(painter, scene.figure, "", Point(260, 335), 430, pose)
        below = self._draw_page(painter) + 40
        spare = self._room().bottom + 20 - below
        if not self.passage.answers and spare > _LEAST_FOR_MEDALLIONS:
            draw_changes(painter, tr, scene.report, COLUMN._replace(top=below, height=spare))
        for index, (card, what) in enumerate(self._cards):
            box = self._card_box(index)
            draw_card(painter, tr, catalog, card, box, lit=self.focus == ("card", index), dim=what == "lost")
            painter.text(tr(f"report.{what}"), box.at(box.width / 2, -14), theme.BODY, theme.GOLD, Align.CENTRE)
        option = next((option for option in self.view.choices if option.action == self.focus), None)
        if not self._is_story:
            self.draw_strip(painter, darkness_at_stake(option) if option else 0)
        self.draw_caution(painter, self.caution(option))
        shown = (
            [self._cards[self.focus[1]][0]]
            if isinstance(self.focus, tuple)
            else [*(option.change.gain if option else ()), *scene.report.gained]
        )
        self.explain(painter, card_details(tr, catalog, shown[0]) if shown else None)
        self.draw_buttons(painter)
        self._sparks.draw(painter)

    def tips_room(self) -> Box:
        if not self.passage.answers:
            return _BESIDE_THE_PAPER
        return COLUMN._replace(height=COLUMN.height - len(self.view.choices) * _PITCH - 12)

    def _draw_page(self, painter: Painter) -> float:
        """On a sheet of ink, since any backdrop may lie behind it. Returns where it ends."""
        tr, title = self.app.tr, self.app.tr.pick(self.scene.title)
        words, speaker = tr.pick(self.passage.words), tr.pick(self.passage.speaker or {})
        words = tr("speech.quoted", words=words) if speaker else words
        tally = describe_report(tr, self.scene.report, self.app.catalog)
        head, foot = 62 * bool(title) + 32 * bool(speaker), 38 * bool(tally)
        room = self._room()
        for size in _SIZES[bool(title) :]:
            style = theme.Type(size, theme.Face.ITALIC)
            if (height := head + len(wrap(words, style, COLUMN.width)) * style.leading + foot) <= room.height:
                break
        page = room._replace(top=room.top if title else max(room.top, room.centre.y - height / 2), height=height)
        painter.picture("ui/panel", page.grown(30, 22), theme.SUMI, 0.78)
        painter.text(title, page.at(0, 24), fitted(title, theme.HEADING, page.width))
        painter.text(speaker, page.at(0, head - 18), theme.NAME, theme.GOLD)
        end = painter.paragraph(words, page.moved(0, head), style, alpha=min(1, self._age / _FADE_SECONDS))
        painter.text(tally, Point(page.left, end + 24), fitted(tally, theme.NAME, page.width), theme.LAMPLIGHT)
        return page.bottom

    def _room(self) -> Box:
        """Above the answers, or else the cards, or else the buttons."""
        above_answers = COLUMN.bottom - len(self.view.choices) * _PITCH - 40
        bottom = above_answers if self.passage.answers else 396 if self._cards else 570
        return COLUMN._replace(height=bottom - COLUMN.top)

    def _answer(self, option: Option, box: Box) -> Control:
        tr, action = self.app.tr, option.action
        label = tr.pick(self.passage.answers[action.index]) if action.verb is Verb.ANSWER else tr("verb.leave")
        stakes = describe_option(tr, self.app.catalog, option) or " "
        return Control(
            action, box, partial(self.commit, option), Look.PLAQUE, label, stakes, option.refusal is not None
        )

    def _card_box(self, index: int) -> Box:
        """Beside the answers where there are any, and otherwise under the words."""
        middle, top, room = (425, 548, 190) if self.passage.answers else (COLUMN.centre.x, 444, COLUMN.width)
        pitch = min(CARD_WIDTH + 12, (room - CARD_WIDTH) / max(1, len(self._cards) - 1))
        x = middle + (index - (len(self._cards) - 1) / 2) * pitch
        return Box(x - CARD_WIDTH / 2, top, CARD_WIDTH, CARD_HEIGHT)

    def _greet_changes(self) -> None:
        report = self.scene.report
        for index in range(len(report.gained)):
            self._sparks.reward(self._card_box(index).centre)
        changes = {"reward": report.gained or report.stowed, "darkness": report.darkness > 0, "coins": report.coins}
        changes |= {"candle_light": report.candles > 0, "candle_out": report.candles < 0}
        self.app.sounds.effect(next((sound for sound, changed in changes.items() if changed), "page"))

    def _skip(self) -> None:
        """To the next question, or the next page on which something changes."""
        for _ in range(MOST_SKIPPED):
            self.app.choose(self.session, PROCEED)
            top = self.app.top
            if (
                not isinstance(top, TellingScreen)
                or top.passage.answers
                or top.scene.report != Report()
                or top.view.notices
            ):
                return
