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
from game.ui.screen import Screen
from game.ui.screens.road import RoadScreen

if TYPE_CHECKING:
    from game.ui.app import App

COLUMN = Box(540, 100, 690, 596)
PROCEED = Choose(Verb.PROCEED)
MOST_SKIPPED = 100
_FADE_SECONDS, _ROW, _PITCH = 0.5, 50, 62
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
        painter.picture("ui/glow", COLUMN.grown(300, 240), theme.SUMI, 0.8)
        if scene.figure:
            pose = Pose(motion=self._figure.motion, progress=self._figure.progress)
            painter.picture("ui/glow", Box.around(Point(260, 340), 640), theme.MIST, 0.35)
            draw_leader(painter, scene.figure, "", Point(260, 335), 430, pose)
        title = tr.pick(scene.title)
        painter.text(title, COLUMN.at(0, 30), fitted(title, theme.HEADING, COLUMN.width - 70))
        end = self._draw_words(painter)
        tally = describe_report(tr, scene.report, catalog)
        painter.text(tally, Point(COLUMN.left, end + 26), fitted(tally, theme.NAME, COLUMN.width), theme.LAMPLIGHT)
        for index, (card, what) in enumerate(self._cards):
            box = self._card_box(index)
            draw_card(painter, tr, catalog, card, box, lit=self.focus == ("card", index), dim=what == "lost")
            painter.text(tr(f"report.{what}"), box.at(box.width / 2, -14), theme.BODY, theme.GOLD, Align.CENTRE)
        option = next((option for option in self.view.choices if option.action == self.focus), None)
        if not self._is_story:
            self.draw_strip(painter, darkness_at_stake(option) if option else 0)
        shown = (
            [self._cards[self.focus[1]][0]]
            if isinstance(self.focus, tuple)
            else [*(option.change.gain if option else ()), *scene.report.gained]
        )
        self.explain(painter, card_details(tr, catalog, shown[0]) if shown else None)
        self.draw_buttons(painter)
        self._sparks.draw(painter)

    def _draw_words(self, painter: Painter) -> float:
        """As large as fits above whatever comes below. With no title they stand in the middle."""
        tr, passage = self.app.tr, self.passage
        words = tr.pick(passage.words)
        words = tr("speech.quoted", words=words) if passage.speaker else words
        top = COLUMN.top + 72 * bool(self.scene.title) + 34 * bool(passage.speaker)
        bottom = (
            COLUMN.bottom - len(self.view.choices) * _PITCH - 44 if passage.answers else 380 if self._cards else 560
        )
        for size in _SIZES[bool(self.scene.title) :]:
            style = theme.Type(size, theme.Face.ITALIC)
            if (height := len(wrap(words, style, COLUMN.width)) * style.leading) <= bottom - top:
                break
        top = top if self.scene.title else max(top, (top + bottom - height) / 2)
        painter.text(tr.pick(passage.speaker or {}), Point(COLUMN.left, top - 20), theme.NAME, theme.GOLD)
        return painter.paragraph(words, COLUMN._replace(top=top), style, alpha=min(1, self._age / _FADE_SECONDS))

    def _answer(self, option: Option, box: Box) -> Control:
        tr, action = self.app.tr, option.action
        label = tr.pick(self.passage.answers[action.index]) if action.verb is Verb.ANSWER else tr("verb.leave")
        stakes = describe_option(tr, self.app.catalog, option) or " "
        return Control(
            action, box, partial(self.commit, option), Look.PLAQUE, label, stakes, option.refusal is not None
        )

    def _card_box(self, index: int) -> Box:
        """Beside the answers where there are any, and otherwise under the words."""
        corner, room = (Point(330, 548), 190) if self.passage.answers else (Point(COLUMN.left, 450), 320)
        pitch = min(CARD_WIDTH + 12, (room - CARD_WIDTH) / max(1, len(self._cards) - 1))
        return Box(corner.x + index * pitch, corner.y, CARD_WIDTH, CARD_HEIGHT)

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
